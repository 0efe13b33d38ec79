"""Importing this does all that every kernel would otherwise do for itself. It starts no thread and opens no socket."""

import gc
import importlib
import pkgutil

from kit import exercises
from kit.games import amart, marrakech
from kit.locales import _, languages, speaking

_MODULES = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.magics",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "PIL.Image",
    "ipykernel.comm",
    "ipykernel.debugger",
    "ipykernel.kernelapp",
    "numpy",
    "kit.app.kernel",
    "kit.widgets.together",
)

for name in _MODULES:
    importlib.import_module(name)
for module in pkgutil.iter_modules(importlib.import_module("kit.activities").__path__):
    importlib.import_module(f"kit.activities.{module.name}")
for game in (amart, marrakech):
    game.Game.bots()
for language in languages():
    with speaking(language):
        _("Market Math")
with speaking("en"):
    for skill in exercises.skills():
        exercise = exercises.make(skill, 1, 0)
        exercise.check(exercise.solution)

# Or each forked kernel's collector would write to every object, and so get a copy of its page of memory.
gc.collect()
gc.freeze()
