"""A table of the tour and a daily deal, played from what is read out."""

from .game import Launcher
from .match import expect
from .other_games import offered


def tour(launcher: Launcher) -> None:
    with launcher.start() as game:
        reader, moves = game.reader, ("See the result", "Next round", "Challenge", "Bid *")
        for door in ("The tour", "Notebook", "Back", "Outfit", "Back", "Go to: *"):
            reader.press(door)
            game.check_focus(f"the tour, after {door!r}")
        expect(game, "presses of F2 read the state", [reader.read_state()], "The Burrow", "Not open yet")
        reader.press("By the hearth")
        while (move := offered(game, *moves)) != moves[0]:
            reader.wait_to_hear(reader.press(move), "")
        reader.wait_to_hear(reader.press(move), "pass the table", "passes this table", "Table passed")
        game.check_focus("the tour's result")


def daily(launcher: Launcher) -> None:
    with launcher.start() as game:
        reader = game.reader
        since = reader.press("Daily deal", "Play today's deal")
        for number in range(1, 6):
            reader.wait_to_hear(since, f"{number} of 5")
            game.check_focus(f"position {number}")
            reader.wait_to_hear(reader.press(offered(game, "Bid *")), "Right!", "Not quite")
            since = reader.press(offered(game, "Next position", "See the score"))
        reader.wait_to_hear(since, "of 100 points")
        game.check_focus("the day's score")
