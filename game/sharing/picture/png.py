"""PNG files of one plain kind: a palette, a byte for each pixel, and no row filters.

With one palette for all the art, drawing is copying bytes. That needs no imaging library, which
some of the machines that we support would have to compile.
"""

import struct
import zlib
from typing import NamedTuple

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.Struct(">IIBBBBB")
_BITS, _WITH_PALETTE = 8, 3
_EFFORT = 4
"""Compressing is nearly all of a picture's cost."""


class Bitmap(NamedTuple):
    palette: bytes
    """Red, green and blue for each index."""
    rows: list[bytes]


def write(bitmap: Bitmap) -> bytes:
    palette, rows = bitmap
    chunks = {
        b"IHDR": _HEADER.pack(len(rows[0]), len(rows), _BITS, _WITH_PALETTE, 0, 0, 0),
        b"PLTE": palette,
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows), _EFFORT),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        for kind, body in chunks.items()
    )


def read(file: bytes) -> Bitmap:
    """Only what `write` wrote."""
    chunks, at = {}, len(_SIGNATURE)
    while at < len(file):
        size, kind = struct.unpack_from(">I4s", file, at)
        chunks[kind] = file[at + 8 : at + 8 + size]
        at += size + 12
    stride, pixels = _HEADER.unpack(chunks[b"IHDR"])[0] + 1, zlib.decompress(chunks[b"IDAT"])
    rows = [pixels[start + 1 : start + stride] for start in range(0, len(pixels), stride)]
    return Bitmap(chunks[b"PLTE"], rows)
