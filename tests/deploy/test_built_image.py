"""Builds the real image and plays against it, with no Docker engine and no image registry."""

import json
import os
import ssl
from pathlib import Path

import psutil
import pytest

from tests.deploy.image import succeed
from tests.harness.needs import ROOT, missing, program
from tests.harness.party import Party
from tests.harness.server import Server

BASE = (ROOT / "Dockerfile").read_text().split()[1]
# What the real base image has and a bare Debian lacks.
PACKAGES = "python3-venv,python-is-python3,passwd"


@pytest.fixture
def buildah(tmp_path):
    """The start of its command line, with storage of this test's own."""
    if os.geteuid() != 0:
        missing("Root", "Building an image under chroot needs it.")
    command = [program("buildah", how="Install Debian's buildah."), "--storage-driver", "vfs"]
    command += ["--root", tmp_path / "storage", "--runroot", tmp_path / "run"]
    yield command
    succeed([*command, "rm", "--all"])
    succeed([*command, "rmi", "--all", "--force"])


def make_base(buildah, folder):
    mmdebstrap = program("mmdebstrap", how="Install Debian's mmdebstrap.")
    files = folder / "base.tar"
    succeed([mmdebstrap, "--variant=apt", f"--include={PACKAGES}", "bookworm", files])
    container = succeed([*buildah, "from", "scratch"]).strip()
    succeed([*buildah, "add", container, files, "/"])
    succeed([*buildah, "config", "--env", "PATH=/usr/sbin:/usr/bin", container])
    succeed([*buildah, "commit", "--rm", container, f"docker.io/library/{BASE}"])


@pytest.mark.slow
def test_the_image_builds_and_plays_a_match_as_its_own_user(buildah, tmp_path):
    make_base(buildah, tmp_path)
    # So that pip trusts the authorities that this machine does, as behind a company's proxy.
    (tmp_path / "pip.conf").write_text("[global]\ncert = /etc/authorities.pem\n")
    authorities = Path(ssl.get_default_verify_paths().cafile).resolve()
    lent = [f"--volume={authorities}:/etc/authorities.pem:ro"]
    lent += [f"--volume={tmp_path}/pip.conf:/etc/pip.conf:ro"]
    options = ["--pull-never", "--isolation", "chroot", "--format", "docker", "--tag", "kaadi"]
    succeed([*buildah, "build", *options, *lent, ROOT])

    config = json.loads(succeed([*buildah, "inspect", "kaadi"]))["Docker"]["config"]
    container = succeed([*buildah, "from", "--pull-never", "kaadi"]).strip()
    (volume := tmp_path / "data").mkdir()
    volume.chmod(0o777)
    inside = [*buildah, "run", "--isolation", "chroot", f"--volume={volume}:/data"]
    # The last --host counts, so it listens on loopback only.
    command = [*inside, "--env", "KAADI_BOT_DELAY=0", container, "--", *config["Cmd"]]
    with Server("", command=command) as server:
        processes = psutil.Process(server.process.pid).children(recursive=True)
        try:
            assert processes[-1].uids().effective == int(config["User"]) > 0
            party = Party(server, people=1, bots=["hard"], rules={"rounds": 1})
            assert len(party.finish()["scores"]) == 1
            check = config["Healthcheck"]["Test"][1:]
            succeed([*inside, "--env", f"PORT={server.port}", container, "--", *check])
            succeed([*inside, container, "--", "test", "-s", "/data/kaadi/kaadi.sqlite3"])
        finally:
            for process in processes:
                process.terminate()
