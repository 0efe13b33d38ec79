"""Draws the icons that a static site has on a home screen. They are committed, since only developers have resvg.

python tools/icons.py
"""

from pathlib import Path

import resvg_py

from kit.pictures.drawing.picture import icon
from kit.pictures.figures import HEDGEHOG

FOLDER = Path(__file__).parents[1] / "kit" / "site" / "icons"

if __name__ == "__main__":
    # Android may cut an icon to a circle, so the hedgehog keeps to the middle.
    svg = icon(HEDGEHOG, 164, 164).to_svg()
    for size in (180, 192, 512):
        drawn = resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, background="#fdf3e0")
        (FOLDER / f"{size}.png").write_bytes(bytes(drawn))
