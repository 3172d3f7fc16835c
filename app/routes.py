"""Every route that the server has."""

from app.coach.routes import retries, reviews
from app.identity.routes import account, players, sign_in_requests
from app.identity.routes import pages as account_page
from app.ledger.routes import csv_export, matches, replays, standings, tally
from app.ledger.routes import pages as history
from app.lessons import lesson_page as lesson
from app.lessons import routes as lessons
from app.lessons import rules_page
from app.platform import assets
from app.reminders import routes as reminders
from app.rooms.routes import members, memberships, rooms, socket
from app.site import games, health, installed, links
from app.site import pages as site

ROUTERS = [
    module.router
    for module in (
        *(socket, assets),
        *(health, players, account, games, rooms, lessons),
        *(members, memberships, sign_in_requests, reminders),
        *(matches, replays, standings, tally, csv_export),
        *(reviews, retries),
        *(site, history, account_page, rules_page, lesson, installed),
        # Last, since it takes whatever else begins with /r/.
        links,
    )
]
