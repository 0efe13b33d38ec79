"""The screens that cover the desk until they are closed."""
