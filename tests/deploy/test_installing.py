"""Every way to install Kaadi ends in a server that plays, outside this checkout."""

import os
import re
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.deploy.image import pinned, stages, succeed
from tests.harness.needs import ROOT, missing, program
from tests.harness.party import Party
from tests.harness.server import Server
from tests.harness.waiting import PATIENCE, until


@pytest.fixture
def git():
    """Git sees only what is committed."""
    if not (ROOT / ".git").exists():
        missing("The project's history", "Run the tests in a clone.")
    return program("git", how="Install git.")


def plays_a_match(server):
    files = re.findall(r'(?:src|href)="(/static/[^"]+)"', server.http.get("/").text)
    assert {Path(file).suffix for file in files} >= {".js", ".css"}
    assert {server.http.get(file).status_code for file in files} == {200}
    # The hard bot plays from a process of its own, which has to find the package too.
    party = Party(server, people=1, bots=["hard"], rules={"rounds": 1})
    totals = party.finish()["totals"]
    assert server.query("SELECT points FROM scores ORDER BY seat") == [*zip(totals)]


def folders_of(python, cwd):
    code = "from app.platform.paths import *; print(STATIC, MIGRATIONS, sep='\\n')"
    return [Path(line) for line in succeed([python, "-c", code], cwd=cwd).splitlines()]


def test_the_image_plays_from_a_wheel_with_no_setting(image):
    for folder in folders_of(image.root / "opt/kaadi/bin/python", image.workdir):
        assert folder.is_relative_to(image.root)

    with image.server("") as server:
        [file] = image.workdir.rglob("*.sqlite3")
        server.database_url = f"sqlite:///{file}"
        plays_a_match(server)
        assert image.is_healthy(server.port)
        assert server.stop() == 0
        assert not image.is_healthy(server.port)


@pytest.mark.slow
def test_the_image_holds_the_pinned_versions_and_no_tools(image):
    pip = image.root / "opt/kaadi/bin/pip"
    frozen = succeed([pip, "freeze", "--exclude", "kaadi"]).lower().replace("_", "-")
    assert {"fastapi", "asyncpg"} < {line.partition("==")[0] for line in frozen.split()}
    assert set(frozen.split()) <= set(pinned())
    assert not (image.root / "build").exists()


def test_the_image_does_not_run_as_root():
    last = dict(stages()[-1])
    assert int(last["USER"]) > 0
    assert f"useradd --uid {last['USER']} " in last["RUN"]


@pytest.mark.slow
def test_an_install_from_git_plays(git, pip_env, tmp_path, sqlite_url):
    venv = tmp_path / "venv"
    succeed([sys.executable, "-m", "venv", "--without-pip", venv])
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    # Constraints install nothing: they only keep a dependency's next release out of the test.
    wanted = [f"git+{ROOT.as_uri()}", "--constraint", ROOT / "requirements/run.txt"]
    succeed([*pip, "install", *wanted], cwd=tmp_path, env=os.environ | pip_env)

    command = [venv / "bin/kaadi", "serve"]
    with Server(sqlite_url, command=command, env=pip_env, cwd=tmp_path) as server:
        plays_a_match(server)


@pytest.mark.slow
def test_the_run_script_serves_a_fresh_clone_from_its_own_folders(git, pip_env, tmp_path):
    clone = tmp_path / "a clone"
    succeed([git, "clone", "--quiet", ROOT, clone])
    server = Server(
        "sqlite:///here.sqlite3", command=[clone / "scripts/run"], env=pip_env, cwd=tmp_path
    )

    def has_started():
        return f"Kaadi is at {server.url}\n" in server.log or server.process.poll() is not None

    with ExitStack() as stack:
        stack.push(server.start(wait=False))
        until(has_started, "the installation", 7 * PATIENCE)
        # A relative path starts where the command was typed.
        server.database_url = f"sqlite:///{tmp_path}/here.sqlite3"
        plays_a_match(server)
        assert server.stop() == 0
        server.forget_log()
        server.start()
        assert "Installing" not in server.log
    assert folders_of(clone / ".venv/bin/python", tmp_path) == [
        clone / "static",
        clone / "migrations",
    ]
