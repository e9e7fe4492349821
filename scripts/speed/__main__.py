"""Prints the tables of docs/performance.md, and fails if a target is missed."""

import argparse
import math
import sys
from pathlib import Path
from statistics import median

from . import frames, side_by_side
from .screen import Screen
from .side_by_side import Program

FRAME_BUDGET = 16
STORED_MATCHES = 100_000
TABLES: dict[str, dict[str, object]] = {
    "Dice Duel": {},
    "Dice Duel, against Hard": {"computer": {"level": "hard"}},
    "Dudo for eight": frames.DUDO_FOR_EIGHT,
    "Dice Roller": {"game": "roller"},
    "Die Die Dice": {"game": "hex"},
}
Verdicts = dict[str, bool]


def row(*cells: object) -> None:
    print(
        "| " + " | ".join(f"{it:.1f}" if isinstance(it, float) else str(it) for it in cells) + " |",
        flush=True,
    )


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---|" + "--:|" * (len(headings) - 1))


def launch(screen: Screen, programs: list[Program]) -> Verdicts:
    times = side_by_side.launch_times(screen, programs)
    table("Program", "Launch to first frame, ms")
    for name, milliseconds in times.items():
        row(name, milliseconds)
    game, minimal, *peers = list(times.values())[:4]
    return {
        f"launch is {game / minimal:.2f} times the minimal window's (at most 1.5)": game <= 1.5 * minimal,
        "launch is faster than both peers": game < min(peers),
    }


def archive(screen: Screen, programs: list[Program]) -> Verdicts:
    empty, full = side_by_side.launch_times_with_archives(screen, programs[0], (0, STORED_MATCHES))
    table("Stored matches", "Launch to first frame, ms")
    row(0, empty)
    row(f"{STORED_MATCHES:,}", full)
    return {
        f"a full archive makes the launch {full / empty:.2f} times as long (at most 1.2)": full <= 1.2 * empty
    }


def memory(screen: Screen, programs: list[Program]) -> Verdicts:
    def anonymous(name: str, program: Program, **settings: object) -> float:
        sizes = side_by_side.memory(screen, program, **settings)
        row(name, *sizes)
        return sizes[0]

    table("At the table", "Anonymous, MB", "Resident, MB")
    tables = {name: anonymous(name, programs[0], **settings) for name, settings in TABLES.items()}
    anonymous("Dice Duel, sound off", programs[0], muted=True)
    minimal, *_ = [anonymous(program.name, program) for program in programs[1:]]
    return {
        f"{name}: memory is {size / minimal:.2f} times the minimal window's (at most 2)": size <= 2 * minimal
        for name, size in tables.items()
    }


def idle(screen: Screen, programs: list[Program]) -> Verdicts:
    table("Idle at the table", "Share of a core, %", "Frames")
    silent, silent_frames = side_by_side.idle(screen, programs[0], muted=True)
    row("Dice Duel, sound off", f"{silent:.3f}", silent_frames)
    music, music_frames = side_by_side.idle(screen, programs[0])
    row("Dice Duel, with music", f"{music:.3f}", music_frames)
    for program in programs[1:4]:
        row(program.name, f"{side_by_side.idle(screen, program)[0]:.3f}", "")
    return {
        "idle with sound off draws nothing and takes no CPU": silent_frames == 0 and silent < 0.005,
        # Without a device the share would be near zero, and prove nothing.
        "music plays, on under 2% of a core": 0.2 < music < 2,
    }


def animation(screen: Screen, programs: list[Program]) -> Verdicts:
    table("Animation", "Frames", "Median, ms", "99th percentile", "Slowest", f"Under {FRAME_BUDGET} ms, %")
    verdicts = {}
    for name, times in frames.measure(screen, programs[0].path).items():
        slow = sorted(times)[math.ceil(0.99 * len(times)) - 1]
        row(
            name,
            len(times),
            median(times),
            slow,
            max(times),
            100 * sum(it < FRAME_BUDGET for it in times) / len(times),
        )
        verdicts[f"{name}: 99% of frames under {FRAME_BUDGET} ms"] = slow < FRAME_BUDGET
    return verdicts


def size(_: Screen, programs: list[Program]) -> Verdicts:
    megabytes = programs[0].path.stat().st_size / 1e6
    return {f"the stripped program is {megabytes:.1f} MB (under 60)": megabytes < 60}


def main() -> None:
    parts = {part.__name__: part for part in (launch, archive, memory, idle, animation, size)}
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--game", type=Path, default="target/release/dice-duel")
    parser.add_argument("--minimal", type=Path, default="target/release/examples/minimal_window")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    screen, programs = Screen(), side_by_side.programs(arguments.game, arguments.minimal)
    side_by_side.forget(programs)
    verdicts: Verdicts = {}
    for name in arguments.only:
        verdicts |= parts[name](screen, programs)
    print()
    for target, holds in verdicts.items():
        print("holds: " if holds else "MISSED:", target)
    sys.exit(not all(verdicts.values()))


main()
