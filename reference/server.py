"""The server's tables, whose words are the code's own docstrings, messages and comments."""

import inspect
import re
from collections.abc import Iterable
from types import ModuleType

from fastapi import FastAPI
from prometheus_client.metrics import MetricWrapperBase
from pydantic.fields import FieldInfo

from app.platform import limits as platform_limits
from app.platform import metrics as platform_metrics
from app.platform import settings
from app.platform.errors import Refusal
from app.rooms.commands import COMMANDS
from app.rooms.protocol.connection import CLOSE_CODES
from app.routes import ROUTERS
from app.web.errors import as_json
from engine.types import Json
from reference.markdown import first_paragraph, literal, table

_PERIODS = {"a second": 1, "a minute": 60, "an hour": 3600, "a day": 86_400}


def routes() -> str:
    app = FastAPI()
    for router in ROUTERS:
        app.include_router(router)
    schema = app.openapi()

    def row(method: str, path: str, route: Json) -> list[str]:
        query = "&".join(p["name"] for p in route.get("parameters", []) if p["in"] == "query")
        request = f"`{method.upper()} {path}{'?' if query else ''}{query}`"
        if "requestBody" in route:
            reference = route["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            body = schema["components"]["schemas"][reference.rpartition("/")[2]]
            required = body.get("required", [])
            fields = (name if name in required else f"{name}?" for name in body["properties"])
            request += f" `{{{', '.join(fields)}}}`"
        return [request, first_paragraph(route.get("description"))]

    rows = (
        row(method, path, route)
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
    )
    return table(["request", "meaning"], rows)


def messages() -> str:
    def rows(*, host_only: bool) -> Iterable[list[str]]:
        for name, command in sorted(COMMANDS.items()):
            if command.host_only == host_only:
                fields = ", ".join(_field(*each) for each in command.shape.model_fields.items())
                shape = f"`{name}` `{{{fields}}}`" if fields else f"`{name}`"
                yield [shape, first_paragraph(inspect.getdoc(command.handler))]

    everyones = table(["message", "meaning"], rows(host_only=False))
    return f"{everyones}\n\n{table(['message for the host', 'meaning'], rows(host_only=True))}"


def _field(name: str, field: FieldInfo) -> str:
    if field.is_required():
        return name
    default = field.get_default(call_default_factory=True)
    return f"{name}?" if default in (None, "") else f"{name}={literal(default)}"


def errors(refusals: Iterable[Refusal]) -> str:
    def row(refusal: Refusal) -> list[str]:
        params = dict.fromkeys(re.findall(r"{(\w+)", refusal.value), 1)
        status = as_json(refusal(**params)).status_code
        return [f"`{refusal.code}`" + ("" if status == 422 else f" ({status})"), refusal.value]

    return table(["code", "message"], map(row, refusals))


def close_codes() -> str:
    reasons: dict[int, list[str]] = {}
    for refusal, code in CLOSE_CODES.items():
        reasons.setdefault(code, []).append(f"`{refusal.code}`")
    rows = ([str(code), ", ".join(reasons[code])] for code in sorted(reasons))
    return table(["close code", "reasons"], rows)


def limits() -> str:
    rows = (
        [_comment(platform_limits, name), _amount(value)]
        for name, value in vars(platform_limits).items()
        if name.isupper()
    )
    return table(["what", "limit"], rows)


def _amount(limit: float | tuple[float, float]) -> str:
    if not isinstance(limit, tuple):
        return f"{limit:,}"
    burst, rate = limit
    period = next((name for name, seconds in _PERIODS.items() if rate * seconds >= 1), "a day")
    return f"{burst:,}, then {rate * _PERIODS[period]:,g} {period}"


def variables() -> str:
    def row(name: str, field: FieldInfo) -> list[str]:
        has_default = field.default_factory is None and field.default is not None
        default = f"`{field.default}`".replace(",", ", ") if has_default else ""
        variable = field.validation_alias or f"KAADI_{name.upper()}"
        return [f"`{variable}`", default, _comment(settings, name)]

    fields = settings.Settings.model_fields.items()
    return table(["variable", "default", "meaning"], (row(*each) for each in fields))


def metrics() -> str:
    rows = (
        [f"`{each.name}{'_total' * (each.type == 'counter')}`", each.type, each.documentation]
        for metric in vars(platform_metrics).values()
        if isinstance(metric, MetricWrapperBase)
        for each in metric.describe()
    )
    return table(["metric", "type", "meaning"], rows)


def _comment(module: ModuleType, name: str) -> str:
    """The comment beside the line that defines a name, or else the one just above it."""
    source = inspect.getsource(module)
    beside = re.search(rf"(?m)^ *{name}(?::| =) .*  # (.+)", source)
    found = beside or re.search(rf"(?m)^ *# (.+)\n *{name}(?::| =) ", source)
    if not found:
        raise LookupError(f"{module.__name__}.{name} needs a comment, which the manual shows.")
    return found[1]
