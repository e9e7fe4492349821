"""Players who read a chart, keep imperfect time, and are mixed into one loop."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

import instruments as play
from instruments import Instrument
from notation import BAR, Chord, chart, melody, voicing
from signals import RATE, Signal, add, band, gain, loudness, pan, room

LOUDNESS_DECIBELS = -14.5
PEAK = 0.8
# A rhythm has one mark for each eighth: a stroke, `-` to hold it, or `.` to rest.
FORCES = {"X": 0.9, "x": 0.68, "o": 0.42}


@dataclass(frozen=True)
class Place:
    decibels: float
    position: float
    echo: float


PLACES: dict[Instrument, Place] = {
    play.flute: Place(-1.5, 0.12, 0.4),
    play.vibraphone: Place(0, -0.2, 0.36),
    play.piano: Place(-3, 0.3, 0.28),
    play.guitar: Place(-4, -0.4, 0.2),
    play.strings: Place(-11, 0.1, 0.7),
    play.bass: Place(-1, 0, 0.06),
    play.drum: Place(-11, 0, 0.1),
    play.brush: Place(-20, -0.2, 0.2),
    play.rim: Place(-19, 0.3, 0.4),
    play.shaker: Place(-24, 0.5, 0.15),
    play.ride: Place(-25, -0.45, 0.15),
}


class Band:
    def __init__(self, tempo: int, bars: int, swing: float = 0) -> None:
        """`swing` delays each off-beat, by that part of an eighth."""
        self.random = np.random.default_rng(tempo)
        self.eighth = 30 / tempo
        self.swing = swing
        self.eighths = bars * BAR
        self.length = round(self.eighths * self.eighth * RATE)
        self.stems: dict[Instrument, Signal] = {}
        self.chords: list[Chord] = []
        self.start = self.end = 0
        self.hand: tuple[int, ...] = (53, 57, 60, 64)

    def section(self, chords: str) -> None:
        """The parts that follow play over these chords, which follow the last ones."""
        self.chords = chart(chords)
        self.start, self.end = self.end, self.end + self.chords[-1].end

    def tune(self, instrument: Instrument, text: str, force: float = 0.75) -> None:
        """Leans on high and long notes, and lets passing ones go by."""
        for note in melody(text):
            shape = 1 + (note.pitch - 74) / 70 - (0.14 if note.length == 1 else 0)
            self.note(instrument, note.start, note.length, note.pitch, force * shape, 0.008)

    def comp(self, instrument: Instrument, rhythm: str, force: float = 1) -> None:
        """A stroke just before a change of chord anticipates it."""
        for start, length, mark in self.strokes(rhythm):
            chord = self.chord_at(start + (length > 1))
            self.hand = voicing(chord, self.hand)
            length = min(length, chord.end - start)
            spread = self.random.uniform(0.002, 0.008)
            for finger, pitch in enumerate(self.hand):
                stroke = force * FORCES[mark]
                self.note(instrument, start, length - 0.25, pitch, stroke, finger * spread)

    def pick(self, instrument: Instrument, fingers: str, force: float) -> None:
        """An arpeggio. Each mark is a note of the voicing, from 0 at the bottom."""
        for start, length, mark in self.strokes(fingers):
            self.hand = voicing(self.chord_at(start), self.hand)
            accent = 1 if start % BAR in (0, 3, 6) else 0.7
            self.note(instrument, start, length - 0.2, self.hand[int(mark)], force * accent)

    def sustain(self, force: float) -> None:
        for chord in self.chords:
            self.hand = voicing(chord, self.hand)
            # Without its second note, and with that an octave up, the chord opens out.
            for pitch in self.hand[0], *self.hand[2:], self.hand[1] + 12:
                self.note(play.strings, chord.start, chord.length - 0.5, pitch, force, -0.12)

    def bass(self, line: str) -> None:
        """Marks are degrees of the chord, or `<` and `>` to lead up or down to the next root."""
        for start, length, mark in self.strokes(line):
            chord = self.chord_at(start)
            target = self.chord_at(start + length) if mark in "<>" else chord
            root = 33 + (target.root - 33) % 12
            fifth = 6 if 6 in chord.intervals else 7
            if mark == "5" and start == chord.start:
                mark = "1"
            elif mark in "<>" and target.root == chord.root:
                mark = "5"
            above = {"1": 0, "3": chord.intervals[0], "5": fifth, "8": 12, "<": -1, ">": 1}[mark]
            pitch = root + above - (12 if mark == "5" and root > 38 else 0)
            self.note(play.bass, start, length - 0.2, pitch, 0.85 if length > 1 else 0.6)

    def beat(self, instrument: Instrument, rhythm: str, force: float = 1) -> None:
        for start, length, mark in self.strokes(rhythm):
            self.note(instrument, start, length * (length > 1), 38, force * FORCES[mark])

    def mix(self) -> Signal:
        if self.end != self.eighths:
            raise ValueError(f"the sections have {self.end // BAR} bars")
        dry, sent = np.zeros((2, self.length)), np.zeros(self.length)
        for instrument, stem in self.stems.items():
            place = PLACES[instrument]
            level = gain(place.decibels) / loudness(stem)
            dry += pan(stem * level, place.position)
            sent += stem * level * place.echo
        sound = dry + 0.45 * room(self.random, sent, 1.5)
        presence = band(sound, 1900, 9000)
        sound = band(sound, 32, 14_000) + 0.8 * presence
        sound *= gain(LOUDNESS_DECIBELS) / loudness(sound)
        # Rounds off the rare peak, as tape does, and leaves the rest alone.
        return sound / (1 + (sound / PEAK) ** 6) ** (1 / 6)

    def note(
        self,
        instrument: Instrument,
        start: int,
        length: float,
        pitch: int,
        force: float,
        late: float = 0,
    ) -> None:
        if instrument not in self.stems:
            self.stems[instrument] = np.zeros(self.length)
        begins = self.seconds(self.start + start)
        held = self.seconds(self.start + start + length) - begins
        force *= self.random.uniform(0.9, 1.08)
        sound = instrument(self.random, pitch + self.random.normal(0, 0.015), held, force)
        add(self.stems[instrument], begins + late + self.random.normal(0, 0.004), sound)

    def seconds(self, eighths: float) -> float:
        return (eighths + self.swing * (1 - abs(eighths % 2 - 1))) * self.eighth

    def chord_at(self, eighth: int) -> Chord:
        return next((chord for chord in self.chords if eighth < chord.end), self.chords[-1])

    def strokes(self, rhythm: str) -> Iterator[tuple[int, int, str]]:
        """The start, length and mark of each stroke, with the rhythm repeated to fill the section."""
        eighths = self.end - self.start
        marks = (rhythm.replace(" ", "") * eighths)[:eighths]
        for start, mark in enumerate(marks):
            if mark not in "-.":
                rest = marks[start + 1 :]
                yield start, 1 + len(rest) - len(rest.lstrip("-")), mark
