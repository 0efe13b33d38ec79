"""Area with half squares."""
