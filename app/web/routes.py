"""Every route that the server has."""

from app.web import assets, socket
from app.web.api import (
    account,
    games,
    health,
    lessons,
    members,
    memberships,
    players,
    reminders,
    rooms,
    sign_in_requests,
)
from app.web.api.history import csv_export, matches, replays, retries, reviews, standings, tally
from app.web.pages import account as account_page
from app.web.pages import history, installed, lesson, links, rules_page, site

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
