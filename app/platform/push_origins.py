"""Where push messages may be sent. An endpoint comes from a client, so it is never trusted."""

import re

BROWSER_MAKERS = (
    "https://fcm.googleapis.com,"
    # Builds of Chromium other than Chrome's stable one.
    "https://jmt17.google.com,"
    "https://updates.push.services.mozilla.com,"
    "https://*.push.apple.com,"
    "https://*.notify.windows.com"
)
_HOST = r"[a-z\d-]+(?:\.[a-z\d-]+)*|\[[\da-f:]+\]"
_ORIGIN = re.compile(rf"(https?)://((?:\*\.)?(?:{_HOST}))(?::(\d{{1,5}}))?/?", re.A)
# Stricter than a URL, so that no two parsers can disagree on its host.
_ENDPOINT = re.compile(rf"(https?)://({_HOST})(?::(\d{{1,5}}))?/[\w.~%!$&'()*+,;=:@/?-]*", re.A)
_USUAL_PORTS = {"http": 80, "https": 443}


class PushOrigins:
    def __init__(self, listed: str) -> None:
        """Origins with commas between them, or `none`. Raises ValueError for anything else."""
        self._origins = []
        for origin in [] if listed == "none" else listed.lower().split(","):
            if not (found := _ORIGIN.fullmatch(origin.strip())):
                raise ValueError(origin)
            self._origins.append(_parts(found))

    def __bool__(self) -> bool:
        return bool(self._origins)

    def allow(self, endpoint: str) -> bool:
        if not (found := _ENDPOINT.fullmatch(endpoint)):
            return False
        scheme, host, port = _parts(found)
        return any(
            host.endswith(pattern[1:]) if pattern.startswith("*") else host == pattern
            for its_scheme, pattern, its_port in self._origins
            if (its_scheme, its_port) == (scheme, port)
        )


def _parts(found: re.Match[str]) -> tuple[str, str, int]:
    scheme, host, port = found.groups()
    return scheme, host, int(port or _USUAL_PORTS[scheme])
