"""The HTML of a static site, from the same templates as the app's."""
