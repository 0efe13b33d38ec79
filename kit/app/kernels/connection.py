"""What may pass between a page and its kernel, how large and how fast, and how the page takes its leave."""

import asyncio
import time
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError

MAX_MESSAGE = 600_000
"""Bytes: room for a saved game, or a place."""
MAX_TEACHERS_MESSAGE = 2_000_000
MESSAGES_A_SECOND = 50
BURST = 200
_BYTES_AS_A_MESSAGE = 10_000
_MAX_SOCKETS = 3
_MAX_PARTS = 16
_BREACH = 1008


class PageConnection(ZMQChannelsWebsocketConnection):
    """It replaces Voilà's filter of outgoing code, which loops for ever on a client of the older protocol."""

    def create_stream(self) -> None:
        """Widgets need neither the control channel nor stdin, and on Windows sockets are scarce."""
        for channel in ("iopub", "shell"):
            connect = getattr(self.kernel_manager, f"connect_{channel}")
            self.channels[channel] = stream = connect(identity=self.session.bsession)
            stream.channel = channel

    def handle_incoming_message(self, incoming_msg: Any) -> None:
        try:
            # Jupyter would believe any count of parts, and make a list of that length.
            if self._parts_of(incoming_msg) > _MAX_PARTS:
                raise ValueError
            super().handle_incoming_message(incoming_msg)
        except Exception:  # noqa: BLE001 - a page can send anything.
            self.log.warning("A page sent a message that can't be read, and was cut off.")
            self.websocket_handler.close(_BREACH)

    def _parts_of(self, message: str | bytes) -> int:
        if self.subprotocol:
            return int.from_bytes(message[:8], "little")  # type: ignore[arg-type]
        return int.from_bytes(message[:4]) if isinstance(message, bytes) else 1

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        """A page that connects while its notebook still runs would be sent each cell's code, answers and all."""
        _signature, header, *_rest = self.session.feed_identities(outgoing_msg)[1]
        if self.session.unpack(header)["msg_type"] != "execute_input":
            super().handle_outgoing_message(stream, outgoing_msg)


class PageSocket(KernelWebsocketHandler):
    """A page that sends too much is simply read more slowly, so nothing is dropped."""

    _paid_until = 0.0
    connection: Any = None

    async def pre_get(self) -> None:
        kernels: Any = self.kernel_manager
        self._lease = kernels.lease_of(self.kernel_id)
        if not self.check_origin():
            raise HTTPError(403)
        await super().pre_get()  # type: ignore[no-untyped-call]

    def get_websocket_protocol(self) -> Any:
        """Jupyter sends the pings. Tornado would too, taking Jupyter's milliseconds for seconds, and warn of them."""
        protocol: Any = super().get_websocket_protocol()
        if protocol:
            protocol.params.ping_interval = protocol.params.ping_timeout = None
        return protocol

    @property
    def max_message_size(self) -> int:
        return MAX_TEACHERS_MESSAGE if self._lease.is_for_teacher else MAX_MESSAGE

    async def open(self, kernel_id: str) -> None:
        # The oldest is likeliest to be one whose Wi-Fi has gone.
        for stale in list(self._lease.sockets)[: 1 - _MAX_SOCKETS]:
            stale.close()
        self._lease.sockets.append(self)
        # A reply is several small messages, and TCP would hold each back for 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    async def on_message(self, ws_message: str | bytes) -> None:
        now, cost = time.monotonic(), (1 + len(ws_message) / _BYTES_AS_A_MESSAGE) / MESSAGES_A_SECOND
        self._paid_until = max(self._paid_until, now - BURST / MESSAGES_A_SECOND) + cost
        if self._paid_until > now:
            await asyncio.sleep(self._paid_until - now)
        if self.connection:
            super().on_message(ws_message)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        if not self.connection:
            return
        if self in self._lease.sockets:
            self._lease.sockets.remove(self)
        super().on_close()  # type: ignore[no-untyped-call]


class ShutdownHandler(APIHandler):
    """In place of Voilà's own, which would stop anybody's kernel."""

    auth_resource = "kernels"

    @authorized
    async def post(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        await kernels.end(kernels.lease_of(kernel_id))
        self.set_status(204)
