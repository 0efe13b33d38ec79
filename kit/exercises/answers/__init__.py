"""Reads what a child has typed or picked. Nothing typed is ever run as code."""
