"""Captures what the game's sound really plays, and checks it. Takes the path of `sound_board`."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from make import ASSETS, OVERLAP, SHORT_PIECES
from rig import CAPTURE_RATE, MISSING, MONO, STEREO, Rig, rig_of
from signals import RATE, Signal, gain

# Whether it holds, and what was measured.
Findings = Iterator[tuple[bool, str]]

CUES = [
    "shake",
    "dice",
    "bid",
    "challenge",
    "reveal",
    "count 3",
    "win",
    "loss",
    "match won",
    "match lost",
    "match point",
    "knock 1",
    "step",
    "hit",
    "heal",
    "knocked out",
    "hurry",
    "reaction",
]


def sounds_well(what: str, tape: Signal) -> tuple[bool, str]:
    peak = 20 * np.log10(np.abs(tape).max() + 1e-9)
    return -30 < peak < -0.5, f"{what} peaks at {peak:.1f} dBFS"


def left_of(scene: str) -> Signal:
    piece, _ = soundfile.read(ASSETS / "music" / f"{scene}.ogg", dtype="float32")
    return np.asarray(piece[:-OVERLAP, 0])


def resampled(sound: Signal) -> Signal:
    return np.asarray(np.interp(np.arange(0, len(sound), RATE / CAPTURE_RATE), np.arange(len(sound)), sound))


def find(whole: Signal, excerpt: Signal) -> int:
    """Every frequency counts alike, or any loud bass note would pass for the excerpt."""
    size = 1 << len(whole).bit_length()
    # In music with little treble, the excerpt's cut ends would match those of the whole.
    excerpt = excerpt * np.hanning(len(excerpt))
    likeness = np.fft.rfft(whole, size) * np.fft.rfft(excerpt, size).conj()
    return int(np.fft.irfft(likeness / (np.abs(likeness) + 1e-3)).argmax())


def loop(scene: str, rig: Rig) -> Findings:
    piece = left_of(scene)
    with rig.plugged_in():
        tape = rig.record(len(piece) / RATE + 3, scene, "levels 100 0")
    yield sounds_well(scene, tape)
    ending = tape[0, -5 * CAPTURE_RATE :]
    seam = find(ending, resampled(piece[:RATE]))
    if seam < CAPTURE_RATE:
        yield False, f"{scene} was not heard to start again; a busy machine can drop sound"
        return
    gap = seam - find(ending, resampled(piece[-RATE:])) - CAPTURE_RATE
    steps = np.abs(np.diff(ending))
    jump, usual = steps[seam - 4 : seam + 4].max(), steps[seam - CAPTURE_RATE : seam - 4].max()
    yield abs(gap) <= 1, f"{scene} loops with a gap of {gap} samples"
    yield jump < usual, f"{scene} steps by {jump:.4f} at the loop, and by up to {usual:.4f} just before"


def levels(rig: Rig) -> Findings:
    with rig.plugged_in():
        yield not rig.record(1, "mute", "win").any(), "a muted start is silent"
        yield not rig.record(1, "levels 0 100").any(), "music at level 0 is silent"
        for cue in CUES:
            yield sounds_well(cue, rig.record(0.8, cue))
            time.sleep(2)
        yield sounds_well("everything at once", rig.record(3, "levels 100 100", *CUES * 5))
        tape = rig.record(4, "table")
        quietest = np.abs(tape[0]).reshape(-1, CAPTURE_RATE // 10).max(axis=1).min()
        yield quietest > gain(-40), f"a cross-fade stays above {20 * np.log10(quietest + 1e-9):.0f} dBFS"
        cpu = rig.cpu_percent(20)
        yield cpu < 2, f"music takes {cpu:.2f}% of a core"
        tape = rig.record(2, "mute", *CUES)
        last = np.flatnonzero(tape[0]).max() / CAPTURE_RATE
        yield last < 0.4, f"muting gives exact silence after {last:.2f} s"
        cpu = rig.cpu_percent(5)
        yield cpu == 0, f"muted sound takes {cpu:.3f}% of a core"
        yield sounds_well("unmuted music", rig.record(2, "levels 100 100"))


def mono(rig: Rig) -> Findings:
    with rig.plugged_in():
        tape = rig.record(3, "levels 100 100", "dice")
    yield sounds_well("a mono device", tape)
    yield bool(tape.any()) and np.array_equal(*tape), "the mono device has one channel"


def starved(rig: Rig) -> Findings:
    """A busy machine makes the device run dry. The music must go on, not start again."""
    with rig.plugged_in():
        rig.say("levels 100 0")
        for _ in range(10):
            time.sleep(1)
            rig.board.send_signal(signal.SIGSTOP)
            time.sleep(0.2)
            rig.board.send_signal(signal.SIGCONT)
        tape = rig.record(2)[0, CAPTURE_RATE:]
    opening = resampled(left_of("lobby")[: 20 * RATE])
    position = find(opening, tape) / CAPTURE_RATE
    yield position > 9, f"after 10 stalls in 13 s the music is at {position:.1f} s"


def missing(rig: Rig) -> Findings:
    rig.say("levels 100 100", *CUES)
    cpu = rig.cpu_percent(6)
    yield cpu < 1, f"looking for a device takes {cpu:.2f}% of a core"


def unplugged(rig: Rig) -> Findings:
    rig.say("levels 100 100")
    for what in "a device that comes late", "a device that is plugged in again":
        time.sleep(3)
        rig.say(*CUES)
        yield from missing(rig)
        with rig.plugged_in():
            tape = rig.record(5)
        yield sounds_well(what, tape)
        delay = int(np.argmax(tape[0] != 0)) / CAPTURE_RATE
        yield delay < 4, f"{what} plays after {delay:.1f} s"


def run(program: Path, device: str, check: Callable[[Rig], Findings]) -> list[tuple[bool, str]]:
    with rig_of(program, device) as rig:
        findings = list(check(rig))
        if rig.board.poll() is not None or rig.errors():
            findings.append((False, f"the program ended or complained: {rig.errors()}"))
        return findings


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    checks: list[tuple[str, Callable[[Rig], Findings]]] = [
        (STEREO, levels),
        (MONO, mono),
        (STEREO, starved),
        (MISSING, missing),
        (STEREO, unplugged),
        *((STEREO, partial(loop, scene)) for scene in ("lobby", "table", "match-point", *SHORT_PIECES)),
    ]
    passed = True
    with ThreadPoolExecutor(len(checks)) as pool:
        for findings in pool.map(lambda check: run(Path(sys.argv[1]), *check), checks):
            for holds, text in findings:
                print("ok    " if holds else "FAILED", text, flush=True)
                passed = passed and holds
    sys.exit(not passed)


if __name__ == "__main__":
    main()
