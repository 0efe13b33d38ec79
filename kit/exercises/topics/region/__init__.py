"""Squares that join into one shape."""
