"""Printed pages as one HTML file that needs nothing else."""

from functools import cache

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from kit.locales import _, resolve
from kit.pictures.drawing.picture import Picture
from kit.pictures.ink import in_ink
from kit.screens.assets import font_address
from kit.screens.parts.formulas import typeset
from kit.screens.view import Node


def _html(content: Node | str) -> Markup:
    if isinstance(content, str):
        return Markup.escape(content)
    attributes = Markup("").join(
        Markup(' {}="{}"').format(*pair) for pair in content.attributes.items() if pair[1] and pair[0] != "key"
    )
    return Markup("<{0}{1}>{2}</{0}>").format(content.tag, attributes, Markup("").join(map(_html, content.children)))


def _drawn(picture: Picture) -> Markup:
    return Markup(in_ink(picture).to_svg())


@cache
def _templates() -> Environment:
    templates = Environment(loader=PackageLoader("kit.paper", "template"), autoescape=True)
    templates.filters |= {"drawn": _drawn, "typeset": lambda text: Markup("").join(map(_html, typeset(text)))}
    return templates


def document(template: str, title: str, toolbar: str = "", **values: object) -> str:
    """`toolbar` is HTML that stands above the pages on screen, and is not printed."""
    page = _templates().get_template(template)
    return page.render(title=title, toolbar=Markup(toolbar), language=resolve(), font=font_address(), _=_, **values)
