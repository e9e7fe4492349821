"""Reads melodies and chord charts. Time is in eighth notes, eight to the bar."""

import itertools
import re
from dataclasses import dataclass
from functools import cache

BAR = 8
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Semitones above the root, which is mostly left to the bass.
QUALITIES = {
    "maj9": (4, 7, 11, 2),
    "69": (4, 7, 9, 2),
    "9": (4, 7, 10, 2),
    "13": (4, 9, 10, 2),
    "7b9": (4, 7, 10, 1),
    "7b13": (4, 8, 10, 1),
    "m": (3, 7, 0, 2),
    "mmaj9": (3, 7, 11, 2),
    "m9": (3, 7, 10, 2),
    "m7": (3, 7, 10, 0),
    "m6": (3, 7, 9, 0),
    "m7b5": (3, 6, 10, 0),
    "dim7": (3, 6, 9, 0),
}


@dataclass
class Note:
    start: int
    length: int
    pitch: int


@dataclass(frozen=True)
class Chord:
    start: int
    length: int
    root: int
    intervals: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.start + self.length


def split_name(word: str) -> tuple[int, str]:
    """`Bb4` is 10 and `4`."""
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", word)
    if not found:
        raise ValueError(f"{word} does not start with a note")
    return LETTERS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def pitch_of(word: str) -> int:
    step, octave = split_name(word)
    return step + 12 * (int(octave) + 1)


def melody(text: str) -> list[Note]:
    """`C5:3` lasts three eighths and `C5` one. `r` rests, `~` ties and `|` ends a bar."""
    notes: list[Note] = []
    now = 0
    for number, bar in enumerate(text.split("|"), start=1):
        for word in bar.split():
            name, _, digits = word.partition(":")
            length = int(digits or 1)
            if name == "~":
                notes[-1].length += length
            elif name != "r":
                notes.append(Note(now, length, pitch_of(name)))
            now += length
        if now != number * BAR:
            raise ValueError(f"the bar '{bar.strip()}' is not {BAR} eighths long")
    return notes


def chart(text: str) -> list[Chord]:
    """The chords in a bar share it equally."""
    chords = []
    for number, bar in enumerate(text.split("|")):
        length = BAR // len(bar.split())
        for index, (root, quality) in enumerate(map(split_name, bar.split())):
            start = number * BAR + index * length
            chords.append(Chord(start, length, root % 12, QUALITIES[quality]))
    return chords


@cache
def voicing(chord: Chord, before: tuple[int, ...]) -> tuple[int, ...]:
    """The clear voicing below the melody that is nearest to the one before."""

    def cost(pitches: tuple[int, ...]) -> float:
        motion = sum(abs(a - b) for a, b in zip(pitches, before, strict=True))
        minor_ninths = sum(b - a == 13 for a, b in itertools.combinations(pitches, 2))
        harsh_top = pitches[3] - pitches[2] == 1
        muddy = pitches[1] - pitches[0] < 3 and pitches[0] < 55
        return motion + 20 * (minor_ninths + harsh_top + muddy) + abs(sum(pitches) / 4 - 60)

    choices = [
        [pitch for pitch in range(50, 70) if (pitch - chord.root) % 12 == interval]
        for interval in chord.intervals
    ]
    return min((tuple(sorted(choice)) for choice in itertools.product(*choices)), key=cost)
