"""A real PgBouncer on loopback, in transaction mode, in front of one database."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from tests.harness.needs import program
from tests.harness.waiting import free_port, until


class PgBouncer:
    """It lends its few sessions in turn, so a client hardly ever gets the same one twice."""

    def __init__(self, database_url):
        self._database, self._port = urlsplit(database_url), free_port()
        self.url = database_url.replace(f":{self._database.port}/", f":{self._port}/")
        self._program = program("pgbouncer", "/usr/sbin/pgbouncer", how="Install PgBouncer.")

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="kaadi-pgbouncer-"))
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._database.port} user=kaadi\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self._port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 4\nmin_pool_size = 3\nserver_round_robin = 1\n"
        )
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(self._folder, user)
        command = [self._program, "--quiet", "pgbouncer.ini"]
        self._process = subprocess.Popen(command, cwd=self._folder, user=user)
        until(self._is_listening, "PgBouncer to start")
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._folder)

    def _is_listening(self):
        assert self._process.poll() is None, "PgBouncer ended."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0
