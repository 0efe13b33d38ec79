"""A child's progress, and what follows from it: where to carry on, their stall, and what is due again.

A class's records and a device's notes each give a `Progress`. All the rest is the same for both.
"""
