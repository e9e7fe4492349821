"""The scenario: one visitor comes, plays and walks away."""

from . import checks
from .guest import Guest, wait_until

IDLE_SECONDS = 60
SETTINGS = f"idle_seconds = {IDLE_SECONDS}\n"


def type_a_name(guest: Guest) -> None:
    """Tesseract reads no single letters, so the keys are found from Done, three keys wide at the bottom right."""
    guest.tap_text("Your name")
    x, y = guest.wait_for_text("Done")
    across, down = (x - guest.width / 2) / 3.5, 2 * (guest.height - y) - 6
    for row, column in ((0, 3), (0, 8), (2, 5), (0, 7), (2, 6)):
        guest.tap(x + (column - 8) * across, y + (row - 3) * down)
    guest.wait_for_text("Robin")
    guest.screenshot("keyboard")
    guest.tap(x, y)


def play_a_match(guest: Guest) -> None:
    """The computer opens each round, and the visitor challenges."""
    guest.wait_for_text("Quick match")
    guest.screenshot("home")
    guest.tap_text("Die Die Dice")  # Under Play.
    guest.tap_text("for two. Bid")
    guest.wait_for_text("Play together")
    guest.screenshot("lobby")
    type_a_name(guest)
    guest.tap_text("Go second")
    guest.tap_text("Play against Marlow")
    guest.wait_for_line("match began: duel")
    while True:
        guest.wait_for_text("Your turn")
        guest.tap_text("Challenge")
        onward = wait_until(
            lambda: guest.find_text("Next round") or guest.find_text("See the result"), "a verdict", 60
        )
        guest.screenshot("reveal")
        is_over = guest.find_line("match ended: duel")
        guest.tap(*onward)
        if is_over:
            break
    guest.wait_for_text("Rematch")
    guest.screenshot("result")


def visit(guest: Guest) -> None:
    guest.wait_for_line("attracting")
    checks.no_desktop_or_network(guest)
    guest.wait_for_text("Touch to play")
    guest.screenshot("attracting")

    guest.tap(guest.width / 2, guest.height / 2)
    guest.wait_for_line("visit began")
    play_a_match(guest)

    guest.wait_for_line("still there?", timeout=IDLE_SECONDS + 60)
    guest.wait_for_text("Still there?")
    guest.screenshot("still-there")
    guest.wait_for_line("attracting")
    guest.tap_text("Touch to play")
    guest.wait_for_text("Quick match")
    checks.expect("the name is gone", guest.find_text("Robin"), None)

    checks.console_is_locked(guest)
    checks.nothing_was_written(guest)
    checks.expect("no restart so far", checks.restarts(guest), 0)
    for key in ("backspace", "delete"):
        checks.restarts_on(guest, "ctrl", "alt", key)
        # The game says that it is attracting before it reads the keyboard.
        guest.wait_for_line("attracting")
        guest.wait_for_text("Touch to play")
    checks.black_when_stopped(guest)
