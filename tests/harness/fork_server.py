"""The process that tests/harness/forks.py forks. It answers each line of JSON with another."""

import gc
import json
import os
import runpy
import signal
import sys
from importlib import import_module

PRELOADED = (
    "aiosqlite",
    "app.cli",
    "app.main",
    "app.platform.server.runner",
    "asyncpg",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.http.auto",
)


def preload():
    from app.platform.assets import assets
    from app.platform.lookalikes import looks_of
    from app.platform.paths import STATIC
    from app.site.games import games_on_offer
    from app.web.render import TEMPLATES

    for module in PRELOADED:
        import_module(module)
    # Otherwise each server works all this out again when it is first visited.
    looks_of("Ada")
    games_on_offer()
    assets().catalogue.say("en", "seat.held", count=1)
    for name in TEMPLATES.list_templates():
        TEMPLATES.get_template(name)
    for path in STATIC.rglob("*"):
        name = path.relative_to(STATIC).as_posix()
        if path.suffix in (".css", ".js") and name in assets():
            assets().encoded(name, "br")
    gc.freeze()


def answer_requests():
    """Returns a request in the child that was forked for it, and None once the tests are over."""
    children = set()
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            children.discard(ended)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif answer := os.fork():
            children.add(answer)
        else:
            return request
        print(json.dumps(answer), flush=True)
    for child in children:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    return None


def become(module, arguments, env, log):
    with open(os.devnull) as nothing, open(log, "ab") as output:  # noqa: PTH123
        for file, descriptor in ((nothing, 0), (output, 1), (output, 2)):
            os.dup2(file.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    preload()
    if wanted := answer_requests():
        become(**wanted)
