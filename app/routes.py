"""Every route that the server has."""

from app.coach.routes import record, retries, reviews
from app.identity.routes import account, players, sign_in_requests
from app.identity.routes import pages as account_page
from app.ledger.routes import csv_export, matches, replays, standings, tally
from app.ledger.routes import pages as history
from app.lessons import pages as lesson_pages
from app.lessons import routes as lessons
from app.platform import assets
from app.puzzles.routes import finding, tries
from app.puzzles.routes import pages as puzzle_page
from app.reminders import routes as reminders
from app.rooms.routes import members, pad, rooms, socket
from app.site import games, health, installed
from app.site import pages as site
from app.tournaments.routes import nights, tournaments

ROUTERS = [
    module.router
    for module in (
        *(socket, assets),
        *(health, players, account, games, rooms, lessons),
        *(members, pad, sign_in_requests, reminders),
        *(matches, replays, standings, tally, csv_export),
        *(tournaments, nights),
        *(reviews, retries, record),
        *(finding, tries, puzzle_page),
        *(history, account_page, lesson_pages, installed),
    )
]
# The site's last, since it takes whatever else begins with /r/.
ROUTERS += [pad.pages, site.router]
