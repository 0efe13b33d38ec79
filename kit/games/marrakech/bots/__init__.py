"""The computer players of Marrakech, one module each."""
