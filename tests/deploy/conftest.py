import os
from contextlib import ExitStack
from importlib.metadata import distributions

import pytest
from filelock import FileLock
from packaging.utils import canonicalize_name

from tests.browser.elsewhere import chromium, visit  # noqa: F401
from tests.deploy.image import Image, pinned
from tests.harness.caddy import Caddy


@pytest.fixture(scope="session")
def pip_env(pytestconfig, tmp_path_factory):
    """Makes an installation quick. Except under --slow, it borrows a server's dependencies."""
    # Only the part that is imported is compiled, and it is kept whatever the machine's setting.
    env = {"PIP_COMPILE": "0", "PYTHONDONTWRITEBYTECODE": "", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    if pytestconfig.option.slow:
        return env
    # No development tool is lent, so a package that is missing from the pins still fails a test.
    wanted = {line.partition("==")[0] for line in pinned()}
    entries = {
        package.locate_file(file.parts[0])
        for package in distributions()
        if canonicalize_name(package.name) in wanted
        for file in package.files
        if file.parts[0] not in ("..", "__pycache__")
    }
    lent = tmp_path_factory.mktemp("dependencies")
    for entry in entries:
        (lent / entry.name).symlink_to(entry)
    return env | {"PYTHONPATH": str(lent)}


@pytest.fixture(scope="session")
def image(pip_env, tmp_path_factory):
    """The Dockerfile's installation, made once for all of pytest's workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "image"
    folder.mkdir(exist_ok=True)
    image = Image(folder, pip_env)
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
