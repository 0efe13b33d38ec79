"""Subtracting, with minus cards."""
