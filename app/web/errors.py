"""Every HTTP error is `{code, message, params}` under the fitting status."""

from collections.abc import Callable
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from app.platform.database import Unavailable
from app.platform.errors import Refusal, RequestRefused, faulty_field
from app.platform.log_throttle import throttled_logger
from engine import IllegalMove
from engine.phrases import Param
from engine.types import Json

log = throttled_logger(__name__)

# Any other is 422.
_STATUSES = {
    Refusal.BAD_JSON: 400,
    Refusal.NOT_SIGNED_IN: 401,
    Refusal.WRONG_ORIGIN: 403,
    Refusal.BANNED: 403,
    Refusal.ROOM_PRIVATE: 403,
    Refusal.PASSPHRASE_NEEDED: 403,
    Refusal.WRONG_PASSPHRASE: 403,
    Refusal.NOT_HOST: 403,
    Refusal.NOT_ORGANISER: 403,
    Refusal.NOT_A_MEMBER: 403,
    Refusal.NOT_FOUND: 404,
    Refusal.NO_SUCH_ROOM: 404,
    Refusal.NO_SUCH_MATCH: 404,
    Refusal.NO_SUCH_PUZZLE: 404,
    Refusal.ROUND_NOT_OVER: 404,
    Refusal.NO_SUCH_PASS: 404,
    Refusal.NO_SUCH_MEMBER: 404,
    Refusal.NO_SUCH_REQUEST: 404,
    Refusal.NO_SUCH_TOURNAMENT: 404,
    Refusal.NO_SUCH_TABLE: 404,
    Refusal.NO_NIGHT: 404,
    Refusal.WRONG_METHOD: 405,
    Refusal.ALREADY_SIGNED_IN: 409,
    Refusal.TOURNAMENT_UNDER_WAY: 409,
    Refusal.TOURNAMENT_OVER: 409,
    Refusal.TOURNAMENT_FULL: 409,
    Refusal.KNOCKOUT_BEGUN: 409,
    Refusal.STAGE_NOT_OVER: 409,
    Refusal.TABLE_HAS_SCORED: 409,
    Refusal.REPLAY_RETIRED: 410,
    Refusal.ROOM_CLOSED: 410,
    Refusal.TOO_LARGE: 413,
    Refusal.TOO_FAST: 429,
    Refusal.TOO_MANY_GUESSES: 429,
    Refusal.TOO_MANY_ROOMS: 429,
    Refusal.TOO_MANY_REVIEWS: 429,
    Refusal.TOO_MANY_PUZZLES: 429,
    Refusal.ASKED_ENOUGH: 429,
    Refusal.UNAVAILABLE: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "2"},
}


class Error(BaseModel):
    code: str
    message: str
    params: dict[str, Param]


# For a router's `responses`. Naming 422 keeps FastAPI's own shape for it out of the schema.
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    422: {"model": Error, "description": "Something in the request is not valid."},
    "4XX": {"model": Error, "description": "The request is refused: `code` says why."},
    503: {"model": Error, "description": "The database does not answer. Try again."},
}

ErrorPage = Callable[[Request, int, Json], Response]


def as_json(refused: RequestRefused) -> Response:
    status = _STATUSES.get(refused.refusal, 422)
    return JSONResponse(refused.said, status, _HEADERS.get(status))


def report_unavailable(failure: Unavailable) -> RequestRefused:
    """Logs why the database failed a route or a socket, and gives what its client is told."""
    log.warning("The database failed a request: %s", failure)
    return Refusal.UNAVAILABLE()


def handle_errors(app: FastAPI, error_page: ErrorPage) -> None:
    """People who followed a link get `error_page`, and programs get JSON."""

    async def answer(request: Request, failure: Exception) -> Response:
        if isinstance(failure, IllegalMove):
            return JSONResponse(failure.said, 422)
        refused = _as_refused(failure)
        response = as_json(refused)
        path = request.url.path.removeprefix(request.scope["root_path"])
        if "text/html" in request.headers.get("accept", "") and not path.startswith("/api/"):
            response = error_page(request, response.status_code, refused.said)
        if isinstance(failure, HTTPException):
            response.headers.update(failure.headers or {})
        return response

    for kind in (RequestRefused, IllegalMove, Unavailable, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, answer)


def _as_refused(failure: Exception) -> RequestRefused:
    match failure:
        case RequestRefused():
            return failure
        case RequestValidationError():
            fault = failure.errors()[0]
            if fault["type"] == "json_invalid":
                return Refusal.BAD_JSON()
            return Refusal.BAD_REQUEST(field=faulty_field(fault["loc"][1:2] or fault["loc"]))
        case HTTPException(status_code=404):
            return Refusal.NOT_FOUND()
        case HTTPException(status_code=405):
            return Refusal.WRONG_METHOD()
        case HTTPException():
            return Refusal.BAD_JSON()
        case Unavailable():
            return report_unavailable(failure)
    raise failure
