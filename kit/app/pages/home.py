"""The home page."""

from functools import cache

from markupsafe import Markup

from kit import exercises
from kit.app.pages.joining import PupilsPage
from kit.course import lessons
from kit.course.units import units
from kit.games import catalogue
from kit.locales import _, resolve, speaking


class Home(PupilsPage):
    def get(self) -> None:
        if self.is_sent_on(""):
            return
        with speaking(self.language):
            covers = {name: _cover(about["skill"], resolve()) for name, about in self.course.about.items()}
            self.show(
                "home.html",
                _("Market Math"),
                games=lessons.games(),
                units=units(),
                course=self.course,
                windows=_windows(resolve()),
                covers=covers,
            )


@cache
def _windows(language: str) -> dict[str, Markup]:
    """A picture for each game."""
    return {name: Markup(catalogue.part_of(name, "kit.pictures.covers").cover().to_svg()) for name in catalogue.games()}


@cache
def _cover(skill: str, language: str) -> Markup:
    """A solved question."""
    return Markup(exercises.make(skill, 2, 1, language=language).steps[-1].picture.to_svg())
