"""How this server was started. Its kernels, such as the teacher's desk, read the same from their environment."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

_VARIABLE = "MARKETMATH_SITE"


def usual_data_folder() -> Path:
    return user_data_path("marketmath", appauthor=False)


@dataclass(frozen=True)
class Site:
    data: Path = field(default_factory=usual_data_folder)
    own_lessons: Path | None = None
    port: int = 0
    is_classroom: bool = False

    def pass_on(self) -> None:
        os.environ[_VARIABLE] = json.dumps([self.data, self.own_lessons, self.port, self.is_classroom], default=str)

    @classmethod
    def passed_on(cls) -> "Site":
        if _VARIABLE not in os.environ:
            return cls()
        data, own_lessons, port, is_classroom = json.loads(os.environ[_VARIABLE])
        return cls(Path(data), own_lessons and Path(own_lessons), port, is_classroom)
