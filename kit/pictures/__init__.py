"""What everything looks like, described once and drawn as SVG or on a canvas."""
