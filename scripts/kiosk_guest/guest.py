"""A running kiosk, as a visitor and an operator meet it. Positions are pixels of the upright picture."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

from . import ocr
from .channel import GuestError
from .picture import Picture
from .qemu import Qemu
from .screen import Point, Screen

T = TypeVar("T")


def wait_until(found: Callable[[], T | None], what: str, timeout: float) -> T:
    deadline = time.monotonic() + timeout
    while not (result := found()):
        if time.monotonic() > deadline:
            raise GuestError(f"Waited {timeout:g} s in vain for {what}")
        time.sleep(0.25)
    return result


class Guest:
    """Boots the disk that `make_disk` left in the folder, for the length of a `with` block."""

    def __init__(self, folder: Path, screen: Screen, sound: bool = False) -> None:
        self.folder, self.screen, self.sound = folder, screen, sound
        self.width, self.height = screen.size
        self._lines_seen = 0

    def __enter__(self) -> Self:
        self.qemu = Qemu(self.folder, self.screen, self.sound)
        try:
            self.qemu.remote.receive(timeout=300)
        except BaseException:
            self.qemu.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.qemu.stop()

    def tap(self, x: float, y: float, hold: float = 0.08) -> None:
        self._stroke([(x, y)], hold)

    def drag(self, start: Point, end: Point, seconds: float = 0.6) -> None:
        shares = [step / 10 for step in range(11)]
        points = [(start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares]
        self._stroke(points, seconds / len(points))

    def _stroke(self, points: list[Point], pause: float) -> None:
        self.qemu.remote.send(stroke=[self.screen.on_panel(point) for point in points], pause=pause)
        self.qemu.remote.receive(60 + pause * len(points))

    def keys(self, *names: str) -> None:
        """Presses keys together, by QEMU's names: keys("ctrl", "alt", "backspace")."""
        self.qemu.ask("send-key", keys=[{"type": "qcode", "data": name} for name in names])
        time.sleep(0.2)  # QEMU answers before it lets go.

    def run(self, command: str, check: bool = True, timeout: float = 120) -> str:
        """Runs a shell command as root, and returns its stdout and stderr."""
        self.qemu.remote.send(run=command)
        reply = self.qemu.remote.receive(timeout)
        if check and reply["status"]:
            raise GuestError(f"'{command}' ended with {reply['status']}: {reply['output']}")
        return str(reply["output"]).strip()

    def output(self) -> list[str]:
        """Every whole line that the service has printed since the boot."""
        return (self.folder / "output.log").read_text(encoding="utf-8", errors="replace").split("\n")[:-1]

    def find_line(self, line: str | re.Pattern[str]) -> str | None:
        """Looks for a line later than the last one found."""
        for number, printed in enumerate(self.output()[self._lines_seen :], self._lines_seen + 1):
            if printed == line if isinstance(line, str) else line.search(printed):
                self._lines_seen = number
                return printed
        return None

    def wait_for_line(self, line: str | re.Pattern[str], timeout: float = 120) -> str:
        return wait_until(lambda: self.find_line(line), f"the line {line!r}", timeout)

    def picture(self) -> Picture:
        self.qemu.ask("screendump", filename="screen.ppm")
        picture = Picture.from_ppm((self.folder / "screen.ppm").read_bytes())
        return picture.turned_left() if self.screen.turned else picture

    def screenshot(self, name: str) -> Path:
        path = self.folder / f"{name}.png"
        path.write_bytes(self.picture().png())
        return path

    def find_text(self, text: str) -> Point | None:
        return ocr.find(self.picture(), text)

    def wait_for_text(self, text: str, timeout: float = 60) -> Point:
        return wait_until(lambda: self.find_text(text), f"{text!r} on the screen", timeout)

    def tap_text(self, text: str, timeout: float = 60) -> None:
        self.tap(*self.wait_for_text(text, timeout))
