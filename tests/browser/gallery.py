"""Takes the gallery's pictures, by running its examples in the app: python -m tests.browser.gallery"""

import io
import re
import tempfile
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.visit import Visit
from tests.serving import serving

PAGE = Path(__file__).parents[2] / "docs" / "gallery.md"
EXAMPLES = dict(
    re.findall(r"\(gallery/(\w+)\.png\)\s+```python\n(.*?)\n```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
)
_WIDTH, _COLOURS = 440, 64


def take(visit, name):
    visit.page.mouse.move(0, 0)
    image = Image.open(io.BytesIO(visit.root.locator(".mm-table, .mm-sheet").screenshot())).convert("RGB")
    image.thumbnail((_WIDTH, _WIDTH))
    image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(PAGE.with_suffix("") / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        v4 = nbformat.v4
        steps = ((v4.new_markdown_cell(f"## {name}"), v4.new_code_cell(code)) for name, code in EXAMPLES.items())
        nbformat.write(v4.new_notebook(cells=[cell for step in steps for cell in step]), Path(folder, "gallery.ipynb"))
        with serving(Path(folder, "data"), ["--no-browser", "--port", "0", "--lessons", folder]) as server:
            lesson = Visit(launch(playwright), server.address, (1100, 700)).open("/lessons/gallery")
            for number, example in enumerate(EXAMPLES, start=1):
                lesson.page.evaluate(f"location.hash = 'step-{number}'")
                lesson.page.wait_for_timeout(400)
                take(lesson.settle(), example)
