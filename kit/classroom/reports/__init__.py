"""Scores that are derived from the records, for the desk, spreadsheets and paper."""
