"""Times the log and the replay of long records in the real window. Run it through scripts/bench-history."""

import json
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from .frames import frames_in
from .history import HISTORY_BUTTON
from .process import SOFTWARE, config_directory, launched
from .screen import Screen

Record = dict[str, object]
# Places in a window of 1180 x 720: Replay beside Continue, and three on the replay's timeline.
REPLAY = (430, 145)
TIMELINE = [(1138, 207), (1000, 207), (856, 207)]
PAIR = [{"name": "North"}, {"name": "South"}]


def hex_game(rounds: int) -> Record:
    places = [
        {"place": {"die": die, "slot": slot}} for die, slot in enumerate(("movement", "attack", "defense"))
    ]
    turns = [step for cell in ("A1", "F5") for step in ({"roll": [1, 2, 3]}, *places, {"finish": cell})]
    setup = {"setup": {"tiles": [["normal"] * 6] * 5, "hearts": ["C2", "D4"]}}
    return {"game": "hex", "players": PAIR, "steps": [setup, *turns * rounds]}


def run(turns: int) -> Record:
    enemy = {"name": "Wall", "health": 9999, "attack": {"name": "Lean", "strikes": [1, 0, 0, 0, 0, 0, 0, 0]}}
    turn = [{"roll": [1, 1, 2, 3, 4, 5]}, {"reroll": [1]}, {"roll": [1]}, "attack"]
    options = {"health": 200, "enemies": [enemy] * 10}
    return {"game": "roller", "options": options, "players": PAIR[:1], "steps": turn * turns}


def duel(rounds: int) -> Record:
    bids = [{"bid": f"{quantity}x{face}"} for quantity in range(1, 11) for face in range(1, 7)]
    options = {"opener": "alternating", "points_to_win": 9, "round_limit": 17}
    steps = [{"roll": [[3] * 5] * 2}, *bids, "challenge"] * rounds
    return {"game": "duel", "options": options, "players": PAIR, "steps": steps}


RECORDS = {
    "Die Die Dice, 15 rounds": hex_game(15),
    "Die Die Dice, 150 rounds": hex_game(150),
    "Die Die Dice, 3,500 rounds": hex_game(3500),
    "Die Die Dice, 7,000 rounds": hex_game(7000),
    "Dice Roller, 1,380 turns": run(1380),
    "Dice Duel, 16 rounds of 60 bids": duel(16),
}


def measure(screen: Screen, program: str, text: str) -> list[float]:
    with config_directory({"muted": True, "tutorial_seen": True}) as directory:
        (directory / "matches" / "long.json").write_text(text)
        log = directory / "frames.log"
        command: list[str | Path] = [program, "--config-dir", directory]
        with launched(screen, command, SOFTWARE | {"DICE_DUEL_FRAME_LOG": str(log)}) as game:

            def slowest(*actions: Callable[[], None], pause: float) -> float:
                began = time.time()
                for act in actions:
                    act()
                    time.sleep(pause)
                return max(busy for when, busy in frames_in(log) if when > began)

            def key(name: str) -> Callable[[], None]:
                return lambda: screen.key(name)

            def click(place: tuple[int, int]) -> Callable[[], None]:
                return lambda: screen.click(*place)

            time.sleep(1.5)
            screen.focus()
            slowest(click(HISTORY_BUTTON), pause=2)
            figures = [slowest(key("Return"), pause=2)]
            figures.append(slowest(*map(key, ("Next", "End", "Prior", "Home")), pause=0.3))
            figures.append(slowest(click(REPLAY), pause=4))
            figures.append(slowest(*map(click, [*TIMELINE, TIMELINE[0]]), pause=0.4))
            figures.append(slowest(*map(key, islice(cycle(["Left"] * 9 + ["Right"]), 30)), pause=0.1))
            status = Path(f"/proc/{game.pid}/status").read_text()
            return [*figures, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6]


def main(program: str) -> None:
    screen = Screen()
    columns = ["kB", "open log", "scroll", "open replay", "jump", "step", "peak MB"]
    print(f"{'slowest frame, ms':32}" + "".join(f"{column:>12}" for column in columns))
    for name, record in RECORDS.items():
        text = json.dumps({"format": 1, **record}, separators=(",", ":"))
        figures = [len(text) / 1000, *measure(screen, program, text)]
        print(f"{name:32}" + "".join(f"{figure:12.1f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
