"""ipykernel's application, without its subshells."""

from typing import Any

from ipykernel.kernelapp import IPKernelApp


class OneShellKernel(IPKernelApp):
    def init_control(self, context: Any) -> None:
        """The subshells' thread costs every tap a detour, and lets widget messages overtake each other."""
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None
