"""Coordinates, turns and steps."""
