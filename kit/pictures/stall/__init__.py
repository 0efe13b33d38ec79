"""A child's own market stall, and what it is filled with."""
