"""Launch, memory and idle CPU of the game, a minimal Slint window, GNOME Tali and KDE Kiriki."""

import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .frames import frames_in
from .history import write_archive
from .process import SOFTWARE, Running, config_directory, launched, stored_steps
from .screen import Screen

LAUNCHES = 41
SITTINGS = 3
IDLE_SECONDS = 20.0
OPENGL = {"SLINT_BACKEND": "winit-femtovg"}


@dataclass
class Program:
    name: str
    path: Path
    environment: dict[str, str] = field(default_factory=dict)
    is_game: bool = False


def programs(game: Path, minimal: Path) -> list[Program]:
    return [
        Program("Dice Duel", game, SOFTWARE, is_game=True),
        Program("Minimal window", minimal, SOFTWARE),
        Program("GNOME Tali", Path("/usr/games/tali")),
        Program("KDE Kiriki", Path("/usr/games/kiriki")),
        Program("Dice Duel, OpenGL", game, OPENGL, is_game=True),
        Program("Minimal window, OpenGL", minimal, OPENGL),
    ]


def forget(programs: list[Program]) -> None:
    """Linux maps more of a file that has just been written than of one that it has read, so all start unread."""
    os.sync()
    for program in programs:
        with program.path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@contextmanager
def opened(screen: Screen, program: Program, **settings: object) -> Iterator[tuple[Running, Path]]:
    with config_directory(settings) as directory:
        arguments: list[str | Path] = ["--config-dir", directory, "--seed", "1"] if program.is_game else []
        with launched(screen, [program.path, *arguments], program.environment) as running:
            yield running, directory


def sit_down(screen: Screen, program: Program, directory: Path) -> None:
    """The peers open on their tables. The game starts a match, bids, and waits for the answer."""
    screen.focus()
    time.sleep(1)
    if program.is_game:
        for _ in range(2):
            screen.key("Return")
            time.sleep(3)
        if not stored_steps(directory):
            sys.exit("The game did not reach its table.")


def launch_times(screen: Screen, programs: list[Program]) -> dict[str, float]:
    """They take turns, so that other load falls on all alike. The first round warms the caches."""
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(LAUNCHES + 1):
        for program in programs:
            with opened(screen, program) as (running, _directory):
                times[program.name].append(running.launch_milliseconds)
            time.sleep(0.1)
    return {name: median(values[1:]) for name, values in times.items()}


def launch_times_with_archives(screen: Screen, game: Program, sizes: tuple[int, ...]) -> list[float]:
    times: dict[int, list[float]] = defaultdict(list)
    with TemporaryDirectory() as home:
        for size in sizes:
            write_archive(Path(home, str(size)), size)
        os.sync()
        for _ in range(LAUNCHES + 1):
            for size in sizes:
                command: list[str | Path] = [game.path, "--config-dir", Path(home, str(size))]
                with launched(screen, command, game.environment) as running:
                    times[size].append(running.launch_milliseconds)
                time.sleep(0.1)
    return [median(times[size][1:]) for size in sizes]


def memory(screen: Screen, program: Program, **settings: object) -> tuple[float, float]:
    """The anonymous and the resident size."""
    samples = []
    for _ in range(SITTINGS):
        with opened(screen, program, **settings) as (running, directory):
            sit_down(screen, program, directory)
            samples.append((running.megabytes("Anonymous"), running.megabytes("Rss")))
    return sorted(samples)[SITTINGS // 2]


def idle(screen: Screen, program: Program, **settings: object) -> tuple[float, int | None]:
    """The share of a core in percent and, for the game, the frames drawn."""
    with config_directory({}) as scratch:
        log = scratch / "frames.log"
        environment = program.environment | {"DICE_DUEL_FRAME_LOG": str(log)}
        logged = Program(program.name, program.path, environment, program.is_game)
        with opened(screen, logged, **settings) as (running, directory):
            sit_down(screen, program, directory)
            time.sleep(5)
            began, percent = time.time(), running.cpu_percent(IDLE_SECONDS)
        return percent, sum(when > began for when, _ in frames_in(log)) if program.is_game else None
