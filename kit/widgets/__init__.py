"""Widgets: they show a model, and pass on what a person does."""
