"""The anywidget that carries a presenter's messages."""

from collections.abc import Sequence

from anywidget import AnyWidget

from kit.screens.presenter import Presenter
from kit.widgets.script import script
from kit.widgets.stage import CanvasStage


class Screen(AnyWidget):
    """A widget with one presenter.

    Views travel as messages, not as traits, so nothing shown lingers in the widget's state.
    """

    _esm = script()

    def __init__(self, presenter: Presenter, stage: CanvasStage) -> None:
        self.presenter, self._stage = presenter, stage
        super().__init__()
        self.on_msg(self._receive)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._stage.close()
            self.layout.close()
        super().close()

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview] | None) -> None:
        if reply := self.presenter.receive(message, buffers[0] if buffers else b""):
            self.send(reply)
