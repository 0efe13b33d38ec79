"""Money: paying a fine, and the change."""
