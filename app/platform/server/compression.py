"""Which sockets get permessage-deflate (RFC 7692), which cuts a match's data to about a tenth."""

from typing import ClassVar

from websockets.extensions import ServerExtensionFactory
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from app.platform import limits


class CompressionSlots:
    """Each compressing socket keeps about 50 KB of its past, so a crowded node rations them."""

    # The window holds a round of turns, so states and answers are nearly copies of what is in it.
    _OFFER: ClassVar = ServerPerMessageDeflateFactory(
        server_max_window_bits=13,
        client_max_window_bits=11,
        compress_settings={"memLevel": 3},
    )

    def __init__(self) -> None:
        self._holders: set[object] = set()

    def on_offer(self) -> list[ServerExtensionFactory]:
        return [self._OFFER] if len(self._holders) < limits.COMPRESSED_SOCKETS else []

    def take(self, socket: object) -> None:
        self._holders.add(socket)

    def release(self, socket: object) -> None:
        self._holders.discard(socket)
