"""Writes CSV that a spreadsheet opens safely."""

import csv
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from io import StringIO
from typing import Any, TypeAlias

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool

from app.platform.assets import compressed

Cell: TypeAlias = str | int | None

# A route's `responses`.
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


async def download(request: Request, filename: str, rows: Sequence[Sequence[Cell]]) -> Response:
    def write() -> Response:
        sheet = StringIO()
        writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
        # One at a time, since `writerows` would keep the rooms waiting for the GIL.
        for row in rows:
            writer.writerow(row)
        # Without the byte order mark, Excel reads Ọláolúwa as Latin-1.
        response = Response(sheet.getvalue().encode("utf-8-sig"), media_type="text/csv")
        response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
        return compressed(request, response)

    return await run_in_threadpool(write)


def as_text(typed: str | None) -> str:
    """Keeps a spreadsheet from running what someone typed as a formula.

    >>> as_text("=1+1"), as_text("Ada"), as_text(None)
    ("'=1+1", 'Ada', '')
    """
    text = typed or ""
    # Some spreadsheets skip what is invisible, or take full-width signs for plain ones.
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf").lstrip()
    return f"'{text}" if unicodedata.normalize("NFKC", visible).startswith((*"=+-@",)) else text


def as_time(moment: datetime | None) -> str:
    return "" if moment is None else f"{moment:%Y-%m-%d %H:%M:%S}"
