"""Perimeter: the fence round a region."""
