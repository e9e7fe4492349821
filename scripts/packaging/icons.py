"""Packs PNG pictures of the icon into an .ico and an .icns file. Run it through scripts/icons."""

import struct
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path("packaging/icon.svg")
ICO_SIZES = (16, 20, 24, 32, 48, 64, 256)
# macOS scales these for the other sizes. It misreads PNG in the slots for 16 and 32 pixels at 1x.
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
# macOS expects a wider border than the SVG has.
ICNS_MARGIN = 0.07


def draw(size: int, margin: int = 0) -> bytes:
    inner = size - 2 * margin
    page = [f"--page-width={size}", f"--page-height={size}", f"--left={margin}", f"--top={margin}"]
    with tempfile.TemporaryDirectory() as directory:
        png = Path(directory, "icon.png")
        subprocess.run(["rsvg-convert", f"-w{inner}", f"-h{inner}", *page, "-o", png, SOURCE], check=True)
        # -nx keeps 32-bit colour, which Windows requires.
        subprocess.run(["optipng", "-quiet", "-nx", "-strip", "all", png], check=True)
        return png.read_bytes()


def ico() -> bytes:
    index = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    start = len(index) + 16 * len(ICO_SIZES)
    pictures = b""
    for size in ICO_SIZES:
        png = draw(size)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), start + len(pictures))
        pictures += png
    return index + pictures


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    pictures = (chunk(kind, draw(size, round(size * ICNS_MARGIN))) for kind, size in ICNS_SIZES.items())
    return chunk(b"icns", b"".join(pictures))


if __name__ == "__main__":
    Path("packaging/windows/dice-duel.ico").write_bytes(ico())
    Path("packaging/macos/dice-duel.icns").write_bytes(icns())
