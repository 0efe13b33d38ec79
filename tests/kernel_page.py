"""A real page with no browser: it is fetched from the server, and speaks to its kernel over a real connection."""

import json
import re
import uuid

import websocket

from tests.stand_in import StandIn


def connect(client, kernel_id, **options):
    cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    address = f"{client.address.replace('http', 'ws')}/api/kernels/{kernel_id}/channels?session_id={uuid.uuid4()}"
    return websocket.create_connection(address, 60, cookie=cookie, http_no_proxy=["*"], **options)


class KernelPage(StandIn):
    def __init__(self, client, path, screen=0):
        status, self.html = client.get(path)
        assert status == 200
        self.kernel_id = re.search(r'"kernelId": "([^"]+)"', self.html)[1]
        self.model = re.findall(r'"model_id": "(\w+)"', self.html)[screen]
        self.socket, self.views = connect(client, self.kernel_id), []
        self.send(type="hello", narrow=False, calm=True, kept="")

    def post(self, kind, content, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content, "channel": channel}
        self.socket.send(json.dumps(message))

    def start(self, **message):
        self.post("comm_msg", {"comm_id": self.model, "data": {"method": "custom", "content": message}})

    def send(self, **message):
        """Returns when the view has come."""
        self.start(**message)
        while True:
            if not (frame := self.socket.recv()):
                raise ConnectionError("The server has closed the connection.")
            if isinstance(frame, str):
                content = json.loads(frame)["content"]
                if content.get("comm_id") == self.model and content["data"]["method"] == "custom":
                    self.views.append(content["data"]["content"])
                    return
