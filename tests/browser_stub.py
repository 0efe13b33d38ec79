"""A program to name as the browser. It only notes each address that it is given."""

import time
from urllib.parse import urlsplit

from tests.client import Client


def eventually(check, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.1)
    return found


class BrowserStub:
    def __init__(self, folder):
        self.program, self._notes, self._read = folder / "browser", folder / "opened", 0
        self._notes.touch()
        self.program.write_text(f'#!/bin/sh\necho "$1" >> "{self._notes}"\n')
        self.program.chmod(0o755)

    @property
    def unread(self):
        return self._notes.read_text().splitlines()[self._read :]

    def next_address(self):
        address = eventually(lambda: self.unread)[0]
        self._read += 1
        return address

    def follow(self, address=None):
        """A new browser that has gone to `address`, or to the next that is opened."""
        address = address or self.next_address()
        client = Client(f"http://{urlsplit(address).netloc}")
        assert client.get(address.removeprefix(client.address))[0] == 200
        return client
