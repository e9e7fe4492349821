"""What a screen reader has: the AT-SPI tree, its actions and events, and the keyboard."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, TypeVar

import gi  # type: ignore[import-not-found]

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # type: ignore[import-not-found]

T = TypeVar("T")

# Seconds. The window ignores presses for 0.35 after its controls change.
PATIENCE = 60.0
BRIEF_PATIENCE = 10.0
SETTLING = 0.5
EVENTS = ("object:announcement", "object:state-changed:focused", "object:property-change:accessible-name")
CONTROL_ROLES = {"push button", "button", "toggle button", "radio button", "entry", "slider"}


class StuckError(Exception):
    """The player cannot go on."""


@dataclass(frozen=True)
class Node:
    path: str
    role: str
    name: str
    has_action: bool
    accessible: Any = field(compare=False, repr=False)

    @classmethod
    def of(cls, accessible: Any) -> "Node":
        # Slint reuses paths, and the library would keep the interfaces of the last owner.
        accessible.clear_cache()
        return cls(
            accessible.path,
            Atspi.role_get_name(accessible.get_role()),
            accessible.get_name() or "",
            "Action" in accessible.get_interfaces(),
            accessible,
        )

    @property
    def is_control(self) -> bool:
        return self.has_action or self.role in CONTROL_ROLES

    @property
    def is_available(self) -> bool:
        # AccessKit calls every button sensitive, so a description may have to say otherwise.
        sensitive = self.accessible.get_state_set().contains(Atspi.StateType.SENSITIVE)
        return sensitive and "unavailable" not in (self.accessible.get_description() or "").lower()

    def __str__(self) -> str:
        return f"{self.role} {self.name[:60]!r}"


def is_named_stop(focus: Node | None) -> bool:
    """A lost focus falls to the window's frame."""
    return bool(focus and focus.name and focus.role != "frame")


def print_warning(_domain: str, _level: int, message: str) -> None:
    # The library rejects AccessKit's cache signals, with a warning for each node. No cache is used here.
    if "AddAccessible" not in message and "RemoveAccessible" not in message:
        print(message, file=sys.stderr)


def switch_accessibility_on() -> None:
    """Starts the AT-SPI bus, and tells programs that a screen reader is listening."""
    status = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    target = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set")
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*target, status, None, 0, -1)
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, print_warning)
    Atspi.init()
    Atspi.set_timeout(int(PATIENCE * 1000), -1)


def children(accessible: Any) -> Iterator[Any]:
    return filter(None, map(accessible.get_child_at_index, range(accessible.get_child_count())))


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)


class Reader:
    def __init__(self, pid: int, *, verbose: bool) -> None:
        self.verbose = verbose
        self.spoken: list[str] = []
        # Every name that an event carried, however briefly it stood in the tree.
        self.exposed: list[str] = []
        self.controls_met: set[Node] = set()
        self._focus: Any = None
        self._listener = Atspi.EventListener.new(self._hear)
        for kind in EVENTS:
            self._listener.register(kind)
        self.window = self.wait("the window", lambda: self._window_of(pid))
        # There is no window manager to hand the keyboard over.
        xdotool("search", "--sync", "--onlyvisible", "--name", "Dice Duel", "windowfocus", "--sync")

    def close(self) -> None:
        for kind in EVENTS:
            self._listener.deregister(kind)

    @staticmethod
    def _window_of(pid: int) -> Any:
        programs = (it for it in children(Atspi.get_desktop(0)) if it.get_process_id() == pid)
        return next((window for program in programs for window in children(program)), None)

    def _hear(self, event: Any) -> None:
        if event.type.endswith("focused"):
            if event.detail1:
                self._focus = event.source
            elif self._focus == event.source:
                self._focus = None
        elif isinstance(event.any_data, str):
            self.exposed.append(event.any_data)
            if event.type == "object:announcement":
                self.spoken.append(event.any_data.strip())
                self.trace(f"  heard {event.any_data!r}")

    def trace(self, line: str) -> None:
        if self.verbose:
            print(line, flush=True)

    def listen(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.01)

    def poll(self, found: Callable[[], T | None], seconds: float) -> T | None:
        until = time.monotonic() + seconds
        while not (result := found()) and time.monotonic() < until:
            self.listen(0.05)
        return result

    def wait(self, what: str, found: Callable[[], T | None]) -> T:
        if result := self.poll(found, PATIENCE):
            return result
        raise StuckError(f"waited in vain for {what}; last heard {self.spoken[-2:]}")

    def wait_to_hear(self, since: int, *parts: str) -> str:
        def heard() -> str | None:
            return next((it for it in self.spoken[since:] if any(p in it for p in parts)), None)

        return self.wait(f"an announcement with one of {parts}", heard)

    def _walk(self, accessible: Any) -> Iterator[Node]:
        yield Node.of(accessible)
        for child in children(accessible):
            yield from self._walk(child)

    def tree(self) -> list[Node]:
        def read() -> list[Node]:
            """Reads twice: a node that leaves meanwhile loses its name, or is mixed up with the next."""
            try:
                nodes = list(self._walk(self.window))
                return nodes if nodes == list(self._walk(self.window)) else []
            except GLib.Error:
                return []

        nodes = self.wait("a tree that holds still", read)
        self.controls_met.update(it for it in nodes if it.is_control)
        return nodes

    def names(self) -> list[str]:
        return [it.name for it in self.tree()]

    def focus(self) -> Node | None:
        """Where the focus events have left the focus."""
        try:
            return None if self._focus is None else Node.of(self._focus)
        except GLib.Error:
            return None

    def control(self, pattern: str) -> Node:
        def find() -> Node | None:
            named = (it for it in self.tree() if fnmatchcase(it.name, pattern))
            return next((it for it in named if it.is_control), None)

        return self.wait(f"a control named {pattern!r}", find)

    def press(self, *patterns: str) -> int:
        """Invokes each control's action, and returns how much was spoken before the last."""
        since = len(self.spoken)
        for pattern in patterns:
            control = self.control(pattern)
            self.listen(SETTLING)
            self.trace(f"press {control}")
            since = len(self.spoken)
            control.accessible.do_action(0)
        return since

    def key(self, name: str) -> int:
        since = len(self.spoken)
        xdotool("key", name)
        return since

    def move_focus(self, key: str) -> Node | None:
        before = self._focus
        self.key(key)
        self.poll(lambda: self._focus not in (before, None), BRIEF_PATIENCE)
        return self.focus()

    def read_state(self) -> str:
        self.listen(SETTLING)
        return self.wait_to_hear(self.key("F2"), "")

    def tab_round(self, key: str = "Tab") -> list[Node | None]:
        """The stops until one comes again. None stands for a press that lost the focus."""
        stops: list[Node | None] = []
        while (stop := self.move_focus(key)) not in stops:
            stops.append(stop)
        self.controls_met.update(it for it in stops if it and it.is_control)
        return stops
