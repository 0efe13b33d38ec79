"""Shapes and pictures, and how they become SVG."""
