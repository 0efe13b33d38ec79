"""The request handlers for the app's own pages."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from kit import exercises
from kit.app import notebooks
from kit.app.notebooks import Notebook
from kit.games.amart import Track
from kit.locales import _, page_language, resolve, shown_language, speaking
from kit.pictures.figures import HEDGEHOG
from kit.pictures.market import shop_window
from kit.pictures.picture import icon
from kit.pictures.supermarket import Supermarket
from kit.widgets.assets import STYLE_SHEETS

# Voilà and anywidget need inline, evaluated and blob scripts. What matters is that no other host is named.
_ONLY_THIS_SERVER = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src 'self' ws://{host}"


class Page(BaseVoilaHandler):  # type: ignore[misc]
    """A page in the language that its address asks for. Its errors are pages for children too."""

    @property
    def content_security_policy(self) -> str:
        return f"{_ONLY_THIS_SERVER.format(host=self.request.host)}; frame-ancestors 'self'"

    @property
    def language(self) -> str:
        return page_language(self.request.query)

    def frame(self, title: str) -> dict[str, Any]:
        """What every template needs."""
        query = "?" + urlencode({"lang": self.language}) if "lang" in self.request.query_arguments else ""
        return {
            "title": title,
            "language": shown_language(),
            "root": self.base_url,
            "query": query,
            "styles": STYLE_SHEETS,
            "hedgehog": icon(HEDGEHOG, 124, 104).to_svg(),
        }

    def show(self, template: str, title: str, **values: object) -> None:
        self.finish(self.get_template(template).render(page=self.frame(title), _=_, **values))

    def write_error(self, status_code: int, **_details: object) -> None:
        with speaking(self.language):
            titles = {403: _("This address is not allowed."), 404: _("There is no page here.")}
            self.show("trouble.html", titles.get(status_code, _("This page could not open. Ask your teacher.")))


class Missing(Page):
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class Home(Page):
    def get(self) -> None:
        with speaking(self.language):
            games = notebooks.games()
            self.show(
                "home.html",
                _("Market Math"),
                games=games,
                lessons=notebooks.lessons().values(),
                covers=_covers(resolve()),
            )


class Plan(Page):
    def get(self, name: str) -> None:
        with speaking(self.language):
            lesson = _found(notebooks.lessons(), name)
            self.show("plan.html", lesson.title, lesson=lesson, plan=Markup(markdown2html_mistune(lesson.plan)))


class NotebookPage(Page, TornadoVoilaHandler):  # type: ignore[misc]
    """A game or a lesson, run by Voilà."""

    async def get(self, kind: str, name: str) -> None:
        self.served = _found(notebooks.games() if kind == "play" else notebooks.lessons(), name)
        # Reading the token sets its cookie, without which a page can't stop its kernel on leaving.
        self.xsrf_token  # noqa: B018
        with speaking(self.language):
            await super().get(self.served.path.relative_to(notebooks.ROOT).as_posix())


def before_launch(handler: NotebookPage, notebook: Any, cwd: str) -> Any:
    """Voilà's prelaunch hook."""
    notebook.metadata["page"] = handler.frame(handler.served.title)
    return notebooks.for_pupils(notebook)


def _found(served: dict[str, Notebook], name: str) -> Notebook:
    if name not in served:
        raise HTTPError(404)
    return served[name]


@cache
def _covers(language: str) -> dict[str, Markup]:
    """A picture for each game and lesson, by name. A lesson's is a solved question of its skill."""
    aisles = Track.from_text(
        "apple\nbanana bread guide\nstrawberry\nice-cream\ncheese hedgehog\ndrink\nbanana\nbread\ncheese"
    )
    pictures = {"amart": Supermarket(aisles).picture([2, 7]), "marrakech": shop_window()}
    for name, lesson in notebooks.lessons().items():
        pictures[name] = exercises.make(lesson.about["skill"], 1, 1, language=language).steps[-1].picture
    return {name: Markup(picture.to_svg()) for name, picture in pictures.items()}
