"""The program that each page's kernel runs. It is ready for any page before it is given one."""

import importlib
import logging
import multiprocessing
import os
import sys
import threading
import traceback

import ipywidgets
import zmq
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from kit.app.adapter.kernel import OneShellKernel


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A kernel that is told to stop may close its sockets before it has flushed them."""
    return not (record.exc_info and getattr(record.exc_info[1], "errno", None) == zmq.ENOTSOCK)


def prepared(connection_file: str, parent: int) -> IPKernelApp:
    """A kernel to start. It ends when the process `parent` does."""
    # Bind the log to the real standard error now. Once the kernel is up, sys.stderr goes to the pupil's page.
    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tornado.general").addFilter(_is_worth_logging)
    # Off Linux a kernel speaks TCP, but only within this computer.
    logging.getLogger(OneShellKernel.__name__).addFilter(
        lambda record: "TCP without encryption" not in record.getMessage()
    )
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShellApp": {"ignore_cwd": True}})
    kernel = OneShellKernel.instance(
        config=config, connection_file=connection_file, parent_handle=parent, capture_fd_output=False
    )
    kernel.initialize([])  # type: ignore[no-untyped-call]
    # ipywidgets was imported before there was a kernel to tell.
    ipywidgets.register_comm_target()
    importlib.import_module("ipycanvas")
    return kernel


def run_forked(connection_file: str) -> None:
    # Python's own `random` is reseeded by the fork.
    for name in {"numpy.random", "sympy.core.random"} & sys.modules.keys():
        sys.modules[name].seed()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        kernel = prepared(connection_file, os.getppid())
    except Exception:  # noqa: BLE001 - multiprocessing would print it to sys.stderr, which no page is there to read.
        traceback.print_exc(file=sys.__stderr__)
        os._exit(1)
    kernel.start()  # type: ignore[no-untyped-call]


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
