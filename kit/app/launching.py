"""Two ways to get a kernel's process at once: fork it from one that is ready, or take one that was started ahead."""

import asyncio
import json
import multiprocessing
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from collections import deque
from contextlib import nullcontext, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.launcher import launch_kernel
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

START_VARIABLE = "MARKETMATH_START"
# One thread each is plenty, and a process with threads can't safely be forked.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_SPARE_GAP_SECONDS = 2


class Launcher(ABC):
    megabytes: int
    """What to allow for each kernel."""

    def __init__(self, log_file: str) -> None:
        self._log_file = log_file
        os.environ.update(_ONE_THREAD)

    @abstractmethod
    async def launch(self, connection_file: str, environment: dict[str, str]) -> Any:
        """A process, with as much of Popen as a provisioner uses."""

    async def stock_up(self, wanted: int) -> None:  # noqa: B027
        """Called now and then, with how many more kernels may soon be needed."""

    def close(self) -> None:  # noqa: B027
        """End what has not been handed out."""


def launcher_for_this_system(log_file: str) -> Launcher:
    """Windows can't fork, and macOS's own libraries don't survive it."""
    can_fork = sys.platform == "linux" and os.environ.get(START_VARIABLE) != "spawn"
    return _Forking(log_file) if can_fork else _Spares(log_file)


class _Forked:
    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self._process = process
        self.pid = process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll
    """A provisioner waits only once `poll` has said that it has ended."""

    def send_signal(self, number: int) -> None:
        if self.pid and self.poll() is None:
            with suppress(ProcessLookupError):
                # Its group has what a lesson's cells started too, but is not there in its first moments.
                (os.killpg if os.getpgid(self.pid) == self.pid else os.kill)(self.pid, number)


def _run_forked(*orders: Any) -> None:
    """The server itself never imports a kernel."""
    from kit.app.kernel import run_forked

    run_forked(*orders)


class _Forking(Launcher):
    megabytes = 50

    def __init__(self, log_file: str) -> None:
        super().__init__(log_file)
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["kit.app.preloaded", __name__])
        self._turn = asyncio.Lock()
        self._is_begun = False

    async def stock_up(self, wanted: int) -> None:
        if not self._is_begun:
            self._is_begun = True
            await self._fork(int)

    async def _fork(self, target: Any, *arguments: object) -> BaseProcess:
        process = self._context.Process(target=target, args=arguments)
        async with self._turn:
            await asyncio.to_thread(process.start)
        return process

    async def launch(self, connection_file: str, environment: dict[str, str]) -> _Forked:
        return _Forked(await self._fork(_run_forked, connection_file, environment, self._log_file))


class _Spares(Launcher):
    """Voilà's own preheated pool runs a notebook before its visitor is known, so it can't serve a class."""

    megabytes = 130

    def __init__(self, log_file: str) -> None:
        super().__init__(log_file)
        self._spares: deque[subprocess.Popen[bytes]] = deque()
        self._next_at = 0.0

    def _started(self) -> "subprocess.Popen[bytes]":
        self._next_at = asyncio.get_running_loop().time() + _SPARE_GAP_SECONDS
        with Path(self._log_file).open("ab") if self._log_file else nullcontext() as log:
            # -P keeps the current folder off the import path.
            command, output = [sys.executable, "-P", "-m", "kit.app.kernel"], log.fileno() if log else None
            return launch_kernel(command, stdin=subprocess.PIPE, stdout=output, stderr=output)

    async def stock_up(self, wanted: int) -> None:
        if len(self._spares) < wanted and asyncio.get_running_loop().time() >= self._next_at:
            self._spares.append(self._started())

    async def launch(self, connection_file: str, environment: dict[str, str]) -> "subprocess.Popen[bytes]":
        self._spares = deque(spare for spare in self._spares if spare.poll() is None)
        process = self._spares.popleft() if self._spares else self._started()
        # No spare is started while pages are opening.
        self._next_at = asyncio.get_running_loop().time() + _SPARE_GAP_SECONDS
        assert process.stdin is not None
        with process.stdin as orders:
            orders.write(json.dumps([connection_file, environment]).encode() + b"\n")
        return process

    def close(self) -> None:
        for spare in self._spares:
            spare.kill()
            spare.communicate()


class Provisioner(LocalProvisioner):
    """Jupyter's own, but for where the process comes from."""

    launcher: Launcher

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        # Some names are members of an enum of Voilà's, which a kernel would have to import all of Voilà to read.
        environment = json.loads(json.dumps(kwargs["env"]))
        self.process = await self.launcher.launch(cmd[-1], environment)
        self.pid = self.process.pid
        return self.connection_info
