"""Keeps what is slow to fetch or to make, in the user's cache folder."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress

from platformdirs import user_cache_path

_KEPT_OF_A_KIND = 4


def key_of(files: Mapping[str, bytes]) -> str:
    digests = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(ascii(digests).encode()).hexdigest()[:20]


def kept(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this `key`. A cache that is damaged, or can't be written, costs only time."""
    path = user_cache_path("marketmath", appauthor=False) / "site" / f"{kind}-{key}"
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(data := stored[32:]).digest() == stored[:32]:
            return data
    data = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"draft-{os.getpid()}-{kind}")
        draft.write_bytes(hashlib.sha256(data).digest() + data)
        draft.replace(path)
        for old in sorted(path.parent.glob(f"{kind}-*"), key=lambda it: it.stat().st_mtime)[:-_KEPT_OF_A_KIND]:
            old.unlink()
    return data
