"""A notebook's Markdown as HTML, with its formulas typeset and its pictures inside."""

from collections.abc import Mapping
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from latex2mathml.converter import convert
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import InvalidNotebook, IPythonRenderer, MarkdownWithMath

from kit.core.errors import quoted
from kit.locales import _


class _Renderer(IPythonRenderer):
    """Browsers typeset MathML by themselves, so a page needs no script or font for it."""

    def inline_math(self, body: str) -> str:
        # In "$5 and $3" the signs are money.
        return _mathml(body, "inline") if body == body.strip() else escape(f"${body}$")

    def image(self, text: str, url: str, title: str | None = None) -> str:
        """A picture that isn't there is named in its place."""
        with suppress(InvalidNotebook, OSError):
            if 'src="data:' in (shown := super().image(text, unquote(url), title)):
                return shown
        return escape(_("[The picture {name} was not found.]").format(name=quoted(unquote(url))))

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")


def _mathml(latex: str, display: str) -> str:
    try:
        return convert(latex, display=display)
    except Exception:  # noqa: BLE001
        # Its errors have no common base. A formula with a slip in it is still worth reading.
        return f"<code>{escape(latex)}</code>"


def to_html(markdown: str, folder: Path, attachments: Mapping[str, Any]) -> Markup:
    renderer = _Renderer(
        escape=False, embed_images=True, exclude_anchor_links=True, path=str(folder), attachments=dict(attachments)
    )
    return Markup(MarkdownWithMath(renderer).render(markdown))
