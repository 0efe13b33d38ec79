"""The page that lists the licences of what a site carries."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from kit.locales import _
from kit.site.pages.frame import File, Frame

FOLDER = "licences/"
"""Among the assets."""


def page(frame: Frame, assets: Mapping[str, bytes]) -> File:
    found = {PurePosixPath(path).stem: path for path in sorted(assets, key=str.lower) if path.startswith(FOLDER)}
    return frame.page("licences", "licences.html", _("Licences"), licences=found)
