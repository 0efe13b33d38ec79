"""The records in SQLite: classes, children, their work and their tables."""
