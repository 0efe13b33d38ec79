"""A question on screen, and a run of them."""
