"""Joins a folder's modules into one as they are served.

Over HTTP/1.1 every six files cost a round trip, and small files compress badly. A bundle is an
entry module with all that it imports from its own folder and those inside it. Each member runs in a
function, which returns its exports, and the entry exports these under names that start with `$`.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from itertools import count

_IMPORT = re.compile(r'^(import|export) \{([^}]*)\} from "(\.[^"]+)";', re.MULTILINE)
_PATH = re.compile(r'((?: from |import\()")(\.[^"]+)')
_LATER = re.compile(r'import\("(\.[^"]+)"\)')
_DECLARATION = re.compile(r"^export ((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_LIST = re.compile(r"(?:^|(?<=;))export \{([^}]*)\};", re.MULTILINE)
_NAME = re.compile(r"([\w$]+)(?:\s+as\s+(\w+))?")
_MODULE_SYNTAX = re.compile(r"^(?:import|export)\s.*", re.MULTILINE)


def bundled(
    sources: Mapping[str, str], entries: Mapping[str, Iterable[str]], apart: set[str]
) -> dict[str, str]:
    """The same modules, of which each still exists once. Those `apart` join no bundle.

    `entries` has for each entry the other modules that its bundle is to hold. A module that
    several bundles import joins the first.
    """
    taken, bundles = apart | _borrowed(sources), {}
    for entry, others in entries.items():
        found = [
            each for root in (*others, entry) for each in _members(sources, root, entry, taken)
        ]
        bundles[entry] = list(dict.fromkeys(found))
        taken |= {*found}
    homes = {member: entry for entry, members in bundles.items() for member in members}
    served = {}
    for name in sources:
        linker = _Linker(name, homes)
        if name in homes:
            # Every member's own address still works, for a page that names it.
            exported = ",".join(_unexported(_Linker(name, homes).link(sources[name]))[1])
            body = "".join(
                _enclosed(one, name, linker.link(_moved(sources[one], one, name)))
                for one in bundles.get(name, ())
            )
            body += linker.link(f'export {{{exported}}} from "./{posixpath.basename(name)}";')
        else:
            body = linker.link(sources[name])
        served[name] = body + "".join(linker.imports)
    return served


class _Linker:
    """Turns imports into constants, and gathers the imports that the served file then needs."""

    def __init__(self, name: str, homes: Mapping[str, str]) -> None:
        self._name, self._homes, self._aliases = name, homes, count()
        self.imports: list[str] = []

    def link(self, source: str) -> str:
        return _LATER.sub(self._from_bundle, _IMPORT.sub(self._constant, source))

    def _from_bundle(self, found: re.Match[str]) -> str:
        target = _resolve(self._name, found[1])
        if (home := self._homes.get(target)) is None or home == target:
            return found[0]
        return f'import("{_relative(self._name, home)}").then((it) => it.{_handle(target, home)})'

    def _constant(self, found: re.Match[str]) -> str:
        keyword, names, path = found.groups()
        target = _resolve(self._name, path)
        if target not in self._homes and self._name not in self._homes:
            return found[0]
        home, alias = self._homes.get(target), f"${next(self._aliases)}"
        if home == self._name:
            alias = _handle(target, home)
        elif home:
            handle, path = _handle(target, home), _relative(self._name, home)
            self.imports.append(f'\nimport {{{handle} as {alias}}} from "{path}";')
        else:
            self.imports.append(f'\nimport * as {alias} from "{path}";')
        pairs = _names(names)
        if keyword == "import":
            return f"const {{{','.join(_pair(*pair) for pair in pairs)}}} = {alias};"
        # A name that is passed on is not in scope, so the module may also import it.
        taken = ",".join(f"{theirs}:{ours}$" for theirs, ours in pairs)
        given = ",".join(f"{ours}$ as {ours}" for _, ours in pairs)
        return f"const {{{taken}}} = {alias};export {{{given}}};"


def _members(sources: Mapping[str, str], module: str, entry: str, apart: set[str]) -> list[str]:
    """Each after all that it imports. The linter has ruled out cycles."""
    found: list[str] = []
    for _, _, path in _IMPORT.findall(sources[module]):
        name = _resolve(module, path)
        if name.startswith(posixpath.dirname(entry) + "/") and name not in apart:
            found += _members(sources, name, entry, apart)
    return [*dict.fromkeys(found), module]


def _borrowed(sources: Mapping[str, str]) -> set[str]:
    """What the room and the other pages take from each other, which must not bring a whole page."""
    found = set()
    for name, source in sources.items():
        for _, _, path in _IMPORT.findall(source):
            lender = (target := _resolve(name, path)).partition("/")[0]
            if lender in ("room", "pages") and not name.startswith(f"{lender}/"):
                found |= {*_members(sources, target, f"{lender}/", set())}
    return found


def _moved(source: str, name: str, entry: str) -> str:
    """A member's code, with the paths that it imports as they are from the entry."""
    return _PATH.sub(lambda found: found[1] + _relative(entry, _resolve(name, found[2])), source)


def _enclosed(name: str, entry: str, linked: str) -> str:
    body, names = _unexported(linked)
    if odd := _MODULE_SYNTAX.search(body):
        raise ValueError(f"{name} is in a bundle, where this cannot stand: {odd[0]}")
    exports = ",".join(_pair(*pair) for pair in names.items())
    return f"export const {_handle(name, entry)} = (() => {{\n{body}\nreturn {{{exports}}};}})();\n"


def _unexported(linked: str) -> tuple[str, dict[str, str]]:
    """A module's code without `export`, and its own name for each name that it exported."""
    names = {name: name for _, name in _DECLARATION.findall(linked)}
    for listed in _LIST.findall(linked):
        names |= {outer: inner for inner, outer in _names(listed)}
    return _DECLARATION.sub(r"\1", _LIST.sub("", linked)), names


def _names(listed: str) -> list[tuple[str, str]]:
    """The names before and after each `as` of a list such as "a, b as c"."""
    return [(before, after or before) for before, after in _NAME.findall(listed)]


def _pair(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _relative(importer: str, name: str) -> str:
    path = posixpath.relpath(name, posixpath.dirname(importer))
    return path if path.startswith(".") else f"./{path}"


def _handle(name: str, entry: str) -> str:
    return "$" + re.sub(r"\W", "_", _relative(entry, name)[2:].removesuffix(".js"))
