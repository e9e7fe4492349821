"""A match against the computer, with its replay and review, and a round for two."""

import re

from .game import Game, Launcher
from .keyboard import MOST_TAB_STOPS
from .reader import SETTLING
from .record import NUMBERS, Round, hands_in, in_words, points, rounds_of, score

ME, RIVAL = 0, 1
OPTIONS = {"opener": "alternating"}
BARE_BID = re.compile(rf"({'|'.join(NUMBERS)}) [1-6]s?")


def expect(game: Game, kind: str, texts: list[str], *parts: str) -> None:
    holds = any(all(part in text for part in parts) for text in texts)
    game.tally.check(kind, holds, f"wanted {parts}, but got {texts[-3:]}")


def check_secrets(game: Game, texts: list[str], *allowed: str) -> None:
    shown = hands_in(texts)
    fault = f"the dice on show are {sorted(shown)}, not {sorted(allowed)}"
    game.tally.check("looks found only the dice that may be seen", shown == set(allowed), fault)


def check_turn(game: Game, exposed_from: int) -> None:
    """The record is read only to judge what was heard, never to choose a move."""
    reader, rounds = game.reader, rounds_of(game.record())
    now, state = rounds[-1], reader.read_state()
    parts = [f"Round {now.number}", score(rounds), now.dice_of(ME), *(text for _, text in now.moves())]
    expect(game, "presses of F2 read the state", [state], *parts, "Your turn")
    check_secrets(game, reader.names() + reader.exposed[exposed_from:], now.hand(ME))
    game.check_focus("my turn")


def play_round(game: Game, number: int, door: str) -> list[str]:
    """Raises until challenged in odd rounds, and challenges early in even ones. Returns what was heard."""
    reader, exposed_from = game.reader, len(game.reader.exposed)
    began = since = reader.press(door)
    turns = 0
    while "Your turn" in reader.wait_to_hear(since, "Your turn", "takes the round"):
        reader.listen(SETTLING)
        stray = any(map(BARE_BID.fullmatch, reader.spoken[since:]))
        fault = "my turn: the picker's bid is announced beside the news, as if somebody had made it"
        game.tally.check("turns began with the news alone", not stray, fault)
        check_turn(game, exposed_from)
        turns += 1
        if (number % 2 == 0 and turns > 1) or not any(it.startswith("Bid ") for it in reader.names()):
            since = reader.press("Challenge")
        else:
            since = reader.press("More dice", "Bid *") if turns == 1 else reader.press("Bid *")
    game.check_focus("the verdict")
    return reader.spoken[began:]


def play(game: Game) -> list[Round]:
    reader, door = game.reader, "Quick match"
    heard: list[list[str]] = []
    while door != "See the result":
        heard.append(play_round(game, len(heard) + 1, door))
        expect(
            game,
            "presses of F2 read the state",
            [reader.read_state()],
            *rounds_of(game.record())[-1].result(),
        )
        door = "See the result" if "See the result" in reader.names() else "Next round"
    ending = reader.wait_to_hear(reader.press(door), "wins the match")
    game.check_focus("the result")

    rounds = rounds_of(game.record())
    for it, spoken in zip(rounds, heard, strict=True):
        expect(game, "rolls were announced", spoken, f"Round {it.number}", it.dice_of(ME))
        for seat, move in it.moves():
            if seat == RIVAL:
                expect(game, "moves of the opponent were announced", spoken, move)
        expect(game, "results were announced", spoken, *it.result(), score(rounds[: it.number]))
    mine, theirs = points(rounds)
    winner = rounds[0].names[ME if mine > theirs else RIVAL]
    expect(game, "results were announced", [ending], f"{winner} wins the match", f"{mine} – {theirs}")
    return rounds


def replay(game: Game, rounds: list[Round]) -> None:
    reader, button = game.reader, "Replay"
    for it in rounds:
        steps = [[f"Round {it.number}", it.dice_of(ME), it.dice_of(RIVAL)]] + [
            [text] for _, text in it.moves()
        ]
        steps[-1] += it.result()
        for parts in steps:
            heard = reader.wait_to_hear(reader.press(button), parts[0])
            expect(game, "steps of the replay were announced", [heard], *parts)
            button = "Next move"
    expect(game, "presses of F2 read the state", [reader.read_state()], score(rounds), *rounds[-1].result())
    game.check_focus("the replay")
    reader.wait_to_hear(reader.press("Back"), "wins the match")


def review(game: Game, rounds: list[Round]) -> None:
    reader = game.reader
    reader.wait_to_hear(reader.press("Review"), "by errors")
    game.check_focus("the review")
    for _ in range(MOST_TAB_STOPS):
        if (focus := reader.move_focus("Tab")) and focus.name.startswith("Show the "):
            reader.key("Return")
            break
    # Slint takes what has scrolled away out of the tree, so the decisions are read by Tab.
    stops = [it.name for it in reader.tab_round() if it and "Dice of " in it.name]
    for it in rounds:
        for index, move in enumerate([*(in_words(*bid) for bid in it.bids), "challenge"]):
            seat, stop = it.mover(index), stops.pop(0) if stops else ""
            parts = (f"{it.names[seat]}: {move} (", it.dice_of(seat))
            expect(game, "decisions of the review were read in order", [stop], *parts)


def against_the_computer(launcher: Launcher) -> None:
    with launcher.start(duel=OPTIONS) as game:
        rounds = play(game)
        replay(game, rounds)
        review(game, rounds)


def for_two(launcher: Launcher) -> None:
    with launcher.start(duel=OPTIONS) as game:
        reader = game.reader

        def act(button: str, cue: str, *allowed: str) -> None:
            exposed_from = len(reader.exposed)
            reader.wait_to_hear(reader.press(button), cue)
            reader.read_state()
            check_secrets(game, reader.names() + reader.exposed[exposed_from:], *allowed)
            game.check_focus(f"two players, after {button!r}")

        reader.press("Play", "Dice Duel")
        act("Play together", "Over to")
        covered, now = reader.names(), rounds_of(game.record())[0]
        act("Peek as *", "Dice of", now.hand(0))
        act("Cover my dice", "Your turn")
        act("Peek at my dice", "Dice of", now.hand(0))
        act("Bid *", "Over to Bo")
        act("Peek as Bo", "Dice of", now.hand(1))
        act("Challenge", "takes the round", now.hand(0), now.hand(1))
        act("Next round", "Over to")

        # A die could leak in any form, but not if other dice give the very same tree.
        reader.press("Leave the match", "Leave")
        act("Your usual table", "Over to")
        differs = rounds_of(game.record())[0].dice != now.dice
        fault = "two players: the covered table reads differently with other dice"
        game.tally.check(
            "covered tables read the same with other dice", differs and reader.names() == covered, fault
        )
