"""Times the window by watching its pixels. Run it through scripts/bench-history."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input

SIZES = (0, 100, 10_000)
RUNS = 15
SCROLLS = 20
PATIENCE = 30.0
# Places in a window of 1180 x 720: the lobby's History button, and a strip through the rows' portraits.
HISTORY_BUTTON = (780, 662)
PORTRAITS = (208, 300, 1, 400)
ROUND = [{"roll": [[1, 2, 4, 4, 6], [2, 3, 4, 5, 5]]}, {"bid": "2x4"}, {"bid": "3x4"}, "challenge"]


def write_archive(directory: Path, matches: int) -> None:
    (directory / "matches").mkdir(parents=True)
    (directory / "settings.json").write_text(json.dumps({"muted": True, "language": "en", "theme": "dark"}))
    for number in range(matches):
        date = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=37 * number)
        rival = {"name": "Rival", "computer": {"level": ("easy", "normal", "hard")[number % 3]}}
        record = {
            "format": 1,
            "game": "duel",
            "date": date.isoformat(),
            "players": [{"name": "Robin"}, rival],
        }
        name = f"{date:%Y%m%d-%H%M%S}-{number:012x}.json"
        (directory / "matches" / name).write_text(json.dumps(record | {"steps": ROUND * 3}))


class Screen:
    def __init__(self) -> None:
        self.display = Display()
        self.root = self.display.screen().root

    def strip(self) -> bytes:
        return bytes(self.root.get_image(*PORTRAITS, X.ZPixmap, 0xFFFFFF).data)

    def is_drawn(self) -> bool:
        return len(set(self.strip())) > 8

    def shows_rows(self) -> bool:
        """Only rows put bright red, as in the portraits, all along the strip."""
        red = self.strip()[2::4]
        return all(max(red[start : start + 80]) > 150 for start in range(0, len(red), 80))

    def click(self, x: int, y: int) -> None:
        fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.press(X.ButtonPress, X.ButtonRelease, 1)

    def key(self, name: str) -> None:
        self.press(X.KeyPress, X.KeyRelease, self.display.keysym_to_keycode(XK.string_to_keysym(name)))

    def press(self, down: int, up: int, detail: int) -> None:
        fake_input(self.display, down, detail)
        fake_input(self.display, up, detail)
        self.display.sync()


def milliseconds_until(done: Callable[[], bool], began: float) -> float:
    while not done():
        if time.perf_counter() - began > PATIENCE:
            sys.exit("The screen never showed what was expected.")
        time.sleep(0.001)
    return 1000 * (time.perf_counter() - began)


def megabytes(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def scroll(screen: Screen) -> float:
    before, began = screen.strip(), time.perf_counter()
    screen.key("Down")
    return milliseconds_until(lambda: screen.strip() != before, began)


def run(program: str, directory: Path, has_matches: bool, screen: Screen) -> dict[str, list[float]]:
    milliseconds_until(lambda: not screen.is_drawn(), time.perf_counter())
    began = time.perf_counter()
    environment = os.environ | {"SLINT_BACKEND": "winit-software"}
    game = subprocess.Popen([program, "--config-dir", directory], env=environment, stderr=subprocess.DEVNULL)
    try:
        figures = {"launch to first frame, ms": [milliseconds_until(screen.is_drawn, began)]}
        time.sleep(0.6)
        screen.root.query_tree().children[-1].set_input_focus(X.RevertToParent, X.CurrentTime)
        began = time.perf_counter()
        screen.click(*HISTORY_BUTTON)
        if has_matches:
            figures["tap to first rows, ms"] = [milliseconds_until(screen.shows_rows, began)]
        time.sleep(1.5)
        if has_matches:
            screen.key("Next")
            time.sleep(0.2)
            figures["key to scrolled frame, ms"] = [scroll(screen) for _ in range(SCROLLS)]
        figures["memory in the history, MB"] = [megabytes(game.pid)]
        return figures
    finally:
        game.kill()
        game.wait()


def main(program: str) -> None:
    screen = Screen()
    figures: dict[tuple[str, int], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        for size in SIZES:
            write_archive(Path(home, str(size)), size)
        # The sizes take turns, so that other load falls on all alike. The first round warms the caches.
        for round_number in range(RUNS + 1):
            for size in SIZES:
                for name, values in run(program, Path(home, str(size)), size > 0, screen).items():
                    figures[name, size] += values if round_number else []
    for (name, size), values in sorted(figures.items()):
        slow = quantiles(values, n=100, method="inclusive")[98]
        print(f"{name:28} {size:6} matches: median {median(values):6.1f}, 99th percentile {slow:6.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
