"""The area of rectangles."""
