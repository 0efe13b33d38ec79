"""The server on Windows' event loop, with a select() that refuses what Windows' would."""

import socket
import sys
from contextlib import ExitStack

import pytest

from tests.client import Client
from tests.kernel_page import KernelPage, connect
from tests.serving import eventually, serving

GAME = "/play/marrakech"
LIKE_WINDOWS = """
import asyncio, pathlib, select, selectors, sys
from kit.app import command, event_loop

def limited(*lists_and_timeout, real=select.select):
    if max(map(len, lists_and_timeout[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(*lists_and_timeout)

def counting_loop():
    def count():
        with pathlib.Path(sys.argv[2], "watched").open("a") as file:
            print(len(loop._selector.get_map()), file=file)
        loop.call_later(0.1, count)
    loop = event_loop.windows_loop()
    loop.call_soon(count)
    return loop

select.select = limited
selectors.SelectSelector._select = staticmethod(limited)
asyncio.Runner = lambda loop_factory, real=asyncio.Runner: real(loop_factory=counting_loop)
command.main()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs more open files than others allow.")


def test_a_page_holds_four_sockets_and_pages_work_past_the_limit(tmp_path):
    def watched():
        return int((tmp_path / "watched").read_text().split()[-1])

    options = ["--no-browser", "--port", "0", "--max-kernels", "4"]
    with serving(tmp_path, options, [sys.executable, "-c", LIKE_WINDOWS]) as server, ExitStack() as idle:
        clients = [Client(server.address) for _device in range(4)]
        pages = [KernelPage(client, GAME) for client in clients]
        # Beside the listening socket, and the loop's own.
        eventually(lambda: watched() == 2 + 4 * len(pages))

        for _connection in range(550):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        eventually(lambda: watched() > 512)
        late = Client(server.address)
        assert "The market is full" in late.get(GAME)[1]
        assert "Go left" in pages[0].press("Just me").controls
        # This connection is in the second batch.
        pages[1].socket = connect(clients[1], pages[1].kernel_id)
        assert "Go left" in pages[1].press("Just me").controls
    assert "Traceback" not in server.log
