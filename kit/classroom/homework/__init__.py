"""The teacher's side of homework: its links, and the marking of what comes back."""
