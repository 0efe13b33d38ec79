"""A screen's place: how it is written down, and how a reloaded page goes on from it."""
