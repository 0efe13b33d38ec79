"""Builds the Windows installer, and checks that every teacher's computer can be set up."""
