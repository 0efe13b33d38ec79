"""Pieces that many screens put in their views."""
