"""Measurements, which are no part of the tests."""
