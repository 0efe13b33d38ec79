"""Market Math: two board games and their maths, as Jupyter widgets."""
