"""The key that seals the places which browsers keep."""

import os
from contextlib import suppress
from pathlib import Path

from cryptography.fernet import Fernet


def key_in(folder: Path) -> str:
    """Kept in `folder`, so that games outlive a restart. Where that can't be written, they last until the next."""
    path = folder.expanduser() / "places.key"
    with suppress(OSError, ValueError):
        Fernet(key := path.read_text(encoding="ascii"))
        return key
    key = Fernet.generate_key().decode()
    with suppress(OSError), os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(key)
    return key
