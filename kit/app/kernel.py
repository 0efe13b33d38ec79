"""The program that each page's kernel runs."""

import logging
import sys

from ipykernel.kernelapp import IPKernelApp

if __name__ == "__main__":
    # Bind the log to the real standard error now. Once the kernel is up, sys.stderr goes to the pupil's page.
    logging.basicConfig(stream=sys.stderr, format="%(asctime)s %(levelname)s %(message)s")
    IPKernelApp.launch_instance(capture_fd_output=False)
