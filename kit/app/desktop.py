"""What the Windows shortcuts run: one app for each data folder, with no terminal.

pythonw -m kit.app.desktop [--stop] [options of marketmath]
"""

import argparse
import ctypes
import io
import locale
import logging
import os
import sys
import time
from contextlib import ExitStack, redirect_stderr
from pathlib import Path

from kit.locales import _, page_language, speaking

_PATIENCE_SECONDS = 120
_ERROR_IN_FRONT = 0x10010
"""Windows' MB_ICONERROR and MB_SETFOREGROUND."""
_ANY_PROCESS = -1


def main(arguments: list[str]) -> int:
    with speaking(_computers_language()):
        said = io.StringIO()
        try:
            with redirect_stderr(said):
                _open(arguments)
        except SystemExit as refusal:
            if not refusal.code:
                return 0
            why = "\n".join([*said.getvalue().splitlines()[-1:], refusal.code if isinstance(refusal.code, str) else ""])
        except Exception as error:
            if logging.getLogger().handlers:
                logging.exception("Market Math could not start.")
            why = f"{type(error).__name__}: {error}\n\n" + _("If this happens again, install Market Math again.")
        else:
            return 0
        _show(_("Market Math could not start.") + "\n\n" + why.strip())
        return 1


def _open(arguments: list[str]) -> None:
    # Imported here, so that a damaged installation gets a message too.
    from filelock import FileLock, Timeout

    from kit.app import command
    from kit.app.desktop_requests import DesktopRequest, requesting
    from kit.classroom.hosting.site import usual_data_folder

    parser = argparse.ArgumentParser(prog="marketmath", add_help=False, allow_abbrev=False)
    parser.add_argument("--data", type=Path, default=usual_data_folder())
    parser.add_argument("--classroom", action="store_true")
    parser.add_argument("--stop", action="store_true")
    options, _others = parser.parse_known_args(arguments)
    data = options.data.expanduser()
    request = (
        DesktopRequest.STOP if options.stop else DesktopRequest.CLASSROOM if options.classroom else DesktopRequest.HOME
    )
    # Our own widgets' scripts come before any that another Jupyter has left in the user's folders.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if sys.platform == "win32":
        # Or a browser that the running app opens would stay behind other windows.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)

    deadline = time.monotonic() + _PATIENCE_SECONDS
    with ExitStack() as stack:
        with command.writing_to(data):
            unanswered = stack.enter_context(requesting(data, request))
        while unanswered.exists():
            try:
                stack.enter_context(FileLock(data / "running.lock", timeout=0.2))
            except Timeout:
                if time.monotonic() > deadline:
                    raise SystemExit(_("It is running already, but doesn't answer. Restart the computer.")) from None
            else:
                if request is not DesktopRequest.STOP:
                    command.main(arguments, has_terminal=False)
                return


def _computers_language() -> str:
    if sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:
        name = ""
    return page_language("", name.replace("_", "-"))


def _show(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Market Math", _ERROR_IN_FRONT)
    else:
        print(message, file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
