"""Who is asking, and what they may do: Jupyter Server's identity and authorisation hooks."""

import math
import re
import secrets
import time
from dataclasses import dataclass
from typing import Any

from jupyter_server.auth import Authorizer, IdentityProvider, User
from tornado.web import RequestHandler
from traitlets import Dict, Unicode

from kit.classroom.hosting.signing import signed

TEACHERS = "teacher"
"""The resource that stands for the desk, plans, keys and records."""
_DEVICE_COOKIE = "marketmath-device"
_TICKET_SECONDS = 120


@dataclass
class Visitor(User):
    """A browser. Its `username` is a hash of its cookie, which is all that the records keep of a device."""

    is_teacher: bool = False


class DeviceIdentity(IdentityProvider):
    """Tells devices apart by a random cookie, and the teacher's by a signed one."""

    secret = Unicode().tag(config=True)
    _tickets = Dict(help="When each runs out.")

    @property
    def _teacher_cookie(self) -> str:
        # Cookies are shared between ports, and two servers may have two secrets.
        return f"marketmath-teacher-{signed(self.secret, 'cookie')[:6]}"

    def get_user(self, handler: RequestHandler) -> Visitor:
        if not re.fullmatch(r"[0-9a-f]{32}", token := handler.get_cookie(_DEVICE_COOKIE) or ""):
            token = secrets.token_hex(16)
            self.set_cookie(handler, _DEVICE_COOKIE, token, expires_days=365)
        device = signed("device", token)
        return Visitor(device, is_teacher=handler.get_signed_cookie(self._teacher_cookie) == device.encode())

    def new_ticket(self) -> str:
        """It lets the browser that we open in, once, so that the secret is in no address and no history."""
        ticket = secrets.token_hex(16)
        self._tickets[ticket] = time.monotonic() + _TICKET_SECONDS
        return ticket

    def use_ticket(self, ticket: str) -> bool:
        ends: float = self._tickets.pop(ticket, -math.inf)
        return time.monotonic() < ends

    def sign_in(self, handler: RequestHandler) -> None:
        """For this device only, until the browser is closed."""
        name = self._teacher_cookie
        self.set_cookie(handler, name, handler.create_signed_value(name, handler.current_user.username).decode())

    def sign_in_address(self, handler: RequestHandler) -> str | None:
        """Where a teacher signs in, if it is not here, with the secret."""
        return None

    def sign_out(self, handler: RequestHandler) -> str:
        """Returns where to go next."""
        handler.clear_cookie(self._teacher_cookie, path=handler.settings["base_url"])
        return f"{handler.settings['base_url']}teacher"

    def set_cookie(self, handler: RequestHandler, name: str, value: str, **more: Any) -> None:
        more |= {"path": handler.settings["base_url"], "secure": handler.request.protocol == "https"}
        handler.set_cookie(name, value, httponly=True, samesite="Lax", **more)

    def get_handlers(self) -> list[Any]:
        return []


class DeviceAuthorizer(Authorizer):
    """Lets a device use its own kernels, and the teacher her pages. Whatever is not named here is refused."""

    def is_authorized(self, handler: Any, user: User, action: str, resource: str) -> bool:
        assert isinstance(user, Visitor)
        if resource == "kernels":
            kernel_id = next(iter([*handler.path_args, *handler.path_kwargs.values()]), None)
            held = handler.kernel_manager.lease_of(kernel_id)
            return held is not None and held.device == user.username and (user.is_teacher or not held.is_for_teacher)
        return resource == TEACHERS and user.is_teacher
