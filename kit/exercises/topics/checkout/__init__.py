"""The score at the checkout, with and without brackets."""
