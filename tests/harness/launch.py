"""The server as `kaadi serve` runs it, but with a seed and timings passed to its constructor."""

import json
import sys

if __name__ == "__main__":
    from app.main import create_app
    from app.platform.server import runner
    from app.platform.settings import Settings
    from app.platform.timings import Timings

    wanted = json.loads(sys.argv[1])
    seeds = {"seeds": lambda: bytes.fromhex(wanted["seed"])} if wanted["seed"] else {}
    app = create_app(Settings(), Timings(**wanted["timings"]), **seeds)
    runner.serve(app, wanted["host"], wanted["port"], lambda port: None)
