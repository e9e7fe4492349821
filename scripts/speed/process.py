"""A program on the display, and what Linux says that it uses."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .screen import Screen, milliseconds_until

SOFTWARE = {"SLINT_BACKEND": "winit-software"}


@dataclass
class Running:
    pid: int
    launch_milliseconds: float

    def megabytes(self, kind: str = "Rss") -> float:
        lines = Path(f"/proc/{self.pid}/smaps_rollup").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) * 1024 / 1e6

    def cpu_percent(self, seconds: float) -> float:
        def nanoseconds() -> int:
            threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
            return sum(int(thread.read_text().split()[0]) for thread in threads)

        before = nanoseconds()
        time.sleep(seconds)
        return (nanoseconds() - before) / seconds / 1e7


@contextmanager
def launched(
    screen: Screen, command: Sequence[str | Path], environment: Mapping[str, str]
) -> Iterator[Running]:
    milliseconds_until(lambda: not screen.is_drawn(), time.perf_counter())
    began = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, **environment}, stderr=subprocess.DEVNULL) as process:
        try:
            yield Running(process.pid, milliseconds_until(screen.is_drawn, began))
        finally:
            process.kill()


@contextmanager
def config_directory(settings: Mapping[str, object]) -> Iterator[Path]:
    with TemporaryDirectory() as directory:
        (Path(directory) / "matches").mkdir()
        (Path(directory) / "settings.json").write_text(json.dumps({"language": "en", **settings}))
        yield Path(directory)


def stored_steps(directory: Path) -> list[object]:
    files = sorted((directory / "matches").glob("*.json"))
    return [step for file in files for step in json.loads(file.read_text())["steps"]]
