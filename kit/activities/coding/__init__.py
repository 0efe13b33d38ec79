"""What the checks on a student's code are made of."""
