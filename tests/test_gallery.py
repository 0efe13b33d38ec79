"""Each widget of the Python reference is in the gallery, with an example that runs."""

import re

import pytest
from ipywidgets import Widget

from tests.browser.gallery import EXAMPLES, PAGE
from tests.notebooks import run_cells
from tests.stand_in import StandIn


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_is_three_lines_and_shows_its_widget_with_a_still(name):
    [widget] = run_cells([EXAMPLES[name]])
    assert (len(re.findall(".+", EXAMPLES[name])), f"{name}(" in EXAMPLES[name], isinstance(widget, Widget)) == (
        3,
        True,
        True,
    )
    assert "<text" in widget._repr_mimebundle_()[0]["image/svg+xml"]
    assert not any("went wrong" in notice for notice in StandIn(widget).tap_at_random(1, seed=1))


def test_no_widget_is_missing():
    reference = PAGE.with_name("python.md").read_text(encoding="utf-8").partition("\n## Widgets")[2]
    calls = re.findall(r"(?m)^\|[^|]*\|? `[\w.]+\(.*?` \|", reference.partition("\n## Pictures")[0])
    assert set(re.findall(r"`(?:kit\.)?(\w+)\(", " ".join(calls))) == EXAMPLES.keys()
