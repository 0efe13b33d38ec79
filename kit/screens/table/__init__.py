"""What both games' screens share."""
