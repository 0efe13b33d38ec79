"""The program that each page's kernel runs."""

import logging
import sys

import zmq
from ipykernel.kernelapp import IPKernelApp


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A kernel that is told to stop may close its sockets before it has flushed them."""
    return not (record.exc_info and getattr(record.exc_info[1], "errno", None) == zmq.ENOTSOCK)


if __name__ == "__main__":
    # Bind the log to the real standard error now. Once the kernel is up, sys.stderr goes to the pupil's page.
    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tornado.general").addFilter(_is_worth_logging)
    IPKernelApp.launch_instance(capture_fd_output=False)
