"""What several activities are built from."""
