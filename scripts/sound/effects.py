"""Each effect is a function that makes one take. Notes are in the key of the music."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from instruments import (
    Instrument,
    bass,
    brush,
    drum,
    flute,
    guitar,
    horn,
    piano,
    ride,
    rim,
    strings,
    vibraphone,
)
from notation import pitch_of
from signals import Random, Signal, add, gain, gate, hertz, noise, ring, room, times

# The game cuts each file into this many equal parts.
TAKES = 4


class Take:
    def __init__(self, random: Random, seconds: float) -> None:
        self.random = random
        self.sound = np.zeros_like(times(seconds))

    def notes(
        self,
        instrument: Instrument,
        at: float,
        names: str,
        held: float,
        force: float,
        gap: float = 0.012,
    ) -> None:
        for name in names.split():
            sound = instrument(self.random, pitch_of(name), held, force * self.about(1))
            add(self.sound, at, sound)
            at += self.about(gap)

    def knock(self, at: float, frequency: float, decay: float, force: float) -> None:
        """Something hard and small, or with a low frequency, something hollow."""
        time = times(decay * 8)
        modes = [
            (self.about(frequency * ratio), self.about(ratio**-0.8), decay / ratio**0.5)
            for ratio in (1, 1.47, 2.09, 2.9)
        ]
        grit = noise(self.random, len(time), frequency * 0.7, frequency * 3)
        sound = ring(time, modes) + 0.6 * grit * np.exp(-time / (decay * 0.4))
        add(self.sound, at, force * sound * gate(time, 0.0003, decay))

    def die(self, at: float, force: float) -> None:
        """A die on a felted table."""
        self.knock(at, 2300, 0.004, force * 0.8)
        self.knock(at, 760, 0.007, force * 0.5)
        self.knock(at, 210, 0.016, force * 0.5)

    def swish(self, at: float, seconds: float, low: float, force: float) -> None:
        time = times(seconds)
        air = noise(self.random, len(time), low, low * 3)
        add(self.sound, at, force * air * gate(time, seconds * 0.6, seconds * 0.5))

    def about(self, value: float) -> float:
        return value * self.random.uniform(0.88, 1.12)


def shake(take: Take) -> None:
    """Five dice hit one end of a leather cup and then the other."""
    for stroke, force in enumerate((0.6, 0.8, 1, 0.8, 1, 0.6)):
        at = 0.004 + stroke * 0.115
        for delay in take.random.gamma(2, 0.013, 5):
            take.knock(at + delay, 400 + 90 * (stroke % 2), 0.011, force * 0.5)
        for delay in take.random.gamma(2, 0.02, 7):
            take.knock(at + delay, 2700, 0.003, force * take.random.uniform(0.2, 0.7))


def dice(take: Take) -> None:
    """Five dice bounce, each time sooner and softer."""
    for number in range(5):
        at, flight, force = take.about(0.022 * number), take.about(0.125), take.about(1)
        while force > 0.05:
            take.die(at, force)
            at, flight, force = at + flight, flight * take.about(0.73), force * take.about(0.62)


def bid(take: Take) -> None:
    """A clay chip set down on another."""
    take.knock(0, 320, 0.02, 0.6)
    take.knock(0, 1750, 0.009, 0.8)
    take.knock(take.about(0.055), 2100, 0.007, 0.4)


def challenge(take: Take) -> None:
    """Two raps on the table, and a chord that asks a question."""
    for at, force in (0.0, 0.8), (0.13, 1.2):
        take.knock(at, 170, 0.03, force)
        take.notes(rim, at, "C4", 0, force * 0.8)
    take.notes(bass, 0.13, "A2", 0.6, 1)
    take.notes(piano, 0.13, "G3 C#4 F4 A4", 0.6, 0.85, 0.004)


def reveal(take: Take) -> None:
    take.swish(0, 0.22, 700, 0.16)
    take.notes(vibraphone, 0.1, "D5 G5 A5 D6", 0.25, 0.5, 0.045)


def count(take: Take) -> None:
    """A marimba's F, which the game transposes."""
    time, frequency = times(0.4), hertz(pitch_of("F4"))
    modes = [(frequency, 1, 0.12), (frequency * 4, take.about(0.3), 0.025)]
    add(take.sound, 0, ring(time, modes) * gate(time, 0.002, 0.1))
    take.knock(0, 1200, 0.003, 0.15)


def win(take: Take) -> None:
    take.notes(vibraphone, 0, "F4 A4 C5 E5", 0.1, 0.7, 0.095)
    take.notes(vibraphone, 0.4, "A5 F5 C6", 1.3, 0.75)
    take.notes(piano, 0.4, "A3 D4 G4 C5", 1.4, 0.5)
    take.notes(bass, 0.4, "F2", 1.3, 1)
    take.notes(ride, 0.4, "C4", 0, 0.1)


def loss(take: Take) -> None:
    """A sigh, not a jeer."""
    take.notes(vibraphone, 0, "A4 G4", 0.15, 0.6, 0.24)
    take.notes(piano, 0, "G3 Bb3 E4", 0.4, 0.4)
    take.notes(vibraphone, 0.52, "D4", 1, 0.6)
    take.notes(piano, 0.52, "F3 A3", 1.2, 0.4)
    take.notes(bass, 0.52, "D2", 1.1, 0.8)


def match_won(take: Take) -> None:
    """A fanfare. Only this cue has horns, so that it cannot pass for a round's win."""
    for at in 0.0, 0.11, 0.22:
        take.notes(horn, at, "C5 A4 F4", 0.05, 0.75, 0.003)
        take.notes(brush, at, "C4", 0, 0.25)
    for at, chord, root in (0.33, "Db5 Ab4 F4", "Db2"), (0.66, "Eb5 Bb4 G4", "Eb2"):
        take.notes(horn, at, chord, 0.24, 0.85, 0.003)
        take.notes(bass, at, root, 0.28, 1)
        take.notes(drum, at, root, 0, 0.8)
    take.notes(horn, 0.99, "F5 C5 A4 F4", 0.95, 0.9, 0.003)
    take.notes(bass, 0.99, "F2", 1, 1.1)
    take.notes(drum, 0.99, "F2", 0, 1.1)
    take.notes(ride, 0.99, "C4", 0, 0.2)
    take.notes(vibraphone, 1.1, "F5 A5 C6 F6", 0.5, 0.35, 0.07)


def match_lost(take: Take) -> None:
    """A flute walks down to a major chord, which consoles where a round's loss sighs."""
    for at, name, held in (0.0, "F5", 0.3), (0.33, "Db5", 0.2), (0.56, "C5", 0.2), (0.8, "Bb4", 0.28):
        take.notes(flute, at, name, held, 0.6)
    take.notes(guitar, 0, "Bb2 F3 Db4 G4", 1, 0.5, 0.07)
    take.notes(flute, 1.14, "A4", 0.8, 0.5)
    take.notes(guitar, 1.14, "F2 C3 A3 F4", 0.9, 0.5, 0.06)
    take.notes(strings, 0.8, "F3 C4", 0.7, 0.15)


def match_point(take: Take) -> None:
    """Two heartbeats under a trembling semitone that does not resolve."""
    for at, force in (0.0, 1.2), (0.17, 0.8), (0.56, 1.2), (0.73, 0.8):
        take.notes(drum, at, "A1", 0, force)
        take.knock(at, 150, 0.02, force * 0.3)
    for stroke in range(14):
        take.notes(guitar, stroke * 0.055, "A4 Bb4", 0.04, 0.3 + 0.04 * stroke, 0.004)
    take.notes(strings, 0, "A3 Eb4", 0.45, 0.25)
    take.notes(vibraphone, 0.76, "Eb5 A5 Bb5", 0.1, 0.4, 0.002)


def knock(take: Take) -> None:
    take.die(0, 1)


def step(take: Take) -> None:
    """A wooden piece put on a board."""
    take.knock(0, 290, 0.018, 1)
    take.knock(take.about(0.012), 880, 0.008, 0.45)


def hit(take: Take) -> None:
    take.swish(0, 0.06, 1200, 0.15)
    take.notes(drum, 0.045, "A2", 0, 1.2)
    take.notes(brush, 0.045, "C4", 0, 0.4)
    take.knock(0.045, 520, 0.025, 0.9)


def heal(take: Take) -> None:
    take.notes(vibraphone, 0, "C5 F5 A5 C6 F6", 0.25, 0.45, 0.07)
    take.notes(piano, 0, "F4 A4", 0.7, 0.25)


def knocked_out(take: Take) -> None:
    """An empty cup is tipped, falls on its side, and rocks to rest."""
    take.knock(0, 430, 0.012, 0.5)
    take.swish(0.02, 0.16, 500, 0.05)
    take.notes(drum, 0.2, "D2", 0, 0.7)
    at, flight, force = 0.2, take.about(0.19), 1.0
    for bounce in range(10):
        take.knock(at, (250, 340)[bounce % 2], 0.026, force)
        take.knock(at, 1100, 0.005, force * 0.35)
        at, flight, force = at + flight, flight * take.about(0.8), force * take.about(0.7)


def hurry(take: Take) -> None:
    """Tick, tock, tick: a reminder, not an alarm."""
    for at, name, wood in (0.0, "D5", 1500), (0.18, "A4", 1100), (0.36, "D5", 1500):
        take.knock(at, wood, 0.006, 0.35)
        take.notes(vibraphone, at, name, 0, 0.5)


def reaction(take: Take) -> None:
    """A bubble, whose pitch rises as it bursts."""
    time = times(0.1)
    rising = time + take.about(14) * time**2
    add(take.sound, 0, ring(rising, [(take.about(520), 1, 0.03)]) * gate(time, 0.002, 0.03))
    take.knock(0, 1800, 0.002, 0.1)


@dataclass(frozen=True)
class Effect:
    perform: Callable[[Take], None]
    seconds: float
    peak_decibels: float
    echo: float

    def render(self) -> Signal:
        random = np.random.default_rng(list(self.perform.__name__.encode()))
        takes: list[Signal] = []
        for _ in range(TAKES):
            # The spare second takes the room's tail, which would wrap round.
            take = Take(random, self.seconds + 1)
            self.perform(take)
            sound = take.sound + self.echo * room(random, take.sound, 0.8)[0]
            time = times(self.seconds)
            sound = sound[: len(time)] * gate(time, 0.0003, self.seconds / 5)
            # Silence at each cut keeps the codec from smearing one take into the next.
            takes.append(np.pad(sound / np.abs(sound).max(), (200, 400)))
        return np.concatenate(takes) * gain(self.peak_decibels)


EFFECTS = (
    Effect(shake, 0.95, -6, 0.08),
    Effect(dice, 0.8, -4, 0.1),
    Effect(bid, 0.3, -7, 0.1),
    Effect(challenge, 1.3, -4, 0.2),
    Effect(reveal, 1.1, -10, 0.25),
    Effect(count, 0.5, -11, 0.12),
    Effect(win, 2.4, -4, 0.25),
    Effect(loss, 2.2, -7, 0.25),
    Effect(match_won, 2.4, -4, 0.25),
    Effect(match_lost, 2.3, -8, 0.3),
    Effect(match_point, 1.25, -5, 0.2),
    Effect(knock, 0.2, -7, 0.08),
    Effect(step, 0.25, -10, 0.08),
    Effect(hit, 0.55, -4, 0.12),
    Effect(heal, 1.2, -10, 0.3),
    Effect(knocked_out, 1.25, -5, 0.12),
    Effect(hurry, 0.85, -12, 0.15),
    Effect(reaction, 0.2, -14, 0.08),
)
