"""Runs the real `marketmath` command for a test."""

import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

COMMAND = [sys.executable, "-m", "kit.app"]


class Server:
    def __init__(self, process, data):
        self.process = process
        self.data = data
        self.said = ""
        for line in process.stdout:
            self.said += line
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.address, self.port = found[0], int(found[1])
                return
        raise AssertionError(f"The server did not start:\n{self.said}")

    def get(self, path, **headers):
        """The status and text of a page."""
        try:
            response = build_opener(ProxyHandler({})).open(Request(self.address + path, headers=headers), timeout=90)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode(errors="replace")

    @property
    def log(self):
        return (self.data / "marketmath.log").read_text(encoding="utf-8")


@contextmanager
def serving(data, options=("--no-browser", "--port", "0"), command=COMMAND, **popen):
    arguments = [*command, "--data", str(data), *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **popen) as process:
        try:
            yield Server(process, data)
        finally:
            process.terminate()
            process.wait(30)
