"""A screenshot, with the few things done to one."""

import struct
import zlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_ppm(ppm: bytes) -> "Picture":
        _, size, _, rgb = ppm.split(b"\n", 3)
        width, height = map(int, size.split())
        return Picture(width, height, rgb)

    def is_black(self) -> bool:
        return not any(self.rgb)

    def turned_left(self) -> "Picture":
        turned = bytearray(len(self.rgb))
        for channel in range(3):
            plane = self.rgb[channel::3]
            turned[channel::3] = b"".join(plane[x :: self.width] for x in reversed(range(self.width)))
        return Picture(self.height, self.width, bytes(turned))

    def png(self) -> bytes:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        stride = self.width * 3
        rows = b"".join(b"\0" + self.rgb[at : at + stride] for at in range(0, len(self.rgb), stride))
        header = b"IHDR" + struct.pack(">2I5B", self.width, self.height, 8, 2, 0, 0, 0)
        return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")
