"""The program under test, its stored records, and the tally of what was checked."""

import json
import os
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .reader import BRIEF_PATIENCE, SETTLING, Reader, StuckError, is_named_stop

SETTINGS = {"language": "en", "muted": True, "animation_speed": 200, "names": ["Ann", "Bo"]}
MEANINGLESS_ROLES = {"invalid", "unknown", "panel", "filler", "label", "static"}


@dataclass
class Tally:
    checked: Counter[str] = field(default_factory=Counter)
    passed: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    # Worth knowing, but no bar to play.
    notes: list[str] = field(default_factory=list)

    def check(self, kind: str, holds: object, fault: str) -> None:
        self.checked[kind] += 1
        if holds:
            self.passed[kind] += 1
        elif fault not in self.faults:
            self.faults.append(fault)

    def report(self) -> None:
        for kind, count in self.checked.items():
            print(f"{self.passed[kind]:4} of {count:<4} {kind}")
        for note in self.notes:
            print(f"NOTE  {note}")
        for fault in self.faults:
            print(f"FAULT {fault}")


@dataclass
class Game:
    reader: Reader
    directory: Path
    tally: Tally

    def record(self) -> Any:
        """The latest match, as it is on disk."""
        paths = self.directory.glob("matches/*.json")
        return json.loads(max(paths, key=lambda path: path.stat().st_mtime_ns).read_text())

    def check_focus(self, place: str) -> None:
        reader = self.reader
        reader.listen(SETTLING)
        holds = reader.poll(lambda: is_named_stop(reader.focus()), BRIEF_PATIENCE)
        fault = f"{place}: the focus is on {reader.focus()}"
        self.tally.check("times the focus was on something named", holds, fault)


@dataclass
class Launcher:
    program: Path
    seed: int
    verbose: bool
    tally: Tally = field(default_factory=Tally)

    @contextmanager
    def start(self, **settings: object) -> Iterator[Game]:
        with TemporaryDirectory() as directory:
            Path(directory, "settings.json").write_text(json.dumps(SETTINGS | settings))
            command = [str(self.program), "--config-dir", directory, "--seed", str(self.seed)]
            # Without a GPU, OpenGL only makes it slower.
            process = subprocess.Popen(command, env=os.environ | {"SLINT_BACKEND": "winit-software"})
            try:
                with closing(Reader(process.pid, verbose=self.verbose)) as reader:
                    yield Game(reader, Path(directory), self.tally)
            finally:
                ended = process.poll()
                process.terminate()
                process.wait()
                if ended is not None:
                    raise StuckError(f"the program ended with status {ended}")
        for role, name in sorted({(it.role, it.name) for it in reader.controls_met}):
            named = name.strip() and role not in MEANINGLESS_ROLES
            self.tally.check("controls have a role and a name", named, f"a control is {role} {name!r}")
