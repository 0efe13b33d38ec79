"""The life of a game at a table: set up, played, saved, opened, toured, and kept over a reload."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

from kit.games.chance import seed_from
from kit.games.history import RecordedGame
from kit.locales import _
from kit.widgets.activity import Activity
from kit.widgets.seats import Bots, Seats
from kit.widgets.settings import Settings
from kit.widgets.tour import Tour, with_tip
from kit.widgets.view import Action, Scene

GameT = TypeVar("GameT", bound=RecordedGame[Any, Any])


@dataclass(frozen=True)
class Opening:
    """What the author of a notebook asked for. A `prepared` game is played at once, with no set-up form."""

    prepared: bool
    seed: int | None
    names: Sequence[str] | None
    bots: Bots | None
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True, eq=False)
class Interlude:
    """Something to see or answer before play goes on. The move that led to it has been made, and stays made."""

    kind: str
    scene: Callable[[], Scene]
    entrance: Callable[[], Iterable[Scene]] = tuple


class Aside(Protocol):
    """What covers a game until it is closed, such as its menu."""

    def scene(self) -> Scene: ...


class GameFlow(Activity, Generic[GameT]):
    def __init__(self, game: GameT, allowed: range, opening: Opening) -> None:
        super().__init__()
        self.game = game
        self.seats = Seats(self.page, allowed, game.players, game.bots(), opening.names, opening.bots)
        self.settings = replace(opening.settings)
        self.interludes: deque[Interlude] = deque()
        self.aside: Aside | None = None
        self.tour: Tour[GameT] | None = None
        self.is_prepared = self._playing = opening.prepared
        self.next_seed = seed_from(opening.seed)
        self._start = game.to_json() if opening.prepared else None
        """The position that Play again returns to, if it is not the usual one."""
        self._greeting: list[Interlude] = []
        self._before_tour: Any = None

    @abstractmethod
    def new_game(self) -> GameT:
        """A game as the set-up form describes it."""

    @abstractmethod
    def set_up_scene(self) -> Scene: ...

    @abstractmethod
    def game_scene(self) -> Scene: ...

    def clear_table(self) -> None:
        """Forget whatever is half done, such as a rug's first square, because the game has changed under it."""
        self.interludes.clear()
        self.aside = None

    def greeting(self) -> list[Interlude]:
        """What players must be shown who sit down to a game that is under way."""
        return []

    def scene(self) -> Scene:
        if self.aside:
            return self.aside.scene()
        if not self._playing:
            return self.set_up_scene()
        return self._toured(self.interludes[0].scene() if self.interludes else self.game_scene())

    def _toured(self, scene: Scene, *, moving: bool = False) -> Scene:
        if not self.tour:
            return scene
        moment = self.interludes[0].kind if self.interludes else self.game.phase
        return with_tip(scene, _("Watch what happens.") if moving else self.tour.tip(moment))

    def do(self, action: Action, typed: dict[str, str], upload: bytes = b"") -> Sequence[Scene]:
        scenes = super().do(action, typed, upload)
        settings = self.settings
        is_wanted = {"maths": settings.maths, "card maths": settings.maths and settings.each_card}
        while self.interludes and not is_wanted.get(self.interludes[0].kind, True):
            self.interludes.popleft()
        return [self._toured(scene, moving=not scene.essential) for scene in scenes]

    def go_on(self) -> list[Scene]:
        self.interludes.popleft()
        return list(self.interludes[0].entrance()) if self.interludes else []

    def close_aside(self) -> None:
        self.aside = None

    def sit_down(self, game: GameT) -> None:
        self.game, self.seats.count, self._playing = game, game.players, True
        self.clear_table()
        self.greet()

    def greet(self) -> None:
        self._greeting = self.greeting()
        self.interludes.extend(self._greeting)

    def play_from(self, game: GameT) -> None:
        self._start = game.to_json()
        self.again()

    def again(self) -> None:
        self.sit_down(self.game.from_json(self._start) if self._start else self.new_game())
        self.next_seed = (self.next_seed + 1) % 2**64

    def leave(self) -> None:
        if self.is_prepared:
            self.again()
        else:
            self._playing, self._start = False, None
            self.clear_table()

    def start_tour(self, tour: Tour[GameT]) -> None:
        self.seats.read()
        self._before_tour, self.tour = self.checkpoint(), tour
        self.seats.restore(2, {"players": ["person", "easy"]})
        self.settings = Settings(waits=True)
        self.sit_down(tour.game)

    def end_tour(self) -> None:
        self.resume(self._before_tour)

    def _table_as_saved(self) -> dict[str, object]:
        return self.seats.saved() | asdict(self.settings)

    def _seat_as(self, count: int, table: object) -> None:
        saved = table if isinstance(table, Mapping) else {}
        self.seats.restore(count, saved)
        self.settings = Settings.read(asdict(self.settings) | dict(saved))

    def save(self) -> None:
        name = f"{self.game.name}-{date.today()}.json"
        self.page.download = name, self.game.saved_with(self._table_as_saved())
        self.page.notice = _("Saved among your downloads, as {file}.").format(file=name)

    def open(self) -> None:
        """A file that can't be opened changes nothing."""
        game, table = self.game.opened(self.page.upload)
        settings = self.settings
        self._seat_as(game.players, table)
        if self.is_prepared:
            self.settings = settings  # A lesson's own, which a file should not change.
        else:
            self._start = None
        self.sit_down(game)

    @property
    def is_settled(self) -> bool:
        return not self.aside and not self.tour and list(self.interludes) in ([], self._greeting)

    def checkpoint(self) -> dict[str, Any]:
        return {
            "game": self.game.to_json(),
            "count": self.seats.count,
            "table": self._table_as_saved(),
            "start": self._start,
            "seed": self.next_seed,
            "playing": self._playing,
            "greeting": bool(self.interludes),
        }

    def resume(self, checkpoint: dict[str, Any]) -> None:
        self.game, self.tour = self.game.from_json(checkpoint["game"]), None
        self._seat_as(checkpoint["count"], checkpoint["table"])
        self._start, self.next_seed, self._playing = checkpoint["start"], checkpoint["seed"], checkpoint["playing"]
        self.clear_table()
        if checkpoint["greeting"]:
            self.greet()
