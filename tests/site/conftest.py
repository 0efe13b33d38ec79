from contextlib import ExitStack

import pytest

from tests.browser.visit import LAPTOP, Visit
from tests.site import hosted


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built from the installed wheel, without plans, and with one lesson of a teacher's. Don't change it."""
    return hosted.built(tmp_path_factory)


@pytest.fixture
def site(site_folder):
    with hosted.serving(site_folder) as served:
        yield served


@pytest.fixture
def child(browser, site):
    """Makes devices, each with storage of its own. Unless asked, they have no service worker, which copies the site."""
    with ExitStack() as closing:

        def new_device(size=LAPTOP, *, service_workers="block", **options):
            visit = Visit(browser, site.address, size, device=object(), service_workers=service_workers, **options)
            closing.callback(visit.page.context.close)
            return visit

        yield new_device
