"""The static site: the same pages as plain files, with Python running in the browser."""
