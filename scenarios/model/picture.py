"""A picture that a scenario carries, checked without being unpacked."""

import base64
import re
import struct
from contextlib import suppress
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

MAX_PICTURE = 40 << 20  # bytes; as text it still fits in a file that can be opened
MAX_PICTURE_PIXELS = 1 << 27

_START = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|RIFF....WEBP")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_SEGMENTS = 10_000


def pixels_of(data: bytes) -> tuple[int, int]:
    """Width and height, as its header gives them; zeros if that is damaged."""
    with suppress(struct.error):
        if data.startswith(b"\xff\xd8"):
            return _jpeg_pixels(data)
        match data[12:16]:
            case b"IHDR":
                return struct.unpack_from(">II", data, 16)
            case b"VP8 ":
                width, height = struct.unpack_from("<HH", data, 26)
                return width & 0x3FFF, height & 0x3FFF
            case b"VP8L":
                (bits,) = struct.unpack_from("<I", data, 21)
                return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
            case b"VP8X":
                return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    return 0, 0


def _jpeg_pixels(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead == 0xFF and marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 2 + length if lead == 0xFF and marker != 0xFF else 1  # padding may come between
    return 0, 0


def _read(value: object) -> bytes:
    is_text = not isinstance(value, bytes)
    data = str(value).encode(errors="replace").translate(None, b" \t\r\n") if is_text else value
    if len(data) * (0.75 if is_text else 1) > MAX_PICTURE + 2:  # base64 is padded
        raise ValueError(f"the picture is over {MAX_PICTURE >> 20} MB")
    try:
        data = base64.b64decode(data, validate=True) if is_text else data
    except ValueError:
        raise ValueError("the picture is not base64; it may have been cut short") from None
    if not _START.match(data):
        raise ValueError("the picture is not PNG, JPEG or WebP")
    width, height = pixels_of(data)
    if width * height > MAX_PICTURE_PIXELS:
        limit = f"{MAX_PICTURE_PIXELS // 10**6} million pixels"
        raise ValueError(f"the picture, of {width} x {height}, has over {limit}; use a smaller one")
    return data


Picture = Annotated[
    bytes,
    PlainValidator(_read),
    PlainSerializer(lambda data: base64.encodebytes(data).decode()),
    WithJsonSchema({"type": "string", "contentEncoding": "base64", "description": "A PNG, JPEG or WebP"}),
    Field(repr=False),
]
