"""What the person hosting Kaadi can set, through the environment."""

from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class CannotStart(Exception):
    """One line that tells the person hosting what to mend."""


def _embedded_database() -> str:
    return f"sqlite:///{user_data_path('kaadi', appauthor=False) / 'kaadi.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="KAADI_", env_ignore_empty=True, validate_by_name=True, frozen=True
    )

    database_url: str = Field(
        default_factory=_embedded_database, validation_alias="DATABASE_URL", repr=False
    )
    public_url: str | None = None
    bot_delay: float = Field(default=1, ge=0, le=100)
    rate_limits: Literal["on", "off"] = "on"
    trusted_proxies: str = "127.0.0.1,::1"

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or "?" in url or "#" in url:
            raise ValueError("it must look like https://example.org or https://example.org/cards")
        return url.rstrip("/")

    @property
    def prefix(self) -> str:
        """The path that the site lives under, such as /cards, or nothing."""
        return urlsplit(self.public_url or "").path
