"""Either game, played from several devices of a class."""
