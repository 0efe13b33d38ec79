"""Diagrams: number lines, ten-frames, squared ground, graphs and charts."""
