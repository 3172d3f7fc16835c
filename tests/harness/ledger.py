"""What history's routes do, for a server in memory."""

from app.identity import accounts
from app.ledger.lookup import find_part


def stored(server, match_id):
    """The match as the API gives it."""
    return server.run(find_part(server.database, match_id)).record()


def merge(server, former, heir):
    async def run():
        async with server.database.write() as connection:
            await accounts.merge(connection, former, heir, server.clock.now())
        await server.services.summaries.catch_up(former)

    server.run(run())
