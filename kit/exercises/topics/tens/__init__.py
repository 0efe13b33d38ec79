"""Making tens."""
