"""The controls with which a child answers."""
