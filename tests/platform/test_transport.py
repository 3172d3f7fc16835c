import pytest
from websockets.frames import Frame, Opcode

from app.platform.server.fast_socket import text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_is_what_the_library_would_send(size):
    text = b"x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
