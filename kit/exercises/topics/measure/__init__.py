"""Area in cm² and m²."""
