"""How the server starts kernels."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server import CallContext
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Unicode

from kit.app.access import Owner


class OwnPython(KernelSpecManager):
    """Every page runs in the Python that runs the server, whatever other kernels the machine has."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        # -P keeps the notebook's folder off the import path, and a pupil's page needs no history file.
        argv = [
            sys.executable,
            "-P",
            "-m",
            "kit.app.kernel",
            "-f",
            "{connection_file}",
            "--HistoryManager.enabled=False",
        ]
        return KernelSpec(argv=argv, display_name="Market Math", language="python")

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}


class OwnedKernels(AsyncMappingKernelManager):
    """Kernels that belong to the browser whose page started them, and write their complaints to the server's log."""

    log_file = Unicode().tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.owners: dict[str, Owner] = {}

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        owner: Owner = CallContext.get(CallContext.JUPYTER_HANDLER).owner
        with Path(self.log_file).open("ab") if self.log_file else nullcontext() as log:
            kernel_id: str = await super().start_kernel(stdout=log, stderr=log, **options)
        self.owners[kernel_id] = owner
        return kernel_id

    def remove_kernel(self, kernel_id: str) -> Any:
        self.owners.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
