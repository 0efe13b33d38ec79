"""What everything looks like, described once and drawn as SVG, in ink or by a host."""
