"""The server as `kaadi serve` runs it, but with a seed and timings passed to its constructor."""

import json
import sys

if __name__ == "__main__":
    from app.common.settings import Settings
    from app.common.timings import Timings
    from app.main import create_app
    from app.server import runner

    wanted = json.loads(sys.argv[1])
    seeds = {"seeds": lambda: bytes.fromhex(wanted["seed"])} if wanted["seed"] else {}
    app = create_app(Settings(), Timings(**wanted["timings"]), **seeds)
    runner.serve(app, wanted["host"], wanted["port"], lambda port: None)
