"""The Jupyter host: shows each activity as a widget, and says where its place and attempts are kept."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.screens.activity import Activity
from kit.screens.presenter import Presenter
from kit.screens.store import Store
from kit.widgets.screen import Screen
from kit.widgets.stage import CanvasStage
from kit.widgets.tab_store import TabStore


@dataclass
class JupyterHost:
    """As it comes, it suits any notebook. The app gives one page's own."""

    store_for: Callable[[Activity], Store] = lambda _activity: TabStore()
    wants_still: Callable[[], bool] = lambda: False
    """Whether the screen that is being displayed should come with a picture of itself."""

    def show(self, build: Callable[[], Activity], language: str | None) -> Screen:
        stage = CanvasStage()
        return Screen(Presenter(build, self.store_for, stage, language), stage, self.wants_still)
