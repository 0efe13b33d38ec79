"""Homework on the desk: the site's address, the links that go out, and the hand-ins that come back."""
