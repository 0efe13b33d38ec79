"""Our scripts, styles and pages, and the libraries' scripts, against .browserslistrc."""

import json
import subprocess
from pathlib import Path

from tests.browser.playing import give, work_out
from tests.browser.visit import Visit
from tests.engines.programs import FRONT_END, ROOT, program

SCRIPT_FAULTS = {
    "lookbehind.js": "text.split(/(?<=a)/);",
    "any.js": "AbortSignal.any([]);",
    "popover.js": "panel.showPopover();",
    "static-block.js": "class A { static {} }",
    "sorted.js": "cards.toSorted();",
    "idle.js": "requestIdleCallback(draw);",
    "old-browser.js": "const isNew = true;",
    "popover.html": "{% if panel %}<div popover>{{ panel }}</div>{% endif %}",
    "search.html": "<search></search>",
    "inline.html.j2": "<script>Promise.withResolvers({{ given }})</script>",
    "handler.html": '<button onclick="panel.togglePopover()"></button>',
    "inline.py": 'self.write("<script>URL.canParse(address)</script>")',
}
STYLE_FAULTS = {
    "select.css": "a { user-select: none; }",
    "mask.css": "a { mask: linear-gradient(#000, #0000); }",
    "popover.css": "a:popover-open { top: 0; }",
    "mix.css": "a { color: color-mix(in srgb, red, blue); }",
    "range.css": "@media (width < 500px) { a { top: 0; } }",
    "nesting.css": "a { & b { top: 0; } }",
    "subgrid.css": "a { grid-template-rows: subgrid; }",
}


def node(*arguments, folder):
    return subprocess.run([program("node"), *arguments], cwd=folder, capture_output=True, text=True)


def eslint(folder, files="kit"):
    """What is wrong with each file that has a fault."""
    ran = node(program("eslint"), "-c", FRONT_END / "eslint.config.js", "-f", "json", files, folder=folder)
    assert ran.stdout, ran.stderr
    found = [it for it in json.loads(ran.stdout) if it["messages"]]
    return {Path(it["filePath"]).name: [(fault["line"], fault["message"]) for fault in it["messages"]] for it in found}


def stylelint(folder):
    ran = node(
        program("stylelint"), "-c", FRONT_END / "stylelint.config.js", "-f", "json", "kit/**/*.css", folder=folder
    )
    found = [it for it in json.loads(ran.stderr) if it["warnings"]]
    return {Path(it["source"]).name: [(fault["line"], fault["text"]) for fault in it["warnings"]] for it in found}


def write(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def test_our_files_use_only_what_every_supported_browser_has():
    assert eslint(ROOT) | stylelint(ROOT) == {}


def test_each_kind_of_fault_is_found(tmp_path):
    sound = {
        "sound.js": "cards.at(-1); AbortSignal.timeout(9);",
        "sound.html": '<dialog inert onclick="print()">{{ words }}</dialog><script>go({{ given }})</script>',
        "sound.css": "a:has(b) { height: 9dvh; }",
    }
    write(tmp_path / "kit", SCRIPT_FAULTS | STYLE_FAULTS | sound)
    assert eslint(tmp_path).keys() == SCRIPT_FAULTS.keys()
    assert stylelint(tmp_path).keys() == STYLE_FAULTS.keys()


def test_the_libraries_run_without_all_that_any_supported_browser_lacks(browser, server, tmp_path):
    """Chromium can be made to lack functions, but not syntax. So the scripts that it loaded go to ESLint."""
    listing = "import('./lacking.js').then((it) => console.log(JSON.stringify([it.globals, it.properties])))"
    lesson = Visit(browser, server.address, device=object())
    lesson.page.add_init_script(
        f"""{{const [globals, properties] = {node("-e", listing, folder=FRONT_END).stdout};
        for (const name of globals) delete window[name];
        for (const [owner, name] of properties) {{
            delete window[owner]?.[name.replace("_static", "")];
            delete window[owner]?.prototype?.[name];
            if (owner === "Window") delete window[name];
        }}
        window.left = [AbortSignal.any, [].toSorted, window.OffscreenCanvas, window.requestIdleCallback];}}"""
    )
    lesson.open("/lessons/fill-the-basket#step-4")
    assert lesson.page.evaluate("left") == [None] * 4
    give(lesson, work_out(lesson).answer)
    assert lesson.text(".mm-feedback").startswith("Yes!")
    assert len(lesson.colours_on_canvas()) > 2
    assert lesson.errors == []

    loaded = {url for url in lesson.requests if "/assets/" in url and ".js" in url}
    scripts = {"-".join(url.partition("?")[0].split("/")[5:]): lesson.page.request.get(url).text() for url in loaded}
    libraries = {name: text for name, text in scripts.items() if name.startswith(("voila", "extensions"))}
    assert any("anywidget" in name for name in libraries)
    write(tmp_path / "libraries", libraries | {"faulty.js": SCRIPT_FAULTS["lookbehind.js"]})
    assert list(eslint(tmp_path, "libraries")) == ["faulty.js"]
    lesson.close()


def test_pyodide_has_no_syntax_that_a_supported_browser_lacks(site_folder, tmp_path):
    [python] = site_folder.glob("assets/*/python")
    scripts = {name: (python / name).read_text(encoding="utf-8") for name in ("pyodide.js", "pyodide.asm.js")}
    write(tmp_path / "modules", scripts | {"faulty.js": SCRIPT_FAULTS["static-block.js"]})
    assert list(eslint(tmp_path, "modules")) == ["faulty.js"]
