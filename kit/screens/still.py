"""A scene as plain HTML, to look at while the scripts that bring it to life are on their way."""

from html import escape

from kit.screens.view import Node, Scene


def as_html(scene: Scene) -> str:
    return _element(scene.view, scene.picture.to_svg() if scene.picture else "")


def _element(node: Node | str, picture: str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = {name: value for name, value in node.attributes.items() if value is not None and value is not False}
    attributes.pop("key", None)
    # As in patch.js, SVG that the kit has drawn is the only markup.
    content = picture if attributes.get("class") == "mm-canvas" else str(attributes.pop("svg", ""))
    if node.tag == "textarea":
        content = escape(str(attributes.pop("value", "")))
    content += "".join(_element(child, picture) for child in node.children)
    named = "".join(f' {name}="{"" if value is True else escape(str(value))}"' for name, value in attributes.items())
    return f"<{node.tag}{named}>" if node.tag == "input" else f"<{node.tag}{named}>{content}</{node.tag}>"


def sentence_of(node: Node | str, *, is_in_say: bool = False) -> str:
    """The one that tells a child what to do."""
    if isinstance(node, str):
        return ""
    if is_in_say and node.tag == "p":
        return node.text
    is_in_say = is_in_say or node.attributes.get("class") == "mm-say"
    return next(filter(None, (sentence_of(child, is_in_say=is_in_say) for child in node.children)), "")
