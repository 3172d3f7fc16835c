"""The router that every module of pages uses."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.types import DecoratedCallable


class PageRouter(APIRouter):
    """Routes for people, which the OpenAPI schema leaves out."""

    def __init__(self) -> None:
        super().__init__(include_in_schema=False)

    def page(self, path: str) -> Callable[[DecoratedCallable], DecoratedCallable]:
        # Chat apps and uptime checks look at a link with HEAD first.
        return self.api_route(path, methods=["GET", "HEAD"])
