"""The server's kernels: whose each is, how many there may be, and when one is taken back."""

import asyncio
import math
import os
import sys
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty
from typing import Any

import psutil
import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.websocket import WebSocketHandler
from traitlets import Integer, Unicode, default

from kit.app.launching import ForkingProvisioner, can_fork

FORSAKEN_SECONDS = 60
MAX_FOR_A_DEVICE = 6
MAX_STARTING = 32
_QUEUE_SECONDS = 10
_MEMORY_SHARE = 0.6
_FORKED_MEGABYTES, _OWN_MEGABYTES = 50, 130
_SPARES = 2
_QUIET_SECONDS = 2
# One thread each is plenty, and a process with threads can't safely be forked.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_LONGEST_SOCKET_FOLDER = 45


class Full(Exception):
    """There is no room for another kernel just now."""


@dataclass(eq=False)
class Tenancy:
    """One page's hold on a kernel, from before that has started."""

    device: str
    is_for_teacher: bool
    kernel_id: str = ""
    sockets: list[WebSocketHandler] = field(default_factory=list)
    heard: float = math.inf
    """When its page was last connected. Infinite while the page is still being made."""


_asking: ContextVar[Tenancy] = ContextVar("tenancy")


class OwnPython(KernelSpecManager):
    """Every page runs in the Python that runs the server, whatever other kernels the machine has."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        # -P keeps the current folder off the import path.
        argv = [sys.executable, "-P", "-m", "kit.app.kernel", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Market Math", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}


class PromptClient(AsyncKernelClient):
    """The client by which Voilà runs a notebook, without Jupyter's heartbeat thread and its fixed wait for silence."""

    @default("context")
    def _shared_context(self) -> Any:
        return self.parent.context  # type: ignore[union-attr]

    def start_channels(self, *_channels: bool, **_named: bool) -> None:
        super().start_channels(stdin=False, hb=False)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.get_shell_msg(timeout=1)
                    await self.get_iopub_msg(timeout=0.05)
                    return
        raise RuntimeError("The kernel died as it started.")


def memory_in_megabytes() -> float:
    limits = [psutil.virtual_memory().total]
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(path).read_text()))
    return min(limits) / 1e6


class Kernels(AsyncMappingKernelManager):
    log_file = Unicode().tag(config=True)
    limit = Integer(help="0 sets it from the machine's memory.").tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        os.environ.update(_ONE_THREAD)
        os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # Or ipykernel's debugger warns in the teacher's terminal.
        each = _FORKED_MEGABYTES if can_fork() else _OWN_MEGABYTES
        self.limit = self.limit or max(4, int(_MEMORY_SHARE * memory_in_megabytes() / each))
        self._spares: deque[str] = deque()
        """Kernels that wait for a page. Voilà's own pool runs a notebook before its visitor is known."""
        self._asked = -math.inf
        self._starting = asyncio.Semaphore(MAX_STARTING)
        self.tenancies: list[Tenancy] = []
        self.context = zmq.asyncio.Context()
        self.context.set(zmq.MAX_SOCKETS, min(20 * self.limit + 100, self.context.get(zmq.SOCKET_LIMIT)))
        # The server knocks before a kernel is listening, and would knock again only a tenth of a second later.
        self.context.setsockopt(zmq.RECONNECT_IVL, 10)
        self.context.setsockopt(zmq.RECONNECT_IVL_MAX, 80)

    def tenancy_of(self, kernel_id: str | None) -> Tenancy | None:
        return next((tenancy for tenancy in self.tenancies if kernel_id and tenancy.kernel_id == kernel_id), None)

    @asynccontextmanager
    async def room_for(self, device: str, *, is_for_teacher: bool) -> AsyncIterator[Tenancy]:
        """Within the block, a page may start one kernel. The desk has room whatever the limit."""
        try:
            await asyncio.wait_for(self._starting.acquire(), None if is_for_teacher else _QUEUE_SECONDS)
        except TimeoutError:
            raise Full from None
        tenancy = Tenancy(device, is_for_teacher)
        try:
            while spare := self._in_the_way(device, is_for_teacher):
                await self.end(spare)
            is_full = len(self.tenancies) >= self.limit and not is_for_teacher
            if is_full or sum(it.device == device for it in self.tenancies) >= MAX_FOR_A_DEVICE:
                raise Full
            self.tenancies.append(tenancy)
            _asking.set(tenancy)
            yield tenancy
        finally:
            self._starting.release()
            tenancy.heard = time.monotonic()

    def _in_the_way(self, device: str, is_for_teacher: bool) -> Tenancy | None:
        """A device makes room only at its own cost, first by a kernel that has lost its page."""
        own = [tenancy for tenancy in self.tenancies if tenancy.device == device]
        is_full = len(self.tenancies) >= self.limit and not is_for_teacher
        made = [
            it for it in own if it.heard < math.inf and (len(own) >= MAX_FOR_A_DEVICE or (is_full and not it.sockets))
        ]
        return min(made, key=lambda tenancy: bool(tenancy.sockets), default=None)

    async def start_kernel(self, **_options: Any) -> str:  # type: ignore[override]
        """All kernels start alike. A page's first cell gives its kernel the rest."""
        self._asked = time.monotonic()
        await self._drop_dead_spares()
        _asking.get().kernel_id = self._spares.popleft() if self._spares else await self._started()
        return _asking.get().kernel_id

    async def _started(self) -> str:
        with Path(self.log_file).open("ab") if self.log_file else nullcontext() as log:
            kernel_id: str = await super().start_kernel(kernel_name="python3", stdout=log, stderr=log)
        return kernel_id

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> Any:
        manager, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        # A kernel that was started again would be empty. Its page gets a new one, and goes on from its place.
        manager.autorestart, manager.client_factory = False, PromptClient
        if sys.platform == "linux" and len(os.fsencode(self.connection_dir)) <= _LONGEST_SOCKET_FOLDER:
            manager.transport, manager.cache_ports, manager.ip = "ipc", False, str(Path(self.connection_dir, kernel_id))
        if can_fork():
            manager.provisioner = ForkingProvisioner(
                kernel_id=kernel_id, kernel_spec=manager.kernel_spec, parent=manager
            )
        return manager, name, kernel_id

    async def end(self, tenancy: Tenancy) -> None:
        if tenancy in self.tenancies:
            self.tenancies.remove(tenancy)
            for socket in list(tenancy.sockets):
                socket.close()
            if tenancy.kernel_id in self:
                await self.shutdown_kernel(tenancy.kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def is_running(self, kernel_id: str) -> bool:
        kernel: Any = kernel_id in self and self.get_kernel(kernel_id)
        return bool(kernel and await kernel.is_alive())

    async def _drop_dead_spares(self) -> None:
        for spare in list(self._spares):
            if not await self.is_running(spare) and spare in self._spares:
                self._spares.remove(spare)
                await self.shutdown_kernel(spare, now=True)  # type: ignore[no-untyped-call]

    async def tidy(self, expected: int) -> None:
        """Take back the kernels that have died or lost their page, and get ready for `expected` pages in all."""
        now = time.monotonic()
        for tenancy in [tenancy for tenancy in self.tenancies if tenancy.heard < math.inf]:
            tenancy.heard = now if tenancy.sockets else tenancy.heard
            if now - tenancy.heard > FORSAKEN_SECONDS or not await self.is_running(tenancy.kernel_id):
                await self.end(tenancy)
        await self._drop_dead_spares()
        used = len(self.tenancies)
        wanted = min(max(_SPARES, 0 if can_fork() else expected - used), self.limit - used)
        # One at a time, and not while pages are opening.
        is_quiet = now - self._asked > _QUIET_SECONDS and all(it.heard < math.inf for it in self.tenancies)
        if len(self._spares) < wanted and is_quiet:
            self._asked = -math.inf if can_fork() else now
            self._spares.append(await self._started())
