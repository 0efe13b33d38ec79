"""The computer players of A-Mart, one module each."""
