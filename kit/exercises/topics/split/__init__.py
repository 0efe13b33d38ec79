"""Multiplying in two parts."""
