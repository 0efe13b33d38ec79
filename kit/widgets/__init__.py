"""The Jupyter host: the screens as anywidgets, with their pictures on ipycanvas."""
