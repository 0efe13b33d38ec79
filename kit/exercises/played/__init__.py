"""Questions about a game that is being played, or has been."""
