"""The home page: the games, the paths of lessons, and the child's own stall."""

import asyncio
from functools import cache
from typing import Any

from markupsafe import Markup
from tornado.web import HTTPError, stream_request_body

from kit import exercises
from kit.app.pages.joining import PupilsPage
from kit.classroom.reports.progress import progress_of
from kit.classroom.storage import work
from kit.course import lessons
from kit.course.units import units
from kit.games import catalogue
from kit.games.marrakech.board import Colour
from kit.locales import _, resolve, speaking
from kit.pictures.drawing.picture import icon
from kit.pictures.drawing.shapes import Shapes
from kit.pictures.marrakech.rugs import whole_rug
from kit.screens.progress import notes, review
from kit.screens.progress.facts import Progress
from kit.screens.progress.journey import Stop, carry_on, stops_of
from kit.screens.progress.prizes import prize_for, prize_for_tier
from kit.screens.progress.stall import Stall


class _ProgressPage(PupilsPage):
    def stops(self, progress: Progress) -> dict[str, Stop]:
        return stops_of(progress, [lesson.outline for lesson in self.course.lessons.values()])

    def contents(self, progress: Progress) -> dict[str, Any]:
        stops, language = self.stops(progress), resolve()
        stall = Stall(stops.values(), progress.rug_design)
        return {
            "games": lessons.games(),
            "windows": _windows(language),
            "units": units(),
            "course": self.course,
            "covers": {name: _cover(about["skill"], language) for name, about in self.course.about.items()},
            "stops": stops,
            "finished": {name for name, stop in stops.items() if stop.is_finished},
            "onwards": carry_on(stops, progress.latest),
            "has_begun": bool(progress.latest or stall.prizes),
            "due": review.titles_of(review.questions_due(progress.evidence)),
            "stall": stall,
            "prize_for": prize_for,
            "prize_for_tier": prize_for_tier,
            "art": _art,
            "rug": lambda design: _art(whole_rug(Colour.RED, design), 200, 100),
        }


class Home(_ProgressPage):
    """Outside a class it comes as for a newcomer, and its script then asks `FromNotes`."""

    async def get(self) -> None:
        if self.is_sent_on(""):
            return
        progress = await asyncio.to_thread(progress_of, self.records, self.pupil) if self.pupil else Progress()
        with speaking(self.language):
            self.show("home.html", _("Market Math"), **self.contents(progress))

    async def post(self) -> None:
        """A child of a class picks a rug."""
        if self.is_sent_on(""):
            return
        if self.pupil:
            progress, design = progress_of(self.records, self.pupil), self.get_argument("rug", "")
            if Stall(self.stops(progress).values()).has_design(design):
                await asyncio.to_thread(work.keep_rug_design, self.records, self.pupil.id, design)
        self.go("")


@stream_request_body
class FromNotes(_ProgressPage):
    """The middle of the home page, for the notes that a device sends. Nothing of them is stored."""

    async def prepare(self) -> None:
        await super().prepare()
        if self.site.is_classroom and not self.current_user.is_teacher:
            raise HTTPError(403)
        self.request.connection.set_max_body_size(notes.MAX_SIZE)
        self._received = bytearray()

    def data_received(self, chunk: bytes) -> None:
        self._received += chunk

    def post(self) -> None:
        self.set_header("Cache-Control", "no-store")
        with speaking(self.language):
            self.show("home-main.html", "", **self.contents(notes.progress_in(notes.read(bytes(self._received)))))


@cache
def _windows(language: str) -> dict[str, Markup]:
    """A picture for each game."""
    return {name: Markup(catalogue.part_of(name, "kit.pictures.covers").cover().to_svg()) for name in catalogue.games()}


@cache
def _cover(skill: str, language: str) -> Markup:
    """A solved question."""
    return Markup(exercises.make(skill, 2, 1, language=language).steps[-1].picture.to_svg())


@cache
def _art(shapes: Shapes, width: float = 104, height: float = 104) -> Markup:
    return Markup(icon(shapes, width, height).to_svg())
