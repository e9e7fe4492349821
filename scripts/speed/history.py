"""Times the window by watching its pixels. Run it through scripts/bench-history."""

import json
import sys
import tempfile
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles

from .process import SOFTWARE, launched
from .screen import Screen, milliseconds_until

SIZES = (0, 100, 10_000)
RUNS = 15
SCROLLS = 20
# Places in a window of 1180 x 720: the start screen's History button, and a strip through the rows' portraits.
HISTORY_BUTTON = (650, 604)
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


def shows_rows(screen: Screen) -> bool:
    """Only rows put bright red, as in the portraits, all along the strip."""
    red = screen.pixels(*PORTRAITS)[2::4]
    return all(max(red[start : start + 80]) > 150 for start in range(0, len(red), 80))


def scroll(screen: Screen) -> float:
    before, began = screen.pixels(*PORTRAITS), time.perf_counter()
    screen.key("Down")
    return milliseconds_until(lambda: screen.pixels(*PORTRAITS) != before, began)


def run(program: str, directory: Path, has_matches: bool, screen: Screen) -> dict[str, list[float]]:
    with launched(screen, [program, "--config-dir", str(directory)], SOFTWARE) as game:
        figures = {"launch to first frame, ms": [game.launch_milliseconds]}
        time.sleep(0.6)
        screen.focus()
        began = time.perf_counter()
        screen.click(*HISTORY_BUTTON)
        if has_matches:
            figures["tap to first rows, ms"] = [milliseconds_until(lambda: shows_rows(screen), began)]
        time.sleep(1.5)
        if has_matches:
            screen.key("Next")
            time.sleep(0.2)
            figures["key to scrolled frame, ms"] = [scroll(screen) for _ in range(SCROLLS)]
        figures["memory in the history, MB"] = [game.megabytes()]
        return figures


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
