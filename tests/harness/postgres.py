"""A throwaway Postgres cluster on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.harness.needs import missing
from tests.harness.sql import query
from tests.harness.waiting import free_port


def postgres_folder():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    on_path = shutil.which("initdb")
    if not debian and not on_path:
        missing("Postgres", "Install it, for instance with: apt-get install postgresql")
    return Path(on_path).resolve().parent if on_path else debian[-1]


class Cluster:
    """`durable` makes commits wait for the disk, as they do in production."""

    def __init__(self, durable=False):
        self.programs = postgres_folder()
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="kaadi-postgres-"))
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._durable = durable
        self._numbers = itertools.count()
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self._run("initdb", "-U", "kaadi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = (
            f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories= -c max_connections=300 "
            f"-c fsync={'on' if self._durable else 'off'}"
        )
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def url(self, name):
        return f"postgres://kaadi@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.programs / program, *arguments, "-D", self.folder],
            user=self._user,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
