"""What a kernel is told about its page. It was started before the page was asked for, so this is its first cell."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from kit.classroom.attendance import Attendance
from kit.classroom.recorder import AttemptRecorder
from kit.classroom.storage.records import Records
from kit.screens import host
from kit.screens.activity import Activity
from kit.screens.store import Store


@dataclass(frozen=True)
class PageSetup:
    environment: dict[str, str]
    steps: list[int]
    """The step of each code cell."""
    still_step: int | None = None
    """The step whose first screen comes with the page, as a picture."""
    records: str = ""
    """Their folder."""
    child: dict[str, Any] | None = None
    """In a class, the rest of the fields of an `Attendance`."""

    def as_code(self) -> str:
        data = json.dumps(asdict(self))
        return f"__import__('importlib').import_module({__name__!r}).set_up({data!r}, get_ipython())"


class PageState:
    """Follows a page's cells as they run, so that each screen is stored under its step."""

    def __init__(self, setup: PageSetup) -> None:
        self._child = Attendance(Records(Path(setup.records)), **setup.child) if setup.child else None
        self._steps = iter(setup.steps)
        self._still_step = setup.still_step
        self._step = self._screens = 0

    def next_cell(self, _cell: object = None) -> None:
        self._step = next(self._steps, self._step)

    def _recorder(self, activity: Activity) -> Store:
        assert self._child is not None
        self._screens += 1
        return AttemptRecorder(self._child, self._step, self._screens, is_levelled=activity.is_levelled)

    def _wants_still(self) -> bool:
        if not self._still_step or 0 < self._step < self._still_step:
            return False
        self._still_step = None
        return True

    def host(self) -> host.Host:
        # The server imports this module too, and has no use for widgets.
        from kit.widgets.host import JupyterHost

        if self._child:
            return JupyterHost(self._recorder, self._wants_still)
        return JupyterHost(wants_still=self._wants_still)


def set_up(data: str, shell: Any) -> None:
    setup = PageSetup(**json.loads(data))
    os.environ.update(setup.environment)
    state = PageState(setup)
    shell.events.register("pre_run_cell", state.next_cell)
    host.use(state.host())
