"""Each game's picture on the home page."""
