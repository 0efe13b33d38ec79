"""Losing and taking cards."""
