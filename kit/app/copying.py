"""`marketmath copy`: notebooks and lessons to edit."""

from pathlib import Path

from kit.course.lessons import ROOT

_STARTER = ROOT / "notebooks" / "my-lesson.ipynb"
_FOR_THE_APP = ("play-together", "sent-work", "teachers-desk")


def copy_to(folder: Path) -> tuple[int, int]:
    """Copy every notebook that `folder` lacks. Returns how many were copied, and how many were there already."""
    sources = sorted(path for kind in ("notebooks", "lessons") for path in (ROOT / kind).glob("*.ipynb"))
    sources, copied = [path for path in sources if path.stem not in _FOR_THE_APP], 0
    for source in sources:
        target = folder / ("lessons" if source == _STARTER else source.parent.name) / source.name
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = target.open("xb")
        except FileExistsError:
            continue
        try:
            with file:
                file.write(source.read_bytes())
        except OSError:
            # Half a notebook would be taken for the teacher's own next time, and never mended.
            target.unlink()
            raise
        copied += 1
    return copied, len(sources) - copied
