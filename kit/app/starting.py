"""Learns whether a new kernel has started, and if not, why."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any
from uuid import uuid4

from jupyter_client.asynchronous.client import AsyncKernelClient
from traitlets import default

from kit.locales import _

START_SECONDS = 180
"""Room for a whole class to start at once on a slow laptop, whose virus scanner reads every file."""
_MAX_CAUSE = 500
logger = logging.getLogger(__name__)


class CannotStart(Exception):
    """A kernel can't start. The message is the cause."""

    @property
    def explained(self) -> str:
        text = _("Python could not be started for a page. Restart Market Math, or install it again. The cause: {cause}")
        return text.format(cause=self)


class PromptClient(AsyncKernelClient):
    """The client by which Voilà runs a notebook, without Jupyter's heartbeat thread and its fixed wait for silence."""

    @default("context")
    def _shared_context(self) -> Any:
        return self.parent.context  # type: ignore[union-attr]

    def start_channels(self, *_channels: bool, **_named: bool) -> None:
        super().start_channels(stdin=False, hb=False, control=False)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """It waits for as long as the kernel lives. One that never answers is ended by `Kernels`."""
        self.kernel_info()
        while await self.is_alive():
            with suppress(Empty):
                await self.get_shell_msg(timeout=1)
                with suppress(Empty):
                    await self.get_iopub_msg(timeout=0.05)
                    return
                # What is published before we have subscribed is lost.
                self.kernel_info()
        raise RuntimeError("The kernel died as it started.")


class Output:
    """What one kernel prints outside its cells.

    It has a file of its own, which the server copies to the log. On Windows, two writers would overwrite each other.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("w+", encoding="utf-8", errors="replace")
        self.last_line = ""

    def copy_to_log(self) -> None:
        if text := self._file.read().strip():
            logger.warning("A kernel wrote:\n%s", text)
            self.last_line = text.splitlines()[-1][:_MAX_CAUSE]

    def close(self) -> None:
        self.copy_to_log()
        self._file.close()
        with suppress(OSError):  # On Windows, a program that a lesson started may still have it open.
            self.path.unlink()


async def cause_of_failure(manager: Any, output: Output) -> str:
    """Waits for the new kernel of `manager`, and is empty if that answers."""
    client = manager.client()
    # A page may take the kernel meanwhile, and two clients of one name would get each other's replies.
    client.session.session = uuid4().hex
    try:
        client.start_channels()
        await asyncio.wait_for(client.wait_for_ready(), START_SECONDS)
    except TimeoutError:
        return _("There was no answer in {limit} seconds.").format(limit=START_SECONDS)
    except RuntimeError:
        output.copy_to_log()
        return output.last_line or _("It stopped without saying why.")
    finally:
        client.stop_channels()
    return ""
