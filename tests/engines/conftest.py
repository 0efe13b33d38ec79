from contextlib import ExitStack

import pytest

from tests.engines import drivers
from tests.engines.visit import Visit
from tests.site import hosted


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return hosted.built(tmp_path_factory)


@pytest.fixture(params=[drivers.webkit, drivers.firefox])
def device(request, tmp_path):
    """Starts browsers, each with cookies of its own. Each one's last screen is photographed, pass or fail."""
    with ExitStack() as closing:
        visits = []

        def new_device(name, server, size, *, moving=False):
            folder = tmp_path / f"{request.param.__name__}-{name}"
            folder.mkdir()
            driver = closing.enter_context(request.param(folder, size, moving=moving))
            visits.append(Visit(driver, folder.name, server.address))
            return visits[-1]

        yield new_device
        for visit in visits:
            visit.photograph("last")
            visit.driver.get("about:blank")
