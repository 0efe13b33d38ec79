"""Runs a student's function, which may raise or never end."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from kit.games.errors import on_line
from kit.locales import _

_KIT = str(Path(__file__).parents[1])
_MAX_LINES = 1_000_000
_MAX_TROUBLE = 300


class Fault(Exception):
    """What a student's function did in place of answering."""


class _Endless(BaseException):
    """Not an Exception, so that a student's own `except` doesn't swallow it."""


def call(function: Callable[..., Any], *arguments: object) -> Any:
    """A flood fill that forgets where it has been never ends, so the lines that it runs are counted."""
    lines, before = 0, sys.gettrace()

    def count(_frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal lines
        if (lines := lines + 1) > _MAX_LINES:
            raise _Endless
        return count

    sys.settrace(count)
    try:
        return function(*arguments)
    except (_Endless, RecursionError):
        raise Fault(_("Your function never finishes here. Does it remember where it has been?")) from None
    except (Exception, SystemExit) as error:  # noqa: BLE001
        theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(_KIT)]
        trouble = f"{type(error).__name__}: {error}"[:_MAX_TROUBLE]
        trouble = on_line(theirs[-1].lineno or 0, trouble) if theirs else trouble
        raise Fault(_("Your function stopped. {trouble}").format(trouble=trouble)) from None
    finally:
        sys.settrace(before)
