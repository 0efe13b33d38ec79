"""The screens on which a teacher brings in a class list."""
