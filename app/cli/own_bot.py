"""Loads the bot that `kaadi arena` is given as `file.py:function`."""

import sys
from dataclasses import dataclass
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import format_exception_only
from types import ModuleType

from engine import Seat
from engine.types import Json


@dataclass(frozen=True, slots=True)
class FileBot:
    """Holds only names, so that each worker process can load the file for itself."""

    path: Path
    function: str

    @classmethod
    def named(cls, name: str) -> "FileBot":
        """Raises ValueError unless the file loads and has the function."""
        file, _, function = name.rpartition(":")
        if not file.endswith(".py"):
            raise ValueError(f"Name a bot of your own as file.py:function, not as {name!r}.")
        if not callable(getattr(_load(Path(file)), function, None)):
            raise ValueError(f"{file} has no function called {function!r}.")
        return cls(Path(file), function)

    def __call__(self, seat: Seat) -> Json:
        move: Json = getattr(_load(self.path), self.function)(seat)
        return move

    def __str__(self) -> str:
        return f"{self.path}:{self.function}"


@cache
def _load(path: Path) -> ModuleType:
    if not path.is_file():
        raise ValueError(f"There is no file {path}.")
    # A name of its own, so that a bot in random.py or engine.py replaces no module.
    spec = spec_from_file_location(f"own_bot_{len(sys.modules)}", path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        why = "".join(format_exception_only(error)).strip()
        raise ValueError(f"{path} could not be loaded: {why}") from error
    return module
