"""What an operator can set, through the environment. The manual shows the comments."""

import os
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

import psutil
from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.platform.errors import CannotStart
from app.platform.push_origins import BROWSER_MAKERS, PushOrigins

_LOOPBACK = ("127.0.0.0/8", "::1")
_NAMED_NETWORKS = {
    "none": (),
    "loopback": _LOOPBACK,
    # Wherever a platform or a container network may keep its proxy.
    "private": (
        *_LOOPBACK,
        *("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16"),
        *("fc00::/7", "fe80::/10"),
    ),
}
# Where the Dockerfile has the SQLite file kept.
_IMAGES_VOLUME = Path("/data")
_POSTGRES_URL = (
    "it should look like postgres://user:password@host:5432/name, "
    "with any of @ / ? # [ ] in the password percent-encoded"
)
# The path goes into cookies and links as it is, so it holds nothing that needs escaping.
_WEB_ADDRESS = re.compile(
    r"(?i:https?)://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w~-][\w.~-]*)*/*", re.A
)


def _embedded_database() -> str:
    folder = user_data_path("kaadi", appauthor=False)
    if folder.parent == _IMAGES_VOLUME and not _is_in_a_volume(folder):
        raise CannotStart(
            f"No volume is mounted at {_IMAGES_VOLUME}, so every score would go with this "
            "container. Mount one, or set DATABASE_URL: to a Postgres, or for a trial to "
            "sqlite:///trial.sqlite3."
        )
    return f"sqlite:///{folder / 'kaadi.sqlite3'}"


def _is_in_a_volume(folder: Path) -> bool:
    """By the table of mounts, since a volume may be on the same device as its container."""
    mounts = {Path(each.mountpoint) for each in psutil.disk_partitions(all=True)}
    return bool(mounts & {folder, folder.parent})


def _platform_header() -> str | None:
    # Fly.io ends X-Forwarded-For with the app's own address.
    return "Fly-Client-IP" if "FLY_APP_NAME" in os.environ else None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KAADI_", env_ignore_empty=True, str_strip_whitespace=True, frozen=True
    )

    # A `postgres://` URL with any options, or `sqlite:///PATH`. Unset, it is a SQLite file.
    database_url: str = Field(
        default_factory=_embedded_database, validation_alias="DATABASE_URL", repr=False
    )
    # The port, unless `--port` is given.
    port: int = Field(default=8000, ge=0, le=65535, validation_alias="PORT")
    # The address in invite links, if not the request's. The site is served under its path.
    public_url: str | None = None
    # Multiplies the bots' pauses, from 0 to 100.
    bot_delay: float = Field(default=1, ge=0, le=100)
    # `off` lifts the rate limits and budgets, for load tests.
    rate_limits: Literal["on", "off"] = "on"
    # Whose forwarded headers count: addresses, networks, `loopback` and `private`, or `none`.
    trusted_proxies: str = "loopback"
    # A trusted proxy's header for the client's address. On Fly.io it is `Fly-Client-IP`.
    client_ip_header: str | None = Field(default_factory=_platform_header, pattern=r"^[\w-]+$")
    # Seconds to wait for the database when starting.
    database_wait: float = Field(default=30, ge=0, le=3600)
    # How many daily backups of SQLite are kept. 0 makes none.
    backups_kept: int = Field(default=7, ge=0)
    # Where they go, if not in `backups` beside the database. On Postgres, where its dumps are.
    backup_folder: Path | None = None
    # Idle days before what has no score is removed. 0 keeps everything.
    sweep_days: int = Field(default=90, ge=0, le=36_500)
    # Where reminders may be sent. `none` turns them off.
    push_origins: str = BROWSER_MAKERS
    # A passphrase that is needed to make a room.
    passphrase: str | None = Field(default=None, repr=False)
    # How players can reach you, for the privacy page.
    contact: str | None = None
    # A folder of further language files, or of corrections.
    locales: Path | None = None
    # `debug`, `info`, `warning` or `error`.
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def from_environment(cls) -> Self:
        """Raises CannotStart, which never quotes a value: it may hold a password."""
        try:
            return cls()
        except ValidationError as error:
            faults = (_fault(str(each["loc"][0]), each["msg"]) for each in error.errors())
            raise CannotStart(" ".join(faults)) from None

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A shell takes them off, but a Compose list and `docker run --env-file` do not."""
        values = {name: _unquoted(value) for name, value in given.items()}
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("backup_folder", "locales")
    @classmethod
    def _from_home(cls, folder: Path | None) -> Path | None:
        try:
            return folder and folder.expanduser()
        except RuntimeError:
            raise ValueError("it names the home folder of a user who does not exist") from None

    @field_validator("database_url")
    @classmethod
    def _can_be_taken_apart(cls, url: str) -> str:
        # A password that is cut in the wrong place would be looked up, and quoted, as a host.
        if url.startswith("postgres") and not _has_plain_authority(url):
            raise ValueError(_POSTGRES_URL)
        return url

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        if url is not None and not _WEB_ADDRESS.fullmatch(url):
            raise ValueError("it should look like https://example.org or https://example.org/cards")
        return url and url.rstrip("/")

    @field_validator("locales")
    @classmethod
    def _is_a_folder(cls, folder: Path | None) -> Path | None:
        if folder is not None and not folder.is_dir():
            raise ValueError("it should name a folder that holds language files, such as yo.json")
        return folder

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, listed: str) -> str:
        try:
            _networks(listed)
        except ValueError:
            raise ValueError(
                "it should list addresses, networks such as 10.0.0.0/8, loopback or private, "
                "with commas between them, or be none"
            ) from None
        return listed

    @field_validator("push_origins")
    @classmethod
    def _are_origins(cls, listed: str) -> str:
        try:
            PushOrigins(listed)
        except ValueError:
            raise ValueError(
                "it should list origins such as https://push.example.org, "
                "with commas between them, or be none"
            ) from None
        return listed

    @property
    def allowed_push_origins(self) -> PushOrigins:
        return PushOrigins(self.push_origins)

    @property
    def prefix(self) -> str:
        """The path that the site lives under, such as /cards, or nothing."""
        return urlsplit(self.public_url or "").path

    @property
    def proxy_networks(self) -> list[str]:
        return _networks(self.trusted_proxies)


def check_database_url(url: str, name: str) -> None:
    """For a URL that is given as a command's argument."""
    if url.startswith("postgres") and not _has_plain_authority(url):
        raise CannotStart(f"{name} is not valid: {_POSTGRES_URL}.")


def _unquoted(value: object) -> object:
    quoted = isinstance(value, str) and re.fullmatch(r"""(["'])(.*)\1""", value.strip())
    return quoted[2] if quoted else value


def _networks(listed: str) -> list[str]:
    names = [name.strip() for name in listed.split(",")]
    networks = [ip_network(each) for name in names for each in _NAMED_NETWORKS.get(name, [name])]
    # A server that listens on :: sees an IPv4 peer under its mapped address.
    mapped = [f"::ffff:{net[0]}/{96 + net.prefixlen}" for net in networks if net.version == 4]
    return [*map(str, networks), *mapped]


def _has_plain_authority(url: str) -> bool:
    try:
        parts = urlsplit(url)
        ports = [urlsplit(f"//{host}").port for host in parts.netloc.split("@")[-1].split(",")]
    except ValueError:
        return False
    at_signs = parts.netloc.count("@")
    is_cut_short = "@" in parts.path + parts.fragment + ("" if parts.path else parts.query)
    return at_signs <= 1 and not is_cut_short and 0 not in ports


def _fault(field: str, message: str) -> str:
    variable = field if field.isupper() else f"KAADI_{field.upper()}"
    reason = message.removeprefix("Value error, ").replace("Input should", "it should")
    return f"{variable} is not valid: {reason.partition(', unable')[0]}."
