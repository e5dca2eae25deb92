"""An image with a palette and a byte for each pixel, so that drawing is only copying bytes.

Pillow could do the drawing too, but it has no wheel for a 32-bit Raspberry Pi.
"""

import io
from typing import NamedTuple

import png

_COMPRESSION = 4
"""Compressing is nearly all of a picture's cost."""


class Bitmap(NamedTuple):
    palette: list[tuple[int, ...]]
    rows: list[bytes]

    @staticmethod
    def from_png(file: bytes) -> "Bitmap":
        _, _, rows, about = png.Reader(bytes=file).read()
        return Bitmap(about["palette"], list(map(bytes, rows)))

    def to_png(self) -> bytes:
        size, file = (len(self.rows[0]), len(self.rows)), io.BytesIO()
        png.Writer(*size, palette=self.palette, compression=_COMPRESSION).write(file, self.rows)
        return file.getvalue()
