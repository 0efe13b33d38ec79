"""`python -m kit.app` is the `marketmath` command."""

import sys

from kit.app.command import main

sys.exit(main())
