"""Runs the application under uvicorn."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from fastapi import FastAPI

from app.platform import limits
from app.platform.errors import CannotStart
from app.platform.server.bounded_http import BoundedHttp
from app.platform.server.fast_socket import CompressionSlots, FastTransport
from app.platform.server.proxies import TrustedProxies

log = logging.getLogger(__name__)

_BACKLOG = 4096
_OPEN_FILES = 120_000
# Longer than proxies keep an idle connection, so that none is closed just as a request is sent.
_KEEP_ALIVE_SECONDS = 75


def serve(app: FastAPI, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Returns after SIGTERM or Ctrl-C. `on_ready` is given the port. Raises CannotStart."""

    class TimedTransport(FastTransport):
        send_deadline = app.state.timings.send_deadline
        compression = CompressionSlots()

    class TimedHttp(BoundedHttp):
        request_deadline = app.state.timings.request_deadline
        answer_deadline = app.state.timings.answer_deadline

    config = uvicorn.Config(
        TrustedProxies(app, app.state.settings),
        proxy_headers=False,
        http=TimedHttp,
        ws=TimedTransport,
        ws_max_size=limits.FRAME_BYTES,
        # It would compress every message. The transport offers its own, which chooses.
        ws_per_message_deflate=False,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
        lifespan="off",
        server_header=False,
        # Paths hold room codes, so they stay out of the logs.
        access_log=False,
        log_config=None,
        log_level="warning",
    )

    async def run(listener: socket.socket) -> None:
        server = uvicorn.Server(config)
        # Entered here, not by uvicorn, which would turn CannotStart into a traceback.
        async with app.router.lifespan_context(app):
            # uvicorn sends itself the signal again once it has stopped, before writes are drained.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, server.handle_exit)
            _tune_garbage_collector()
            # Not before now, so that a proxy tries another node while this one migrates.
            with _explaining_faults(host, port):
                listener.listen(_BACKLOG)
            taken = listener.getsockname()[1]
            log.info("Serving.", extra={"version": app.version, "port": taken})
            on_ready(taken)
            await server.serve([listener])
        await _end_other_tasks()
        log.info("Stopped.")

    _allow_many_sockets()
    with (
        _bind(host, port) as listener,
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(run(listener))


async def _end_other_tasks() -> None:
    """asyncio would cancel each task once, and then wait with no limit. That is not enough for a
    SQLite connection that is cancelled as it closes: it goes on waiting for its thread."""
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=0.1)


def _bind(host: str, port: int) -> socket.socket:
    with _explaining_faults(host, port):
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    return listener


@contextmanager
def _explaining_faults(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotStart(
            f"Cannot listen on {host} port {port}: {error.strerror}. "
            "Choose another with --host or --port."
        ) from None


def _allow_many_sockets() -> None:
    """A process often starts with room for 256 or 1,024 open files, and may ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _tune_garbage_collector() -> None:
    # What is loaded by now lives for good. Moves, rooms and sockets leave no cycles behind, but
    # libraries do, so a full collection must still come round.
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)
