"""The one function that turns an activity into something shown. The host supplies it, so a lesson's code need not."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol

from kit.screens.activity import Activity

Shown = Any
"""What a notebook's cell ends in: under Jupyter, a widget."""


class Host(Protocol):
    def show(self, build: Callable[[], Activity], language: str | None) -> Shown: ...


_host: Host | None = None


def use(host: Host | None) -> None:
    """Show activities through `host` from now on. With None, they are plain Jupyter widgets."""
    global _host
    _host = host


def show(build: Callable[[], Activity], language: str | None = None) -> Shown:
    """`build` makes the activity, and makes it again whenever it has to start afresh."""
    host: Host = _host or import_module("kit.widgets.host").JupyterHost()
    return host.show(build, language)
