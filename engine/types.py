"""Type aliases that the whole project shares."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
