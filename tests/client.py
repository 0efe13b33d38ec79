"""A browser without a screen: it keeps its cookies, and posts forms."""

import html
import json
import re
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener


class Client:
    def __init__(self, address):
        self.address = address
        self.jar = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.jar}

    def send(self, path, body=None, method=None, **headers):
        """The status and the bytes that come back, after any redirect."""
        try:
            self.response = self.opener.open(Request(self.address + path, body, headers, method=method), timeout=90)
        except HTTPError as error:
            self.response = error
        with self.response as response:
            self.path = response.url.removeprefix(self.address)
            return response.status, response.read()

    def get(self, path, **headers):
        status, body = self.send(path, **headers)
        return status, body.decode(errors="replace")

    def post(self, path, headers=(), **fields):
        if "_xsrf" not in self.cookies:
            self.get("/nowhere")
        status, body = self.send(path, urlencode({"_xsrf": self.cookies["_xsrf"], **fields}).encode(), **dict(headers))
        return status, html.unescape(body.decode())

    def sign_in(self, secret):
        assert self.post("/teacher/sign-in", secret=secret, onwards="/teacher/plans")[0] == 200
        return self

    def join(self, code, name):
        """Type the code, and tap the name. Returns the page that follows."""
        names = self.post("/join", code=code)[1]
        return self.post(self.path, pupil=re.search(rf'value="(\d+)"><bdi>{re.escape(name)}<', names)[1])[1]

    def orders(self, **where):
        return json.loads(self.post("/join/here", **where)[1])["orders"]
