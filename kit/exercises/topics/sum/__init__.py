"""Adding to a running total."""
