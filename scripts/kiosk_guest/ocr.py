"""Finds words in a screenshot with Tesseract."""

import os
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from .picture import Picture
from .screen import Point

# Tesseract wants dark letters on a light ground, and a screen mixes light and dark ones with colours.
TONES = [
    bytes(255 - level for level in range(256)),
    bytes(255 * (level < 128) for level in range(256)),
    bytes(min(255, level * 2) for level in range(256)),
    bytes(range(256)),
]
ZOOM = 2
THICKEST_LINE = 8
ACCENT = bytes.fromhex("e9b44c")


@dataclass(frozen=True)
class Word:
    text: str
    centre: Point


def plain(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def zoomed_grey(picture: Picture) -> bytes:
    wide = bytearray(picture.width * picture.height * ZOOM)
    for offset in range(ZOOM):
        wide[offset::ZOOM] = picture.rgb[1::3]
    stride = picture.width * ZOOM
    return b"".join(wide[at : at + stride] * ZOOM for at in range(0, len(wide), stride))


@lru_cache(maxsize=len(TONES) + 1)  # One picture is often searched for several texts.
def read_lines(picture: Picture, tone: bytes) -> list[list[Word]]:
    header = f"P5 {picture.width * ZOOM} {picture.height * ZOOM} 255\n".encode()
    table = subprocess.run(
        ["tesseract", "-", "-", "--psm", "11", "--dpi", "200", "-c", "thresholding_method=2", "tsv"],
        input=header + zoomed_grey(picture).translate(tone),
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    ).stdout.decode()
    rows = [row for line in table.splitlines()[1:] if plain((row := line.split("\t"))[11])]

    def word(row: list[str]) -> Word:
        left, top, width, height = (int(cell) / ZOOM for cell in row[6:10])
        return Word(plain(row[11]), (left + width / 2, top + height / 2))

    return [list(map(word, line)) for _, line in groupby(rows, key=lambda row: row[2:5])]


def bright_buttons(picture: Picture) -> Picture:
    """Tesseract takes a bright button on a dark ground for one blot, so all around it is painted like it."""
    stride, rows_by_span = 3 * picture.width, defaultdict(list)
    for run in re.finditer(b"(?:%b){100,}" % re.escape(ACCENT), picture.rgb):
        rows_by_span[run.start() % stride, len(run[0])].append(run.start() // stride)
    rgb = bytearray(ACCENT * (picture.width * picture.height))
    buttons = {span: rows for span, rows in rows_by_span.items() if len(rows) > THICKEST_LINE}
    for (left, length), rows in buttons.items():
        for start in range(rows[0] * stride + left, rows[-1] * stride + left, stride):
            rgb[start : start + length] = picture.rgb[start : start + length]
    return Picture(picture.width, picture.height, bytes(rgb))


def find(picture: Picture, text: str) -> Point | None:
    """Ignores case, spaces and punctuation, and prefers a line of just these words, as a button's is."""
    wanted, within = plain(text), None
    for part, tone in [(bright_buttons(picture), TONES[-1]), *((picture, tone) for tone in TONES)]:
        for line in read_lines(part, tone):
            for start, end in combinations(range(len(line) + 1), 2):
                if "".join(word.text for word in line[start:end]) == wanted:
                    centre = line[(start + end) // 2].centre
                    if end - start == len(line):
                        return centre
                    within = within or centre
    return within
