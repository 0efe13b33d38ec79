#!/bin/sh
# On a Mac, double-click this to do what `python3 run.py --classroom` does.
exec sh "$(dirname "$0")/Market Math.command" --classroom "$@"
