"""The server's two secrets: the key that seals and signs, and the teacher's secret."""

import hmac
import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cryptography.fernet import Fernet

from kit.core.arguments import plain

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None can be taken for another."""


def key_in(folder: Path) -> str:
    return _kept(folder / "places.key", r"[\w-]{43}=", lambda: Fernet.generate_key().decode())


def secret_in(folder: Path) -> str:
    def fresh() -> str:
        return "-".join("".join(secrets.choice(_LETTERS) for _letter in range(4)) for _group in range(3))

    return _kept(folder / "teacher.secret", r"[a-z2-9]{4}(-[a-z2-9]{4}){2}", fresh)


def _kept(path: Path, form: str, fresh: Callable[[], str]) -> str:
    """Kept in a file, so that it outlives a restart. Where that can't be written, it lasts until the next."""
    with suppress(OSError, ValueError):
        if re.fullmatch(form, text := path.read_text(encoding="ascii").strip()):
            return text
    text = fresh()
    with suppress(OSError), os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
    return text


def is_same(typed: str, secret: str) -> bool:
    """Whatever its capitals, spaces and dashes."""
    one, other = (re.sub(r"[\s-]", "", plain(text[:200])).lower().encode(errors="replace") for text in (typed, secret))
    return hmac.compare_digest(one, other)
