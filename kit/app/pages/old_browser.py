"""The page to which old-browser.js sends a browser that can't run the others."""

import math

from kit.app.pages.base import Page
from kit.locales import _, speaking


class OldBrowser(Page):
    async def get(self) -> None:
        # The page that it has just left may have been given a kernel, and ran no script that would give it back.
        device, kernels = self.current_user.username, self.kernel_manager
        for lease in [it for it in kernels.leases if it.device == device and not it.sockets]:
            if lease.heard < math.inf:  # One that is still being made ends when its request does.
                await kernels.end(lease)
        with speaking(self.language):
            self.show("old-browser.html", _("This browser is too old for Market Math."))
