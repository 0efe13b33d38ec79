"""Notebooks read as data: lessons, their steps and their plans."""
