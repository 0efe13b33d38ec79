"""Covering a region with rugs."""
