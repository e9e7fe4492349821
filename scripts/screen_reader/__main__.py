"""Runs the checks, prints their counts, and fails if any of them did."""

import argparse
import sys
from pathlib import Path

from .game import Launcher
from .keyboard import by_keyboard, with_large_text
from .match import against_the_computer, for_two
from .other_games import dudo, hex_brawl, roller
from .pursuits import daily, tour
from .reader import StuckError, switch_accessibility_on

PARTS = {
    "match": against_the_computer,
    "pair": for_two,
    "dudo": dudo,
    "roller": roller,
    "hex": hex_brawl,
    "tour": tour,
    "daily": daily,
    "keyboard": by_keyboard,
    "large": with_large_text,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="play-by-screen-reader")
    parser.add_argument("program", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    parser.add_argument("--verbose", action="store_true", help="print what is pressed and heard")
    arguments = parser.parse_args()

    switch_accessibility_on()
    launcher = Launcher(arguments.program, arguments.seed, arguments.verbose)
    for name in arguments.only or PARTS:
        try:
            PARTS[name](launcher)
        except StuckError as error:
            launcher.tally.faults.append(f"{name}: {error}")
    launcher.tally.report()
    return 1 if launcher.tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
