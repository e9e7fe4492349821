"""Each instrument plays one note: a MIDI pitch, held for some seconds, with a force up to 1."""

from collections.abc import Callable

import numpy as np

from signals import RATE, TURN, Random, Signal, gate, hertz, noise, ramp, ring, times

Instrument = Callable[[Random, float, float, float], Signal]


def piano(_: Random, pitch: float, held: float, force: float) -> Signal:
    """A tine piano, which barks when struck hard and mellows as it rings."""
    time = times(held + 0.2)
    frequency = hertz(pitch)
    phase = TURN * frequency * time
    bark = (0.5 + 1.7 * force**2) * (260 / frequency) ** 0.4
    depth = bark * (0.35 + 0.65 * np.exp(-time / 0.35))
    body: Signal = np.sin(phase + depth * np.sin(phase)) + 0.3 * np.sin(phase * 1.0012)
    tine = ring(time, [(frequency * 7.02, 0.12 * force, 0.07)])
    decay: Signal = np.exp(-time / (1.7 * (260 / frequency) ** 0.5))
    return force * (body * decay + tine) * gate(time, 0.003, 0.2)


def vibraphone(random: Random, pitch: float, held: float, force: float) -> Signal:
    time = times(held + 0.45)
    frequency = hertz(pitch)
    motor = 1 + 0.22 * np.sin(TURN * 4.6 * time + random.uniform(0, 1))
    bar = ring(time, [(frequency, 1, 1.7), (frequency * 2, 0.04, 0.8)]) * motor
    overtones = [(frequency * 4, 0.3 * force, 0.3), (frequency * 9.9, 0.06 * force, 0.05)]
    mallet = 0.05 * noise(random, len(time), 300, 1800) * np.exp(-time / 0.008)
    return force * (bar + ring(time, overtones) + mallet) * gate(time, 0.002, 0.45)


def flute(random: Random, pitch: float, held: float, force: float) -> Signal:
    """Scoops into the note, and adds vibrato only once it is held."""
    time = times(held + 0.09)
    speed = random.uniform(4.7, 5.3)
    vibrato = np.sin(TURN * speed * time * (1 + 0.03 * time)) * ramp((time - 0.2) / 0.5)
    drift = noise(random, len(time), 1, 9)
    cents = 10 * vibrato + 1.5 * drift - 22 * np.exp(-time / 0.035)
    phase = TURN * np.cumsum(hertz(pitch) * 2 ** (cents / 1200)) / RATE
    swell = 0.75 + 0.25 * np.sin(np.pi * (time / time[-1]) ** 0.6) + 0.09 * vibrato
    brightness = force * swell * ramp(time / 0.09)
    tone: Signal = np.sin(phase)
    for harmonic, strength in enumerate((0.42, 0.24, 0.08, 0.04), start=2):
        tone += strength * brightness * np.sin(harmonic * phase + harmonic)
    breath: Signal = 0.05 * noise(random, len(time), 20, 500) * np.sin(2 * phase)
    air = noise(random, len(time), 1500, 5000) * (0.012 + 0.07 * np.exp(-time / 0.04))
    fading: Signal = swell * np.exp(-time / 4) * gate(time, 0.045, 0.12)
    return force * (tone + breath + air) * fading


def horn(random: Random, pitch: float, held: float, force: float) -> Signal:
    """Brass grows brighter as it grows louder, and the lips find the note from below."""
    time = times(held + 0.1)
    vibrato = np.sin(TURN * random.uniform(5, 5.8) * time) * ramp((time - 0.25) / 0.4)
    cents = random.uniform(-4, 4) + 7 * vibrato - 45 * np.exp(-time / 0.02)
    phase = TURN * np.cumsum(hertz(pitch) * 2 ** (cents / 1200)) / RATE
    breath = gate(time, 0.025, 0.12) * (0.7 + 0.3 * np.exp(-time / 0.12))
    cutoff = 500 + 2600 * force * breath
    tone = np.zeros_like(time)
    for n in range(1, 13):
        tone += np.sin(n * phase + n * n) / n**0.8 / (1 + (n * hertz(pitch) / cutoff) ** 3)
    return 0.6 * force * tone * breath


def string_modes(
    frequency: float, place: float, cutoff: float, decay: float
) -> list[tuple[float, float, float]]:
    """A slightly stiff string, plucked at `place` along it by a finger that dulls it."""
    return [
        (
            frequency * n * (1 + 3e-5 * n * n),
            np.sin(np.pi * n * place) / n**1.2 / (1 + (n * frequency / cutoff) ** 2),
            decay / (1 + 0.3 * (n - 1) + (n * frequency / cutoff) ** 2),
        )
        for n in range(1, min(20, int(7000 / frequency)))
    ]


def guitar(random: Random, pitch: float, held: float, force: float) -> Signal:
    time = times(held + 0.09)
    place = random.uniform(0.15, 0.21)
    string = ring(time, string_modes(hertz(pitch), place, 1200 + 1800 * force, 0.9))
    body = ring(time, [(102, 0.04, 0.04), (204, 0.07, 0.03), (410, 0.04, 0.02)])
    nail = 0.02 * noise(random, len(time), 1500, 4500) * np.exp(-time / 0.006)
    return force * (string + body + nail) * gate(time, 0.002, 0.09)


def bass(random: Random, pitch: float, held: float, force: float) -> Signal:
    """An upright bass, with enough overtones to be heard from a small speaker."""
    time = times(held + 0.08)
    # A string that is pulled hard starts a little sharp.
    stretched = time + 0.0004 * force * (1 - np.exp(-time / 0.05))
    place = random.uniform(0.13, 0.17)
    string = ring(stretched, string_modes(hertz(pitch), place, 400 + 450 * force, 1.0))
    finger = 0.06 * noise(random, len(time), 90, 700) * np.exp(-time / 0.018)
    return force * (string + finger) * gate(time, 0.006, 0.08)


def strings(random: Random, pitch: float, held: float, force: float) -> Signal:
    """Three muted players, never quite in tune with each other."""
    time = times(held + 0.6)
    frequency = hertz(pitch)
    cycle = np.linspace(0, 1, 2048, endpoint=False)
    wave = np.zeros_like(cycle)
    for n in range(1, 16):
        wave += np.sin(TURN * n * cycle) / n / (1 + (n * frequency / 1500) ** 2)
    sound = np.zeros_like(time)
    for detune in -0.003, 0.0, 0.0035:
        vibrato = 0.0001 * np.sin(TURN * random.uniform(4.3, 5.8) * time)
        phase = frequency * (time * (1 + detune) + vibrato) + random.uniform()
        sound += wave[(phase * len(wave)).astype(int) % len(wave)]
    return force * sound * gate(time, 0.5, 0.7)


def brush(random: Random, _: float, held: float, force: float) -> Signal:
    """A tap on the snare drum, or if it is held, a sweep across it."""
    time = times(held + 0.25)
    wires = noise(random, len(time), 1200, 6000)
    if held > 0:
        return force * wires * gate(time, held * 0.6, held * 0.4 + 0.25)
    skin = ring(time, [(185, 0.9, 0.035), (330, 0.4, 0.025)])
    return force * (wires * np.exp(-time / 0.05) + skin) * gate(time, 0.004, 0.1)


def shaker(random: Random, _: float, __: float, force: float) -> Signal:
    time = times(0.16)
    seeds = noise(random, len(time), 4500, 9000)
    return force * seeds * np.exp(-time / 0.028) * gate(time, 0.02, 0.05)


def ride(random: Random, _: float, __: float, force: float) -> Signal:
    time = times(1.3)
    frequencies = np.random.default_rng(7).uniform(2800, 11_000, 40)
    metal = ring(time, [(f, random.uniform(0, 0.3), 1800 / f) for f in frequencies])
    wash = noise(random, len(time), 5000, 10_000)
    tip = 0.25 * np.exp(-time / 0.4) + np.exp(-time / 0.015)
    return force * (metal + wash * tip) * gate(time, 0.001, 0.5)


def rim(random: Random, _: float, __: float, force: float) -> Signal:
    time = times(0.14)
    wood = ring(time, [(470, 1, 0.018), (1130, 0.7, 0.012), (1900, 0.4, 0.007)])
    click = 0.25 * noise(random, len(time), 1500, 5000) * np.exp(-time / 0.003)
    return force * (wood + click) * gate(time, 0.0005, 0.04)


def drum(_: Random, pitch: float, __: float, force: float) -> Signal:
    """A soft beater on a large drum."""
    time = times(0.5)
    sagging = time + 0.012 * (1 - np.exp(-time / 0.025))
    frequency = hertz(pitch)
    modes = [(frequency, 1, 0.11), (frequency * 1.6, 0.3, 0.06), (frequency * 2.3, 0.2, 0.04)]
    return force * ring(sagging, modes) * gate(time, 0.003, 0.15)
