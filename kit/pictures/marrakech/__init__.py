"""Marrakech's art: the board, its rugs, coins and odds."""
