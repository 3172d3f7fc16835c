"""Serves static/ from memory under one content hash: compressed, and cached for good."""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import brotli
import lightningcss
import rjsmin
from fastapi import APIRouter, HTTPException, Request, Response

from app.platform.bundles import bundled
from app.platform.i18n.catalogue import Catalogue
from app.platform.paths import STATIC
from engine.games import GAMES, AnyGame
from engine.house_rules import declared

router = APIRouter(include_in_schema=False)

LANGUAGE_COOKIE = "kaadi_language"
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Static imports and re-exports only: what `import()` names is meant to load later.
_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_OLDEST_BROWSERS = ["chrome 105", "safari 16", "ios_saf 16", "firefox 110"]
# What a first match or the pad waits for: each bundle's entry, and what else it is to hold.
_BUNDLES = {
    "kit/frame.js": ["kit/cut.js", "kit/games.js", "kit/seen-deals.js"],
    "kit/actions.js": [
        f"kit/{name}.js" for name in ("copy-field", "dates", "emblem-picker", "numbers", "share")
    ],
    "room/main.js": [],
    "room/shell.js": [],
    "room/dialogs/result.js": ["room/dialogs/chat.js", "room/dialogs/menu.js"],
    "room/dialogs/people.js": [],
    "pages/pad/pad.js": [],
    **{f"games/{game}/{name}.js": [] for game in GAMES for name in ("table", "play/play")},
}
# The socket opens with the first two alone. The tally borrows the last, and must not start the pad.
_APART = {"kit/site.js", "room/connection.js", "pages/pad/scoring.js"}


class Assets:
    """One reading of a folder, so that a hash never names two different contents."""

    def __init__(self, static: Path, locales: Path | None = None) -> None:
        self.catalogue = Catalogue(static, locales)
        self._files = {
            path.relative_to(static).as_posix(): _content(path)
            for path in sorted(static.rglob("*"))
            if path.suffix in _TYPES and not path.is_relative_to(static / "locales")
        } | dict(self.catalogue.files())
        for game in GAMES.values():
            # Home and history show a game's cloth without loading the game.
            if cloth := self._files.pop(f"games/{game.id}/cloth.css", None):
                self._files["kit/kit.css"] += cloth
        scripts = {name: text.decode() for name, text in self._files.items() if name[-3:] == ".js"}
        for game in GAMES.values():
            if (table := f"games/{game.id}/table.js") in scripts:
                scripts[table] += _house_rules(game)
        served = bundled(scripts, {k: v for k, v in _BUNDLES.items() if k in scripts}, _APART)
        self._imports = {name: list(_imports(name, text)) for name, text in served.items()}
        self._files |= {name: rjsmin.jsmin(text).encode() for name, text in served.items()}
        digest = hashlib.sha256()
        for name, content in self._files.items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:10]
        self.modules = cache(self._modules)

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def url(self, name: str) -> str:
        """A file's address, after the site's root."""
        if name not in self:
            raise LookupError(f"static/ has no {name}.")
        return f"/static/{self.version}/{name}"

    def encoded(self, name: str, encoding: str | None) -> bytes:
        return _compress_once(self._files[name], encoding)

    def _modules(self, *entries: str) -> list[str]:
        """These modules and all that they import, nearest first."""
        found = list(dict.fromkeys(entries))
        for name in found:
            found += [each for each in dict.fromkeys(self._imports[name]) if each not in found]
        return found


_read_once = cache(Assets)


def assets(locales: Path | None = None) -> Assets:
    """Kaadi's own files, under a host's language files if there are any."""
    return _read_once(STATIC, locales)


def assets_of(request: Request) -> Assets:
    return assets(request.app.state.settings.locales)


def english_catalogue() -> str:
    """Every phrase as JSON: the start of a new language's file."""
    return json.dumps(assets().catalogue.english, ensure_ascii=False, indent=2)


def language_of(request: Request) -> str:
    preferences = (
        request.query_params.get("lang"),
        request.cookies.get(LANGUAGE_COOKIE),
        request.headers.get("accept-language"),
    )
    return assets_of(request).catalogue.choose(",".join(filter(None, preferences)))


def compressed(request: Request, response: Response) -> Response:
    """The same response, in an encoding that the browser asked for."""
    encoding = _encoding(request)
    response.body = _compress(bytes(response.body), encoding, thorough=False)
    response.headers["Content-Length"] = str(len(response.body))
    return _labelled(response, encoding)


@router.get("/static/version")
def version(request: Request) -> Response:
    """Lets a page that has been open through a deploy find that out."""
    return Response(json.dumps(assets_of(request).version), headers={"Cache-Control": "no-store"})


# Not async: a file's first request compresses it, which must not hold up the rooms.
@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
def serve(request: Request, version: str, name: str) -> Response:
    static = assets_of(request)
    # Another release's hash gets nothing, or its name would be cached with this release's file.
    if version != static.version or name not in static:
        raise HTTPException(404)
    suffix = posixpath.splitext(name)[1]
    encoding = None if suffix == ".png" else _encoding(request)
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    content = static.encoded(name, encoding)
    return _labelled(Response(content, headers=headers, media_type=_TYPES[suffix]), encoding)


def _content(path: Path) -> bytes:
    return _style_sheet(path) if path.suffix == ".css" else path.read_bytes()


# Only once, since the library's threads don't survive a fork.
@cache
def _style_sheet(path: Path) -> bytes:
    """Its parts are served inside it, to save a round trip."""
    return lightningcss.bundle_css(str(path), browsers_list=_OLDEST_BROWSERS).encode()


def _imports(name: str, module: str) -> Iterator[str]:
    for relative in _IMPORT.findall(module):
        yield posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def inline_script() -> str:
    """The one script that is written into every page."""
    return str(rjsmin.jsmin(_content(STATIC / "kit/recover.js").decode()))


def _house_rules(game: AnyGame) -> str:
    """They travel in the game's table.js, which every page that shows them loads anyway."""
    house = {
        "id": game.id,
        "declared": [rule._asdict() for rule in declared(game.rules)],
        "presets": game.full_presets,
        "challengesWhen": game.challenges_when,
    }
    return f"export const houseRules = {json.dumps(house, separators=(',', ':'))};"


def _encoding(request: Request) -> str | None:
    wishes = request.headers.get("Accept-Encoding", "").replace(" ", "").lower().split(",")
    taken = {wish.partition(";")[0] for wish in wishes if not re.search(r";q=0(\.0*)?$", wish)}
    return next((encoding for encoding in ("br", "gzip") if encoding in taken), None)


@cache
def _compress_once(content: bytes, encoding: str | None) -> bytes:
    return _compress(content, encoding, thorough=True)


def _compress(content: bytes, encoding: str | None, *, thorough: bool) -> bytes:
    if encoding == "br":
        return bytes(brotli.compress(content, quality=11 if thorough else 5))
    return gzip.compress(content, mtime=0) if encoding == "gzip" else content


def _labelled(response: Response, encoding: str | None) -> Response:
    response.headers.add_vary_header("Accept-Encoding")
    if encoding:
        response.headers["Content-Encoding"] = encoding
    return response
