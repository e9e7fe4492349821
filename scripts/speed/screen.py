"""The X display: what it shows, and its pointer and keys."""

import sys
import time
from collections.abc import Callable

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext.xtest import fake_input

PATIENCE = 30.0


class Screen:
    def __init__(self) -> None:
        self.display = Display()
        self.root = self.display.screen().root

    def pixels(self, x: int, y: int, width: int, height: int) -> bytes:
        return bytes(self.root.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFF).data)

    def is_drawn(self) -> bool:
        """The bare display is black, and every window opens in its top left corner."""
        return any(self.pixels(100, 0, 1, 200))

    def focus(self) -> None:
        """There is no window manager to do it."""
        shown = [
            it for it in self.root.query_tree().children if it.get_attributes().map_state == X.IsViewable
        ]
        shown[-1].set_input_focus(X.RevertToParent, X.CurrentTime)
        self.display.sync()

    def move(self, x: int, y: int) -> None:
        fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    def click(self, x: int, y: int) -> None:
        self.move(x, y)
        self.send(1, X.ButtonPress, X.ButtonRelease)

    def drag(self, start: tuple[int, int], end: tuple[int, int], steps: int = 40) -> None:
        self.move(*start)
        self.send(1, X.ButtonPress)
        for step in range(1, steps + 1):
            self.move(*(a + (b - a) * step // steps for a, b in zip(start, end, strict=True)))
            time.sleep(1 / 60)
        self.send(1, X.ButtonRelease)

    def key(self, name: str) -> None:
        self.send(self.display.keysym_to_keycode(XK.string_to_keysym(name)), X.KeyPress, X.KeyRelease)

    def send(self, detail: int, *events: int) -> None:
        for event in events:
            fake_input(self.display, event, detail)
        self.display.sync()


def milliseconds_until(done: Callable[[], bool], began: float) -> float:
    while not done():
        if time.perf_counter() - began > PATIENCE:
            sys.exit("The screen never showed what was expected.")
        time.sleep(0.001)
    return 1000 * (time.perf_counter() - began)
