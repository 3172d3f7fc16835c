"""Starts servers by forking a process that has already imported them.

Importing takes over a second of CPU and a fork next to none. Each server is still a process of
its own, with its own environment, signals and exit status.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time

from tests.harness.needs import ROOT


class Forks:
    """The tests' end of tests/harness/fork_server.py, which starts when it is first needed."""

    def __init__(self):
        self._parent = None
        self._lock = threading.Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._parent:
            self._parent.communicate()

    def run(self, module, arguments, env, log):
        """Like `python -m module arguments` in the checkout, with its output added to `log`."""
        return Fork(self, self.ask(module=module, arguments=arguments, env=env, log=log))

    def ask(self, **request):
        with self._lock:
            self._parent = self._parent or subprocess.Popen(
                [sys.executable, "-m", "tests.harness.fork_server"],
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            print(json.dumps(request), file=self._parent.stdin, flush=True)
            answer = self._parent.stdout.readline()
        assert answer, "The fork server has ended. Its reason is in the captured stderr."
        return json.loads(answer)


class Fork:
    """The part of `subprocess.Popen` that tests use."""

    def __init__(self, forks, pid):
        self._forks, self.pid, self.returncode = forks, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._forks.ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=None):
        began = time.monotonic()
        while self.poll() is None:
            if timeout is not None and time.monotonic() - began > timeout:
                raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        # Only a poll reaps the process, so until then no other can have its id.
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
