"""What a child sees and does, as plain Python. `presenter` is where a tap arrives."""
