"""Equations: finding a hidden card."""
