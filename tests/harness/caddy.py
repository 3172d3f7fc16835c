"""Real Caddy on loopback, with the real Caddyfile, and the DNS in which it finds its nodes."""

import json
import socket
import ssl
import struct
import subprocess
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, UDPServer

import httpx

from tests.harness.needs import ROOT, program
from tests.harness.waiting import PATIENCE, free_port, until

CADDYFILE = ROOT / "deploy/Caddyfile"


def caddy_program():
    return program("caddy", how="Install Caddy 2.11.2 or later, or micromamba for scripts/test.")


class _Dns(UDPServer):
    """Answers every question with `addresses`, as Docker does for a service's name."""

    def __init__(self, addresses):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.addresses = addresses


class _Answer(BaseRequestHandler):
    def handle(self):
        query, listener = self.request
        addresses = list(self.server.addresses)
        # After the header come the name, its closing zero, a type and a class.
        question = query[12 : query.index(0, 12) + 5]
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4)
        records = b"".join(record + socket.inet_aton(address) for address in addresses)
        listener.sendto(header + question + records, self.client_address)


class Caddy:
    """In front of servers that share a port. Players can be given it in place of a server.

    `hosts` is what the DNS lists, and may be changed. With `https`, Caddy's own authority signs
    for localhost, and nothing but `self.http` is told to trust it.
    """

    def __init__(self, folder, *servers, https=False, env=None):
        self.hosts = [server.host for server in servers]
        self.query = servers[0].query
        self.http_port, https_port = free_port(), free_port()
        self.port = https_port if https else self.http_port
        self.url = f"https://localhost:{self.port}" if https else f"http://127.0.0.1:{self.port}"
        self._folder = folder
        self._dns = _Dns(self.hosts)
        self._env = {
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)),
            "CADDY_SITE": "localhost" if https else f":{self.http_port}",
            "CADDY_BIND": "127.0.0.1",
            "CADDY_HTTP_PORT": str(self.http_port),
            "CADDY_HTTPS_PORT": str(https_port),
            "CADDY_NODES_NAME": "app.test.",
            "CADDY_NODES_PORT": str(servers[0].port),
            "CADDY_NODES_LOOKUP": f"resolvers 127.0.0.1:{self._dns.server_address[1]}",
            **(env or {}),
        }

    def __enter__(self):
        command = [caddy_program(), "run", "--config", CADDYFILE]
        with (self._folder / "caddy.log").open("w") as log:
            self._process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)
        threading.Thread(target=self._dns.serve_forever, args=[0.05], daemon=True).start()
        try:
            self.http = until(self._working_client, "Caddy to start")
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, *_):
        self.http.close()
        self._stop()

    @property
    def log(self):
        return (self._folder / "caddy.log").read_text()

    def _working_client(self):
        assert self._process.poll() is None, f"Caddy ended:\n{self.log}"
        with suppress(OSError, httpx.TransportError):
            trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            if self.url.startswith("https"):
                trust.load_verify_locations(self._folder / "caddy/pki/authorities/local/root.crt")
            options = {"verify": trust, "timeout": PATIENCE, "trust_env": False}
            httpx.get(f"{self.url}/metrics", **options)
            return httpx.Client(base_url=self.url, **options)
        return None

    def _stop(self):
        self._process.kill()
        self._process.wait()
        self._dns.shutdown()
        self._dns.server_close()
        print(self.log[-3000:])


def adapted(env):
    """The configuration that Caddy makes of the Caddyfile. Nothing is started."""
    command = [caddy_program(), "adapt", "--config", CADDYFILE]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
