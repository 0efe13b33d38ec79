"""The screens' JavaScript, as the one module that anywidget takes."""

import json
import os

from kit.screens.assets import SCRIPTS, STATIC

SCRIPT_VARIABLE = "MARKETMATH_SCRIPT"


def script() -> str:
    """The app serves the modules as files, which a browser keeps. In a notebook they travel with the widget."""
    if address := os.environ.get(SCRIPT_VARIABLE):
        return f"export default (await import(new URL({json.dumps(address)}, location.href))).default;"
    link, polyfills, *sources = (
        (STATIC / it).read_text(encoding="utf-8") for it in ("link.js", "polyfills.js", *SCRIPTS)
    )
    return f"{polyfills}{link}export default await link({json.dumps(dict(zip(SCRIPTS, sources, strict=True)))});"
