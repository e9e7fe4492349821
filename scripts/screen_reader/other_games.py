"""A whole match each of Dudo, Dice Roller and Die Die Dice, played from what is read out."""

import re
from fnmatch import fnmatchcase

from .game import Game, Launcher
from .match import expect

LATEST_FACES = re.compile(r"The dice show ((?:\d ?){6})")
DAMAGE = re.compile(r"deals (\d+) damage")


def offered(game: Game, *patterns: str) -> str:
    """Waits for a control that fits one of the patterns, and returns its name. An earlier pattern wins."""

    def find() -> str | None:
        names = [it.name for it in game.reader.tree() if it.is_control and it.is_available]
        return next((name for pattern in patterns for name in names if fnmatchcase(name, pattern)), None)

    return game.reader.wait(f"one of {patterns}", find)


def see_the_result(game: Game, *parts: str) -> None:
    game.reader.wait_to_hear(game.reader.press("See the result"), *parts)
    game.check_focus("the result")


def dudo(launcher: Launcher) -> None:
    with launcher.start(dudo_fixed_order=True) as game:
        reader, moves = game.reader, ("See the result", "Watch on", "Next round", "Challenge", "Bid *")
        reader.press("Play", "Dudo", "Rules: *", "Stars", "Start the match")
        while (move := offered(game, *moves)) != moves[0]:
            if move in ("Challenge", "Next round"):
                game.check_focus(f"Dudo, before {move!r}")
            if move == "Challenge":
                hand = [it["roll"] for it in game.record()["steps"] if isinstance(it, dict) and "roll" in it][
                    -1
                ][0]
                faces = " ".join(map(str, sorted(hand)))
                state = reader.read_state().replace(",", "")
                expect(game, "presses of F2 read the state", [state], faces, "Your turn")
            since = reader.press(move)
            if move == "Watch on":
                reader.wait_to_hear(reader.press("Skip to the end"), "wins the match")
                return game.check_focus("the result")
            reader.wait_to_hear(since, "")
        return see_the_result(game, "wins the match")


def roller(launcher: Launcher) -> None:
    with launcher.start(game="roller", reduced_motion=True) as game:
        reader = game.reader
        reader.wait_to_hear(reader.press("Quick match"), "Enemy 1 of 6")
        while (move := offered(game, "See the result", "Throw the dice", "*: *.")) != "See the result":
            game.check_focus(f"Dice Roller, before {move[:14]!r}")
            if move != "Throw the dice":
                heard = reader.wait_to_hear(reader.press(move), "You take a charm")
                expect(game, "charms were announced", [heard], move)
                continue
            heard = reader.wait_to_hear(reader.press(move), "The dice show")
            spoken, thrown = LATEST_FACES.findall(heard)[0].split(), game.record()["steps"][-1]["roll"]
            labels = [it for it in reader.names() if it.startswith("Die ")]
            holds = (
                sorted(map(int, spoken)) == sorted(thrown) and [it.split()[3][0] for it in labels] == spoken
            )
            game.tally.check("throws were announced as the dice lie", holds, f"heard {spoken} for {labels}")
            move = offered(game, "Reroll the other*", "Attack for *")
            if move.startswith("Reroll"):
                reader.wait_to_hear(reader.press(move), "The dice show")
            reader.wait_to_hear(reader.press("Attack for *"), "You deal", "Choose a charm")
        see_the_result(game, "Victory", "Defeat")


def walk(game: Game) -> None:
    """To the hex that deals most, if any does."""
    game.reader.control("Finish")
    forecasts = [(int(found[1]), name) for name in game.reader.names() if (found := DAMAGE.search(name))]
    cells = [it for it in forecasts if "within reach" in it[1]]
    if cells:
        damage, name = max(cells)
        game.reader.wait_to_hear(game.reader.press(name), "left.")
        heard = game.reader.wait_to_hear(game.reader.press("Finish"), "attacks with")
        expect(game, "attacks dealt what their hex had promised", [heard], f"deals {damage} damage")
    else:
        game.reader.press("Finish")


def hex_brawl(launcher: Launcher) -> None:
    with launcher.start(game="hex") as game:
        reader = game.reader
        reader.press("Quick match")
        while offered(game, "See the result", "Roll the dice") == "Roll the dice":
            game.check_focus("Die Die Dice, before the roll")
            heard = reader.wait_to_hear(reader.press("Roll the dice"), "Ann rolls")
            rolled = "Ann rolls {}, {} and {}".format(*game.record()["steps"][-1]["roll"])
            expect(game, "rolls were announced", [heard], rolled)
            reader.press("Die 1 *", "Movement", "Die 2 *", "Attack", "Die 3 *", "Defense")
            walk(game)
        expect(game, "results were announced", reader.spoken[-1:], "is knocked out")
        see_the_result(game, "wins the match")
