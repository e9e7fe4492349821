"""Envelopes, filters and a room."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator

RATE = 44_100
TURN = 2 * np.pi


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def ramp(position: Signal) -> Signal:
    """A smooth step from 0 to 1."""
    clipped = np.clip(position, 0, 1)
    return clipped * clipped * (3 - 2 * clipped)


def gate(time: Signal, attack: float, release: float) -> Signal:
    """Starts and ends at zero, so that no note clicks."""
    return ramp(time / attack) * ramp((time[-1] - time) / release) ** 2


def ring(time: Signal, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck or plucked body, from each mode's frequency, strength and decay time."""
    sound = np.zeros_like(time)
    for frequency, strength, decay in modes:
        if frequency < 16_000:
            audible = time[: round(9 * decay * RATE)]
            mode = np.sin(TURN * frequency * audible) * np.exp(-audible / decay)
            sound[: len(audible)] += strength * mode
    return sound


def band(sound: Signal, low: float, high: float) -> Signal:
    """Falls by 12 dB an octave on both sides. The end wraps round, as a loop does."""
    frequency = np.fft.rfftfreq(sound.shape[-1], 1 / RATE) + 1e-3
    response = ((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(sound) * response, sound.shape[-1])


def noise(random: Random, length: int, low: float, high: float) -> Signal:
    quick_length = 1 << length.bit_length()
    sound = band(random.standard_normal(quick_length), low, high)[:length]
    return sound / float(sound.std())


def pan(sound: Signal, position: float) -> Signal:
    """From -1, left, to 1. Only levels differ, so nothing cancels on a mono device."""
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])


def add(loop: Signal, seconds: float, sound: Signal) -> None:
    """What rings past the end of the loop is heard at its start."""
    start = round(seconds * RATE) % loop.shape[-1]
    fits = min(sound.shape[-1], loop.shape[-1] - start)
    loop[..., start : start + fits] += sound[..., :fits]
    loop[..., : sound.shape[-1] - fits] += sound[..., fits:]


def room(random: Random, sound: Signal, seconds: float) -> Signal:
    """The stereo echo of a mono loop, in a room whose treble dies first."""
    time = times(seconds)
    sides = []
    for _ in range(2):
        echo = np.zeros_like(time)
        for low, high, life in (180, 900, 1.0), (900, 3000, 0.75), (3000, 7000, 0.4):
            decay = np.exp(-6.9 * time / (seconds * life))
            echo += noise(random, len(time), low, high) * decay * life
        echo *= ramp((time - 0.012) / 0.03)
        sides.append(echo / np.linalg.norm(echo))
    response = np.fft.rfft(np.stack(sides), len(sound))
    return np.fft.irfft(np.fft.rfft(sound) * response, len(sound))


def loudness(sound: Signal) -> float:
    """The level of the louder fifths of a second, so that rests do not count."""
    block = RATE // 5
    power = np.square(np.atleast_2d(sound)).sum(axis=0)
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(np.quantile(blocks[blocks > blocks.max() / 1000], 0.8) ** 0.5)
