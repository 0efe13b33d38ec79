"""Pages to print: worksheets with their keys, and both games."""
