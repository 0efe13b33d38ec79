"""Homework on the child's own device: the two formats that travel as links, and the screen."""
