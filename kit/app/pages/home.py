"""The home page."""

from functools import cache

from markupsafe import Markup

from kit import exercises
from kit.app.pages.joining import PupilsPage
from kit.course import lessons
from kit.games.amart import Track
from kit.locales import _, resolve, speaking
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.marrakech.market import shop_window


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
                course=self.course,
                windows=_windows(resolve()),
                covers=covers,
            )


@cache
def _windows(language: str) -> dict[str, Markup]:
    """A picture for each game."""
    aisles = Track.from_text(
        "apple\nbanana bread guide\nstrawberry\nice-cream\ncheese hedgehog\ndrink\nbanana\nbread\ncheese"
    )
    pictures = {"amart": Supermarket(aisles).picture([2, 7]), "marrakech": shop_window()}
    return {name: Markup(picture.to_svg()) for name, picture in pictures.items()}


@cache
def _cover(skill: str, language: str) -> Markup:
    """A solved question."""
    return Markup(exercises.make(skill, 2, 1, language=language).steps[-1].picture.to_svg())
