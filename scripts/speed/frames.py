"""Plays every animation of the four games at 1280 x 720, and reads the window's own log of its frames."""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .process import SOFTWARE, config_directory, launched, stored_steps
from .screen import Screen

ROUNDS = 8
WINDOW = {"muted": True, "window": {"width": 1280, "height": 720}}
# Places in that window.
HEX_DICE = [(373, 559), (439, 559), (505, 559)]
HEX_SLOTS = [(610, 559), (742, 559), (875, 559)]
EIGHT_COMPUTERS = [{"who": who} for who in (3 * ("easy", "normal", "hard"))[:8]]
DUDO_FOR_EIGHT: dict[str, object] = {"game": "dudo", "dudo_seats": [{"who": "person"}, *EIGHT_COMPUTERS[:7]]}


def frames_in(log: Path) -> Iterator[tuple[float, float]]:
    """Each frame's time of day, and the milliseconds of all the window's work since the frame before."""
    busy = 0.0
    for line in log.read_text().splitlines():
        when, milliseconds, drew = line.split()
        busy += float(milliseconds)
        if drew == "true":
            yield float(when), busy
            busy = 0.0


class Table:
    def __init__(self, screen: Screen, directory: Path) -> None:
        self.screen = screen
        self.directory = directory
        self.scenes: list[tuple[str, float, float]] = []

    @contextmanager
    def scene(self, name: str, seconds: float) -> Iterator[None]:
        began = time.time()
        yield
        time.sleep(seconds)
        self.scenes.append((name, began, time.time()))

    def play(self, name: str, key: str, seconds: float) -> None:
        with self.scene(name, seconds):
            self.screen.key(key)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.screen.key(key)
            time.sleep(0.5)

    def expect(self, kind: str, count: int) -> None:
        """A key that went astray would leave an animation unmeasured."""
        found = sum(kind in json.dumps(step) for step in stored_steps(self.directory))
        if found < count:
            sys.exit(f"Expected {count} steps of the kind {kind}, and found {found}.")


def duel(table: Table) -> None:
    table.press("Tab", "Return")
    time.sleep(2)
    for _ in range(ROUNDS):
        for _ in range(2):
            table.play("Dice Duel: peek", "p", 0.9)
            table.play("Dice Duel: bid", "Return", 0.7)
        table.press("p")
        table.play("Dice Duel: reveal and count", "c", 5.5)
        table.play("Dice Duel: shake", "Return", 1.5)
    for _ in range(3):
        table.press("Escape", "Tab", "Tab")
        table.play("Any game: confetti", "Return", 3.4)
        table.press("Return", "Shift_L", "Shift_L")
    table.expect("challenge", ROUNDS)
    table.expect("resign", 3)


def duel_with_faces(table: Table) -> None:
    table.press("Return")
    for _ in range(ROUNDS // 2):
        with table.scene("Dice Duel: an opponent's face and talk", 4.5):
            pass
        for key in ("Right", "Right", "Up", "l", "l"):
            table.play("Dice Duel: picker and drawer", key, 0.5)
        table.play("Dice Duel: an opponent's face and talk", "c", 6)
        table.press("Return")
    table.expect("challenge", ROUNDS // 2)


def dudo(table: Table) -> None:
    table.press("Return")
    with table.scene("Dudo for eight: bids, talk and reveals", 60):
        pass
    table.expect("challenge", 2)


def roller(table: Table) -> None:
    table.press("Return", "Shift_L")
    for _ in range(ROUNDS):
        table.play("Dice Roller: throw", "Return", 2.6)
        for die in "456":
            table.play("Dice Roller: pick and reroll", die, 0.3)
        table.play("Dice Roller: pick and reroll", "Return", 2.6)
        table.play("Dice Roller: attack", "Return", 5.0)
        if "offer" in json.dumps(stored_steps(table.directory)[-1]):
            table.play("Dice Roller: attack", "Return", 1.0)
    table.expect("attack", ROUNDS)
    table.expect("take", 1)


def hex_by_hand(table: Table) -> None:
    table.press("Tab", "Return")
    time.sleep(1)
    for _ in range(ROUNDS // 2):
        with table.scene("Die Die Dice: roll and drag", 0.6):
            table.press("space")
            for die, slot in zip(HEX_DICE, HEX_SLOTS, strict=True):
                table.screen.drag(die, slot)
                time.sleep(0.4)
        table.press("f", "Shift_L")
    table.expect("place", 3 * (ROUNDS // 2))


def hex_watched(table: Table) -> None:
    table.press("Return")
    with table.scene("Die Die Dice: walk, heal and fight", 50):
        pass
    table.expect("heal", 1)


def analysis(table: Table) -> None:
    # Learn is the seventh choice, and Analysis the seventh of its own.
    table.press(*2 * [*6 * ["Tab"], "Return"])
    time.sleep(2)
    with table.scene("Analysis board: pointing and scrolling", 0.5):
        for step in range(120):
            table.screen.move(200 + 7 * step, 300 + 2 * step)
            if step % 10 == 0:
                table.screen.key("Next" if step % 20 else "Prior")
            time.sleep(1 / 30)


def pair_of(game: str, options: dict[str, int]) -> dict[str, object]:
    players = [{"name": "North"}, {"name": "South"}]
    return {"format": 1, "game": game, "options": options, "players": players, "steps": []}


Script = tuple[Callable[[Table], None], dict[str, object], dict[str, object] | None]
SCRIPTS: list[Script] = [
    (duel, {}, pair_of("duel", {"points_to_win": 9, "round_limit": 17})),
    (duel_with_faces, {"seat": 1, "duel": {"points_to_win": 9, "round_limit": 17}}, None),
    (dudo, {"game": "dudo", "dudo_seats": EIGHT_COMPUTERS}, None),
    (roller, {"game": "roller", "roller": {"difficulty": "easy"}}, None),
    (hex_by_hand, {}, pair_of("hex", {})),
    (hex_watched, {"game": "hex", "against": "watch"}, None),
    (analysis, {}, None),
]


def measure(screen: Screen, game: Path) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    for script, settings, record in SCRIPTS:
        with config_directory(WINDOW | settings) as directory:
            if record:
                (directory / "matches" / "pair.json").write_text(json.dumps(record))
            log, table = directory / "frames.log", Table(screen, directory)
            command: list[str | Path] = [game, "--config-dir", directory, "--seed", "1"]
            with launched(screen, command, SOFTWARE | {"DICE_DUEL_FRAME_LOG": str(log)}):
                screen.focus()
                time.sleep(1)
                script(table)
            frames = list(frames_in(log))
            for name, began, ended in table.scenes:
                times[name] += [busy for when, busy in frames if began < when <= ended]
    return times
