"""The anywidget that carries a presenter's messages."""

from collections.abc import Callable, Sequence
from typing import Any

from anywidget import AnyWidget

from kit.screens import still
from kit.screens.presenter import Presenter
from kit.widgets.script import script
from kit.widgets.stage import CanvasStage


class Screen(AnyWidget):
    """Views travel as messages, not as traits, so nothing shown lingers in the widget's state."""

    _esm = script()

    def __init__(self, presenter: Presenter, stage: CanvasStage, wants_still: Callable[[], bool]) -> None:
        self._presenter, self._stage, self._wants_still = presenter, stage, wants_still
        super().__init__()
        self.on_msg(self._receive)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._stage.close()
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        # What a live screen shows may have changed by the time that it is seen.
        if bundle and self._wants_still() and not self._presenter.is_live and (html := self._presenter.still()):
            bundle[0][still.MIME_TYPE] = html
        return bundle

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview] | None) -> None:
        if reply := self._presenter.receive(message, buffers[0] if buffers else b""):
            self.send(reply)
