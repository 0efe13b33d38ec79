"""The screens' JavaScript, as the one module that anywidget takes."""

import json
import os
import re

from kit.screens.assets import SCRIPTS, STATIC

SCRIPT_VARIABLE = "MARKETMATH_SCRIPT"


def script() -> str:
    """anywidget takes one module, so ours are joined, each after those that it imports.

    The app serves them as files instead, which a browser keeps.
    """
    if address := os.environ.get(SCRIPT_VARIABLE):
        return f"export default (await import(new URL({json.dumps(address)}, location.href))).default;"
    joined = "".join((STATIC / name).read_text(encoding="utf-8") for name in ("polyfills.js", *SCRIPTS))
    return re.sub(r'(?m)^import .* from "\./\w+\.js";$', "", joined)
