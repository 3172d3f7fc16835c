"""A TCP relay on loopback in front of Postgres, which can delay or lose what it should pass on."""

import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, database_url):
        self._port = urlsplit(database_url).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = database_url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self.url += "?sslmode=disable"
        # While this is clear nothing passes, and nothing is refused either.
        self.flowing = threading.Event()
        self.flowing.set()
        self.loses_next_commit_answer = False
        # Seconds added to each answer of the database.
        self.delay = 0
        # How many commits of rooms have been sent, and how many packets on their connections.
        self.commits = self.commit_packets = 0
        self._open, self._silenced = set(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def silence_open_connections(self):
        """As a router that has forgotten them: they carry nothing more, and neither end is told."""
        self._silenced |= self._open

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._open |= {near, far}
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(
                        target=self._pass_on, args=(*ends, ends[0] is far), daemon=True
                    ).start()

    def _pass_on(self, source, sink, is_answer):
        is_writers = False
        with suppress(OSError), source:
            while data := source.recv(65536):
                self.flowing.wait()
                if source in self._silenced:
                    continue
                if not is_answer:
                    is_writers |= b"DO $$" in data
                    self.commits += b"DO $$" in data
                    self.commit_packets += is_writers
                time.sleep(self.delay if is_answer else 0)
                # Postgres's CommandComplete message for the DO that opens a room's commit.
                if self.loses_next_commit_answer and b"C\0\0\0\x07DO\0" in data:
                    self.loses_next_commit_answer = False
                    break
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
