"""Real nginx on loopback, around the hosting guide's block."""

import socket
import subprocess
from contextlib import contextmanager

from tests.deploy.guide import example
from tests.harness.needs import program
from tests.harness.waiting import until

_KINDS_OF_BUFFER = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, port, server):
    location = example("proxy_pass").replace("http://127.0.0.1:8000", server.url)
    buffers = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _KINDS_OF_BUFFER)
    (folder / "nginx.conf").write_text(
        # As root it wants a user that exists, though with no workers it never becomes one.
        f"user daemon; daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log {folder}/access.log; error_log {folder}/error.log;"
        f"{buffers} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )
    path = program("nginx", how="Install it, or micromamba for scripts/test.")
    with subprocess.Popen([path, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:

        def is_listening():
            assert process.poll() is None, "nginx ended."
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            until(is_listening, "nginx to start")
            yield
        finally:
            process.kill()
