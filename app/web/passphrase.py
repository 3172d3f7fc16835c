"""The passphrase that a site may ask of whoever makes a room."""

import hmac
import unicodedata

from starlette.requests import HTTPConnection

from app.platform.errors import Refusal
from app.web.code_lookup import count_wrong_guess, is_guessing
from app.web.context import node_of


def require_passphrase(client: HTTPConnection, typed: str | None) -> None:
    wanted = node_of(client).settings.passphrase
    if not wanted:
        return
    if not typed:
        raise Refusal.PASSPHRASE_NEEDED()
    # The right one is refused too, or a guesser would learn which it is.
    if is_guessing(client):
        raise Refusal.TOO_MANY_GUESSES()
    if not hmac.compare_digest(_as_meant(typed), _as_meant(wanted)):
        count_wrong_guess(client)
        raise Refusal.WRONG_PASSPHRASE()


def _as_meant(text: str) -> bytes:
    """Keyboards differ in how they write a marked letter, and add spaces of their own."""
    return unicodedata.normalize("NFC", " ".join(text.split())).encode(errors="surrogatepass")
