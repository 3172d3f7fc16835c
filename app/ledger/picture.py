"""The picture in a match's link preview: its totals, woven as columns on indigo.

It is a few rectangles in a handful of colours, so it needs no imaging library and no font. The
names, which may be in any script, are in the preview's title, in the same order.
"""

import struct
import zlib
from functools import lru_cache

WIDTH, HEIGHT = 600, 315
_CLOTH, _DOT, _GOLD, _PALE, _RED, _GREEN = range(6)
_PALETTE = bytes.fromhex("1c2564 2f3d8c f4bb3c cdd2f2 c4342b 1c7d4d")
_BORDER, _STITCH = 15, 7
# Five rows of three stitches, each row an octal digit.
_FIGURES = dict(
    zip(
        "0123456789-",
        "75557 26227 71747 71717 55711 74717 74757 71122 75757 75717 00700".split(),  # noqa: SIM905
        strict=True,
    )
)


class _Canvas:
    def __init__(self) -> None:
        self._rows = [bytearray([_CLOTH]) * WIDTH for _ in range(HEIGHT)]

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        thread = bytes([colour]) * width
        for row in self._rows[y : y + height]:
            row[x : x + width] = thread

    def write(self, text: str, centre: int, y: int, colour: int) -> None:
        left = centre - (4 * len(text) - 1) * _STITCH // 2
        for place, figure in enumerate(text):
            for row, stitches in enumerate(_FIGURES[figure]):
                for column in range(3):
                    if int(stitches) & 4 >> column:
                        x = left + (4 * place + column) * _STITCH
                        self.fill(x, y + row * _STITCH, _STITCH - 1, _STITCH - 1, colour)

    def png(self) -> bytes:
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0),
            b"PLTE": _PALETTE,
            b"IDAT": zlib.compress(b"".join(b"\0" + row[:WIDTH] for row in self._rows)),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
            for kind, data in chunks.items()
        )


@lru_cache(maxsize=256)
def result_picture(lines: tuple[tuple[int, bool], ...]) -> bytes:
    """A PNG with a column for each line's total, which is gold if the line has won."""
    totals = [total for total, _ in lines]
    canvas, best, worst = _Canvas(), max(totals), min(0, *totals)
    for step, x in enumerate(range(0, WIDTH, _BORDER)):
        for y in (0, HEIGHT - _BORDER):
            canvas.fill(x, y, _BORDER, _BORDER, (_GOLD, _RED, _GOLD, _GREEN)[step % 4])
        for y in range(30 + step % 2 * 15, HEIGHT - 30, 30):
            canvas.fill(x + 6, y, 3, 3, _DOT)
    pitch = min(130, (WIDTH - 20) // len(totals))
    for place, (total, has_won) in enumerate(lines):
        centre = (WIDTH + (2 * place + 1 - len(totals)) * pitch) // 2
        height = 20 + 170 * (total - worst) // max(1, best - worst)
        top, colour = HEIGHT - _BORDER - height, _GOLD if has_won else _PALE
        canvas.fill(centre - pitch // 2 + 8, top, pitch - 16, height - 4, colour)
        canvas.write(str(total), centre, top - 7 * _STITCH, colour)
    return canvas.png()
