"""Keeps a screen's place on the device. With no server there is no secret to seal it with, so it is only packed."""

import base64
import zlib

from kit.screens.progress.notes import NoteTaker

_VERSION = "1:"
_MAX_PACKED, _MAX_JOURNAL = 500_000, 5_000_000


class DeviceStore(NoteTaker):
    def load(self, in_tab: str | None) -> str:
        """What is damaged, or from a later version, is passed over."""
        self.is_keeping = in_tab is not None
        if not in_tab or not in_tab.startswith(_VERSION):
            return ""
        unpacker = zlib.decompressobj()
        try:
            journal = unpacker.decompress(base64.b64decode(in_tab[len(_VERSION) : _MAX_PACKED]), _MAX_JOURNAL)
            return journal.decode() if unpacker.eof else ""
        except (ValueError, zlib.error):
            return ""

    def for_tab(self, journal: str) -> str:
        return _VERSION + base64.b64encode(zlib.compress(journal.encode())).decode()
