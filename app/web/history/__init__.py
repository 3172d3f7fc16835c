"""The routes and pages of history and identity. docs/history.md is their reference."""

from fastapi import APIRouter

from app.web.history import matches

router = APIRouter()
for _routes in (matches,):
    router.include_router(_routes.router)
