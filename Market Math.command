#!/bin/sh
# On a Mac, double-click this to do what `python3 run.py` does.
cd "$(dirname "$0")" || exit 1

# Apple's own python3 is too old, and offers to install developer tools. So it is never tried.
for python in /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
  /opt/homebrew/bin/python3 /usr/local/bin/python3 "$(command -v python3)"; do
  if [ "$python" != /usr/bin/python3 ] && "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
    exec "$python" run.py "$@"
  fi
done
echo "Market Math needs Python 3.11 or newer. Install it from python.org, and double-click this file again."
exit 1
