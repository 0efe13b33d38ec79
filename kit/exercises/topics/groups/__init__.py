"""Equal groups."""
