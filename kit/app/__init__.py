"""The command line, the Voilà server and its pages."""
