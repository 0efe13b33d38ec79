"""Small screens for a notebook, whose state can be set from Python and linked to other widgets."""
