"""A real server process on loopback."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.harness.needs import ROOT
from tests.harness.sql import query
from tests.harness.waiting import PATIENCE, free_port, until

KAADI = Path(sys.executable).with_name("kaadi")
SERVE = (KAADI, "serve")


class Server:
    """Bots don't pause and rates are not limited, unless `env` says otherwise.

    Every match gets `seed`, if there is one. `timings` are fields of app.platform.timings.Timings.
    `command` replaces the launcher, and is given `--host` and `--port`. Nodes behind one proxy
    share a `port`, each on a loopback `host` of its own.
    """

    # Set by tests/conftest.py. Without it, as in the benchmarks, each server is a new interpreter.
    forks = None

    def __init__(
        self,
        database_url,
        *,
        seed=None,
        timings=None,
        env=None,
        command=None,
        cwd=ROOT,
        host="127.0.0.1",
        port=None,
    ):
        self.database_url = database_url
        self.host, self.port = host, port or free_port()
        self.url = f"http://{host}:{self.port}"
        self.process = None
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, verify=False, trust_env=False)
        wanted = {"port": self.port, "seed": seed and seed.hex(), "timings": timings or {}}
        wanted["host"] = host
        launcher = [sys.executable, "-m", "tests.harness.launch", json.dumps(wanted)]
        address = ["--host", host, "--port", str(self.port)]
        self._command = [*command, *address] if command else launcher
        self._cwd = cwd
        self._env = {key: value for key, value in os.environ.items() if "KAADI_" not in key}
        self._env |= {"KAADI_BOT_DELAY": "0", "KAADI_RATE_LIMITS": "off"}
        # No test may reach a real push service.
        self._env |= {"KAADI_PUSH_ORIGINS": "none"}
        self._env |= {"DATABASE_URL": database_url, **(env or {})}
        self._log = tempfile.NamedTemporaryFile("a+b")  # noqa: SIM115

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        if self.process.poll() is None:
            self.kill()
        log = self.log
        self.http.close()
        self._log.close()
        print(log, end="")
        assert failure or "Traceback" not in log, log

    @property
    def log(self):
        size = os.fstat(self._log.fileno()).st_size
        return os.pread(self._log.fileno(), size, 0).decode(errors="replace")

    @property
    def metrics(self):
        """Each sample that has no labels, by name."""
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        return {s.name: s.value for family in families for s in family.samples if not s.labels}

    def forget_log(self):
        """For a test that has caused a traceback on purpose."""
        self._log.seek(0)
        self._log.truncate()

    def start(self, wait=True):
        self.process = self._launch()
        if wait:
            self.wait_until_up()
        return self

    def wait_until_up(self):
        until(self._is_up, "the server to start", 2 * PATIENCE)

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def wake(self):
        self.process.send_signal(signal.SIGCONT)

    def query(self, sql):
        return query(self.database_url, sql)

    def _launch(self):
        match self._command:
            case [sys.executable, "-m", module, *arguments] if self.forks and self._cwd == ROOT:
                return self.forks.run(module, arguments, self._env, self._log.name)
        return subprocess.Popen(
            self._command, cwd=self._cwd, env=self._env, stdout=self._log, stderr=self._log
        )

    def _is_up(self):
        assert self.process.poll() is None, (
            f"The server ended with status {self.process.returncode}:\n{self.log}"
        )
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False
