"""The request handlers for the app's own pages."""

import logging
import re
from functools import cache, cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from babel import Locale, UnknownLocaleError
from markupsafe import Markup
from nbconvert.filters.ansi import strip_ansi
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from kit import exercises
from kit.app import course
from kit.app.course import Course
from kit.app.notebooks import BrokenLesson, Notebook, in_cell
from kit.games.amart import Track
from kit.games.errors import on_line
from kit.locales import _, languages, page_language, resolve, speaking
from kit.pictures.figures import HEDGEHOG
from kit.pictures.market import shop_window
from kit.pictures.picture import icon
from kit.pictures.supermarket import Supermarket
from kit.widgets.assets import STYLE_SHEETS

# Voilà and anywidget need inline, evaluated and blob scripts. What matters is that no other host is named.
_ONLY_THIS_SERVER = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src 'self' ws://{host}"

CELL_SECONDS = 120
_MAX_TROUBLE = 1000
logger = logging.getLogger(__name__)


class Refusal(HTTPError):
    def __init__(self, status: int, why: str) -> None:
        super().__init__(status)
        self.why = why


class Page(BaseVoilaHandler):  # type: ignore[misc]
    """A page in the language that its address asks for. Its errors are pages for children too."""

    @property
    def content_security_policy(self) -> str:
        return f"{_ONLY_THIS_SERVER.format(host=self.request.host)}; frame-ancestors 'self'"

    @property
    def language(self) -> str:
        return page_language(self.request.query, self.request.headers.get("Accept-Language", ""))

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.add_header("Vary", "Accept-Language")

    @cached_property
    def course(self) -> Course:
        return Course.read(self.settings["own_lessons"])

    def lesson(self, name: str) -> Notebook:
        if name in self.course.broken and name not in self.course.lessons:
            raise BrokenLesson(self.course.broken[name])
        return found(self.course.lessons, name)

    def frame(self, title: str) -> dict[str, Any]:
        """What every template needs."""
        query = "?" + urlencode({"lang": self.language}) if "lang" in self.request.query_arguments else ""
        others = [(name, value) for name, value in parse_qsl(self.request.query) if name != "lang"]
        return {
            "languages": [(code, _own_name(code), "?" + urlencode([*others, ("lang", code)])) for code in languages()],
            "title": title,
            "language": resolve(),
            "root": self.base_url,
            "query": query,
            "styles": STYLE_SHEETS,
            "hedgehog": icon(HEDGEHOG, 124, 104).to_svg(),
        }

    def show(self, template: str, title: str, **values: object) -> None:
        self.finish(self.get_template(template).render(page=self.frame(title), _=_, **values))

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        if isinstance(error, BrokenLesson):
            logger.warning("%s: %s", self.request.path, error)
        else:
            super().log_exception(kind, error, trace)

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", (None, None))[1]
        with speaking(self.language):
            titles = {403: _("This address is not allowed."), 404: _("There is no page here.")}
            title = titles.get(status_code, _("This page could not open. Ask your teacher."))
            why = str(error) if isinstance(error, BrokenLesson) else None
            self.show("trouble.html", error.why if isinstance(error, Refusal) else title, why=why)


class Missing(Page):
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class Home(Page):
    def get(self) -> None:
        with speaking(self.language):
            covers = {name: _cover(about["skill"], resolve()) for name, about in self.course.about.items()}
            self.show(
                "home.html",
                _("Market Math"),
                games=course.games(),
                course=self.course,
                windows=_windows(resolve()),
                covers=covers,
            )


class NotebookPage(Page, TornadoVoilaHandler):  # type: ignore[misc]
    """A game or a lesson, run by Voilà."""

    async def get(self, kind: str, name: str) -> None:
        # Reading the token sets its cookie, without which a page can't stop its kernel on leaving.
        self.xsrf_token  # noqa: B018
        with speaking(self.language):
            self.served = found(course.games(), name) if kind == "play" else self.lesson(name)
            # Voilà reads only from its own root, so it opens any notebook there, and the hook puts in the cells.
            await super().get("notebooks/play-amart.ipynb")


def before_launch(handler: NotebookPage, notebook: Any, cwd: str) -> Any:
    """Voilà's prelaunch hook."""
    following = handler.course.after(handler.served.name)
    about = {"following": following and following.name, "place": handler.served.fingerprint}
    notebook.metadata["page"] = handler.frame(handler.served.title) | about
    notebook.cells = handler.served.for_pupils()
    return notebook


def cell_trouble(title: str, cell: Any, error: Any) -> str:
    """One line for the teacher about a cell that failed. The traceback goes only to the log."""
    trace = strip_ansi("\n".join(error["traceback"]))  # type: ignore[no-untyped-call]
    trouble = f"{error['ename']}: {error['evalue']}"[:_MAX_TROUBLE]
    # Python names a file that exists only inside the kernel.
    trouble = re.sub(r" \(\d+\.py, line \d+\)$", "", trouble)
    if line := re.search(r"Cell In\[\d+\], line (\d+)", trace):
        trouble = on_line(int(line[1]), trouble)
    if error["ename"] == "KeyboardInterrupt":
        trouble = _("It ran for more than {limit} seconds.").format(limit=CELL_SECONDS)
    said = in_cell(cell.metadata.get("number", 0), cell.source, trouble)
    logger.warning("%s. %s\n%s", title, said, trace)
    return said


def found(served: dict[str, Notebook], name: str) -> Notebook:
    if name not in served:
        raise HTTPError(404)
    return served[name]


@cache
def _own_name(code: str) -> str:
    try:
        return str(Locale.parse(code, sep="-").display_name)
    except (UnknownLocaleError, ValueError):
        return code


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
