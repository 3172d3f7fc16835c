"""The routes and pages of history and identity. docs/history.md is their reference."""

from fastapi import APIRouter

from app.web.history import identity, matches, pages, replays, spreadsheet, standings

router = APIRouter()
for _routes in (matches, replays, standings, spreadsheet, identity, pages):
    router.include_router(_routes.router)
