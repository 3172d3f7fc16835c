"""A server that is always in the middle of a query that never ends."""

import sys

from app.main import create_app
from app.platform.server import runner
from app.platform.settings import Settings
from app.platform.timings import Timings

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"

if __name__ == "__main__":
    app = create_app(Settings(), Timings(database_deadline=3600))

    async def query():
        async with app.state.node.database.read() as connection:
            print("The query begins.", flush=True)
            await connection.exec_driver_sql(ENDLESS)

    _, _, host, _, port = sys.argv
    runner.serve(
        app, host, int(port), lambda _: app.state.node.periodic_tasks.start("query", query, 0)
    )
