"""Reads a class list from a file or pasted text."""
