"""A kernel's message can arrive between a page's leaving and the server's hearing of it."""

from types import SimpleNamespace

import pytest
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.websocket import WebSocketClosedError

from kit.app.adapter.websocket import PageConnection


class Closed(PageConnection):
    subprotocol = "v1.kernel.websocket.jupyter.org"
    multi_kernel_manager = SimpleNamespace(allow_tracebacks=False)

    def write_message(self, *_message, **_options):
        raise WebSocketClosedError


def test_it_is_dropped_where_jupyter_would_raise():
    connection = Closed(session=Session())
    stream = SimpleNamespace(channel="shell", closed=lambda: False)
    message = connection.session.serialize(connection.session.msg("comm_msg", {}))
    with pytest.raises(WebSocketClosedError):
        ZMQChannelsWebsocketConnection.handle_outgoing_message(connection, stream, message)
    connection.handle_outgoing_message(stream, message)
