"""The desk's tabs, and the parts of them."""
