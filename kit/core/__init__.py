"""What every layer needs: errors, checks on arguments, and seeded chance."""
