import os
from contextlib import ExitStack

import pytest
from filelock import FileLock

from tests.browser.conftest import chromium, visit  # noqa: F401
from tests.deploy.image import Image
from tests.harness.caddy import Caddy


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    """The Dockerfile's installation, made once for all of pytest's workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "image"
    folder.mkdir(exist_ok=True)
    image = Image(folder)
    with FileLock(folder / "lock"):
        if not (folder / "built").exists():
            image.build()
            (folder / "built").touch()
    return image


@pytest.fixture
def start_caddy(tmp_path):
    """Starts Caddy, with the arguments of `Caddy` after its folder."""
    with ExitStack() as stack:
        yield lambda *servers, **options: stack.enter_context(Caddy(tmp_path, *servers, **options))
