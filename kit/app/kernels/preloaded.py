"""Preloads everything. The parent of forked kernels imports this, so that they need not."""

from contextlib import suppress

from kit.app.kernels.preloading import kept_for_good, load_everything

# A kernel that needs what failed here will meet the same error, and can have it reported.
with kept_for_good(), suppress(Exception):
    load_everything()
