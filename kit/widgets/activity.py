"""An activity: something a child does on a screen, apart from the widget that shows it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from kit.pictures.picture import Picture
from kit.widgets.view import Scene


@dataclass
class Page:
    """What passes between an activity and the page, besides scenes."""

    typed: dict[str, str] = field(default_factory=dict)
    """The text of each named field, as it was when the latest control was used."""
    narrow: bool = False
    notice: str = ""
    """A passing message, shown until the next action."""
    frames: Sequence[Picture] = ()
    """A short movement into the next scene. Unlike the scenes that an action returns, it holds up no input."""


class Activity(ABC):
    def __init__(self) -> None:
        self.page = Page()

    @abstractmethod
    def scene(self) -> Scene:
        """What to show now. All of it goes to the browser, so it must hold no secret."""
