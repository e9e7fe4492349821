"""The scenario: one visitor comes, plays and walks away."""

from . import checks
from .guest import Guest

IDLE_SECONDS = 30
SETTINGS = f"idle_seconds = {IDLE_SECONDS}\n"


def play_a_match(guest: Guest) -> None:
    guest.screenshot("lobby")


def visit(guest: Guest) -> None:
    guest.wait_for_line("attracting")
    checks.no_desktop_or_network(guest)
    guest.screenshot("attracting")

    guest.tap(guest.width / 2, guest.height / 2)
    guest.wait_for_line("visit began")
    play_a_match(guest)

    guest.wait_for_line("still there?", timeout=IDLE_SECONDS + 60)
    guest.screenshot("still-there")
    guest.wait_for_line("attracting")

    checks.console_is_locked(guest)
    checks.nothing_was_written(guest)
    checks.expect("no restart so far", checks.restarts(guest), 0)
    for key in ("backspace", "delete"):
        checks.restarts_on(guest, "ctrl", "alt", key)
        guest.wait_for_line("attracting")
    checks.black_when_stopped(guest)
