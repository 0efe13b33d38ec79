"""Joining and cutting regions."""
