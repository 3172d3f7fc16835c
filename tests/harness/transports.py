"""Serves under stock uvicorn, where sockets go over plain ASGI, with the manual's options."""

import json
import sys

TRANSPORTS = ("fast", "asgi")
UVICORN = (sys.executable, "-m", "uvicorn", "app.main:app")


def over(transport, **timings):
    """The options of a `Server` whose sockets use that transport."""
    if transport == "fast":
        return {"timings": timings}
    return {"command": [sys.executable, "-m", __name__, json.dumps(timings)]}


if __name__ == "__main__":
    import socket
    from functools import partial

    import uvicorn

    from app.main import create_app
    from app.platform.server.from_environment import AppFromEnvironment
    from app.platform.timings import Timings

    timings, _, host, _, port = sys.argv[1:]
    app = AppFromEnvironment(partial(create_app, timings=Timings(**json.loads(timings))))
    listener = socket.create_server((host, int(port)))
    # Otherwise it takes megabytes to fill the kernel's buffer for a client that does not read.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16 * 1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(app, ws_per_message_deflate=False, timeout_graceful_shutdown=1)
    uvicorn.Server(config).run([listener])
