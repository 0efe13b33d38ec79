"""Area: the squares of a region."""
