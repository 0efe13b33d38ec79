"""The program that each page's kernel runs. It is ready for any page before it is given one."""

import importlib
import logging
import multiprocessing
import os
import sys
import threading
from pathlib import Path
from typing import Any

import ipywidgets
import zmq
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A kernel that is told to stop may close its sockets before it has flushed them."""
    return not (record.exc_info and getattr(record.exc_info[1], "errno", None) == zmq.ENOTSOCK)


class _Kernel(IPKernelApp):
    def init_control(self, context: Any) -> None:
        """Without subshells, whose thread costs every tap a detour and lets widget messages overtake each other."""
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None


def run(connection_file: str, parent: int) -> None:
    """It ends when the process `parent` does."""
    # Bind the log to the real standard error now. Once the kernel is up, sys.stderr goes to the pupil's page.
    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tornado.general").addFilter(_is_worth_logging)
    # Off Linux a kernel speaks TCP, but only within this computer.
    logging.getLogger("_Kernel").addFilter(lambda record: "TCP without encryption" not in record.getMessage())
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShellApp": {"ignore_cwd": True}})
    kernel = _Kernel.instance(
        config=config, connection_file=connection_file, parent_handle=parent, capture_fd_output=False
    )
    kernel.initialize([])  # type: ignore[no-untyped-call]
    # ipywidgets was imported before there was a kernel to tell.
    ipywidgets.register_comm_target()
    importlib.import_module("ipycanvas")
    kernel.start()  # type: ignore[no-untyped-call]


def run_forked(connection_file: str, log_file: str) -> None:
    os.setsid()
    if log_file:
        with Path(log_file).open("ab") as log:
            for stream in (1, 2):
                os.dup2(log.fileno(), stream)
    # Python's own `random` is reseeded by the fork.
    for name in {"numpy.random", "sympy.core.random"} & sys.modules.keys():
        sys.modules[name].seed()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    run(connection_file, os.getppid())


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


if __name__ == "__main__":
    importlib.import_module("kit.app.preloaded")
    run(sys.argv[1], int(os.environ["JPY_PARENT_PID"]))
