"""Where the client and the migrations are: inside an installed wheel, or in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

STATIC = _HOME / "static"
MIGRATIONS = _HOME / "migrations"
