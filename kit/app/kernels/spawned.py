"""Starts a kernel where it can't be forked: python -m kit.app.kernels.spawned CONNECTION_FILE"""

import os
import sys

from kit.app.kernels.preloading import kept_for_good, load_the_usual

if __name__ == "__main__":
    with kept_for_good():
        load_the_usual()
        from kit.app.kernels.process import prepared

        kernel = prepared(sys.argv[1], int(os.environ["JPY_PARENT_PID"]))
    kernel.start()  # type: ignore[no-untyped-call]
