"""JupyterHub for a school: each teacher who signs in gets a Market Math of their own. See docs/hosts/hosting.md."""

import shutil
import sys
from pathlib import Path

c = get_config()  # noqa: F821

# The address at which browsers reach the Hub. Each teacher's app answers to this name, and puts it in its QR code.
c.JupyterHub.public_url = "https://maths.school.example/"
# A proxy that ends TLS stands in front, on this computer.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# By default teachers are this computer's own users, and each one's records are in their home folder.
c.Authenticator.allowed_users = set()

c.Spawner.cmd = [shutil.which("marketmath", path=Path(sys.executable).parent) or "marketmath"]
c.Spawner.args = ["--classroom", "--max-kernels=60"]
c.Spawner.http_timeout = 90
c.JupyterHub.default_url = lambda handler: f"{handler.hub.base_url}user-redirect/teacher"
