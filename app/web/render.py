"""What every page is made with: its router, and its Jinja template."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.types import DecoratedCallable
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.platform.assets import LANGUAGE_COOKIE, assets_of, compressed, inline_script, language_of
from app.platform.i18n.catalogue import isolated

_YEAR = 365 * 24 * 3600
TEMPLATES = Environment(
    loader=FileSystemLoader(sorted(Path(__file__).parents[1].glob("*/templates"))),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
# Presets keep their order, which is otherwise lost to sorted keys.
TEMPLATES.policies["json.dumps_kwargs"] = {}
TEMPLATES.globals["inline_script"] = inline_script()
TEMPLATES.filters["isolated"] = isolated


class PageRouter(APIRouter):
    """Routes for people, which the OpenAPI schema leaves out."""

    def __init__(self) -> None:
        super().__init__(include_in_schema=False)

    def page(self, path: str) -> Callable[[DecoratedCallable], DecoratedCallable]:
        # Chat apps and uptime checks look at a link with HEAD first.
        return self.api_route(path, methods=["GET", "HEAD"])


def render(request: Request, template: str, *, status: int = 200, **context: Any) -> Response:
    """A template in the browser's language, with what base.html needs."""
    static, root = assets_of(request), request.scope["root_path"]
    language = language_of(request)
    just_picked = request.query_params.get("lang") == language
    html = TEMPLATES.get_template(template).render(
        root=root,
        lang=language,
        just_picked=just_picked,
        languages=static.catalogue.languages,
        in_language=lambda tag: f"?{request.url.include_query_params(lang=tag).query}",
        t=partial(static.catalogue.say, language),
        asset=lambda name: root + static.url(name),
        modules=lambda *entries: [root + static.url(name) for name in static.modules(*entries)],
        **context,
    )
    response = HTMLResponse(html, status)
    if just_picked:
        response.set_cookie(LANGUAGE_COOKIE, language, _YEAR, path=root or "/", httponly=True)
    return compressed(request, response)
