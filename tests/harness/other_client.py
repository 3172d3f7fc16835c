"""A server whose static/ folder is a copy that a test can change, as a deploy would."""

import shutil
import sys

from app.platform.paths import STATIC


def copy_of_client(folder, prelude="pass"):
    """The copy, and the `command` of a `Server` that serves it after running `prelude`."""
    static = shutil.copytree(STATIC, folder / "static")
    program = (
        f"from app.platform import paths; paths.STATIC = paths.Path({str(static)!r});"
        f"{prelude}; from app.cli import cli; cli()"
    )
    return static, (sys.executable, "-c", program, "serve")
