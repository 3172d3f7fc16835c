"""What makes the site an installed app: its manifest, its service worker and its offline page."""

import json

from fastapi import Request, Response

from app.platform.assets import assets_of, compressed, language_of
from app.web.render import PageRouter, render
from engine.games import GAMES

router = PageRouter()


@router.page("/manifest.json")
async def manifest(request: Request) -> Response:
    static, root = assets_of(request), request.scope["root_path"]
    icons = [
        {
            "src": root + static.url(f"icons/{name}{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose, name in (("any", ""), ("maskable", "maskable-"))
        for size in (192, 512)
    ]
    app = {
        "name": "Kaadi",
        "start_url": f"{root}/",
        "display": "standalone",
        "background_color": "#1c2564",
        "theme_color": "#1c2564",
        "icons": icons,
    }
    headers = {"Cache-Control": "max-age=3600"}
    return Response(json.dumps(app), headers=headers, media_type="application/manifest+json")


@router.page("/sw.js")
async def service_worker(request: Request) -> Response:
    """A worker controls only what lies below it, and its address must outlast a release."""
    static = assets_of(request)
    pages = ["offline", *(f"rules/{game}" for game in GAMES)]
    release = {"version": static.version, "language": language_of(request), "pages": pages}
    script = f"const RELEASE = {json.dumps(release)};".encode()
    script += static.encoded("pages/installed/worker.js", None)
    return compressed(request, Response(script, media_type="text/javascript"))


@router.page("/offline")
async def offline_page(request: Request) -> Response:
    return render(request, "offline.html", games=list(GAMES))
