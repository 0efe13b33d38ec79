"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.cover.builders import colours_in_words, fullest, region
from kit.games.marrakech.patch import (
    rectangle,
)
from kit.games.marrakech.tiling import dark_and_light
from kit.locales import _
from kit.pictures.maths.bars import Bar, Part, bar_model

_NO_CORNERS = rectangle(1, 1, 4, 4) - {(4, 1), (1, 4)}


def prediction() -> Exercise:
    options = _("It can be done"), _("It can't be done")
    seen = Remark(_("Two dark squares are always left. Find out why."), fullest(_NO_CORNERS).picture())
    prompt = _("Here are 14 squares. Can 7 rugs cover them all?")
    return predicting(prompt, region(_NO_CORNERS, is_chequered=False).picture(), options, 1, seen)


def three_ways() -> ThreeWays:
    dark, light = dark_and_light(_NO_CORNERS)
    bars = bar_model(
        Bar([Part(dark, dark)]), Bar([Part(light, light), Part(dark - light, dark - light, is_missing=True)])
    )
    return ThreeWays(
        Remark(_("Each rug covers one dark square and one light."), fullest(_NO_CORNERS).picture()),
        Remark(colours_in_words(_NO_CORNERS), bars.picture()),
        Remark(
            _("A test says: show that it is impossible."),
            region(_NO_CORNERS, is_plain=True).picture(f"{dark} > {light}"),
        ),
    )
