"""How this server was started. Its kernels, such as the teacher's desk, read the same from their environment."""

import json
import os
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

_VARIABLE = "MARKETMATH_SITE"


def usual_data_folder() -> Path:
    return user_data_path("marketmath", appauthor=False)


def hub_address() -> str | None:
    """Where JupyterHub wants this server to listen, if it was the Hub that started it."""
    return os.environ.get("JUPYTERHUB_SERVICE_URL")


@dataclass(frozen=True)
class Site:
    data: Path = field(default_factory=usual_data_folder)
    own_lessons: Path | None = None
    port: int = 0
    is_classroom: bool = False
    public_url: str = ""
    """Where browsers find it, if that is at a proxy. Under a Hub it may be only a path."""
    max_kernels: int = 0
    has_terminal: bool = True
    """Not if a Windows shortcut started it."""

    @property
    def root(self) -> str:
        """The path that all its addresses begin with."""
        return urlsplit(self.public_url).path.rstrip("/") + "/"

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach it."""
        return not (self.is_classroom or self.public_url)

    def pass_on(self) -> None:
        os.environ[_VARIABLE] = json.dumps(asdict(self), default=str)

    @classmethod
    def passed_on(cls) -> "Site":
        site = cls(**json.loads(os.environ.get(_VARIABLE, "{}")))
        return replace(site, data=Path(site.data), own_lessons=site.own_lessons and Path(site.own_lessons))
