"""Lists the functions that a launch and a game of each kind call, for the linker. Run it through scripts/order-code."""

import os
import re
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

from .frames import DUDO_FOR_SIX
from .process import SOFTWARE, config_directory, launched, stored_steps
from .screen import Screen

PATIENCE = 300
# The settings, the keys that keep the game going, and how many steps it takes to meet each kind.
GAMES: list[tuple[dict[str, object], list[str], int]] = [
    ({"computer": {"level": "hard"}}, ["Return", "Return", "c"], 10),
    (DUDO_FOR_SIX, ["Return", "Return", "c"], 20),
    ({"game": "roller"}, ["Return", "4", "Return", "Return"], 12),
    ({"game": "hex"}, ["Return", "space", "1", "m", "2", "a", "3", "d", "f"], 18),
]


def functions(
    screen: Screen, game: str, settings: Mapping[str, object], keys: list[str], steps: int
) -> set[str]:
    with config_directory(settings) as directory:
        calls = directory / "calls"
        tracer = ["valgrind", "--tool=callgrind", "--demangle=no", "--fair-sched=yes"]
        command = [*tracer, f"--callgrind-out-file={calls}", game, f"--config-dir={directory}", "--seed=1"]
        with launched(screen, command, SOFTWARE) as running:
            screen.focus()
            began, presses = time.monotonic(), cycle(keys)
            time.sleep(2)
            while len(stored_steps(directory)) < steps:
                if time.monotonic() - began > PATIENCE:
                    sys.exit(f"The game with {settings} stopped after {stored_steps(directory)}.")
                screen.key(next(presses))
                time.sleep(1)
            # It writes its file as it ends.
            os.kill(running.pid, signal.SIGTERM)
            os.waitid(os.P_PID, running.pid, os.WEXITED | os.WNOWAIT)
        return set(re.findall(r"^c?fn=\(\d+\) ([^'\n]+)", calls.read_text(), re.MULTILINE))


def main(game: str, output: str) -> None:
    screen = Screen()
    runs = [functions(screen, game, {}, [], 0), *(functions(screen, game, *it) for it in GAMES)]
    # Functions that the same runs call lie together, and those of the launch come first.
    stretches: dict[tuple[bool, ...], list[str]] = defaultdict(list)
    for name in sorted(set().union(*runs)):
        stretches[tuple(name not in run for run in runs)].append(name)
    Path(output).write_text("".join(f"{name}\n" for key in sorted(stretches) for name in stretches[key]))
    print(f"Play calls {sum(map(len, stretches.values())):,} functions.")


if __name__ == "__main__":
    main(*sys.argv[1:])
