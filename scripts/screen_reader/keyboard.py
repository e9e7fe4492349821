"""Every screen by keys alone, judged by the focus events."""

from fnmatch import fnmatchcase

from .game import Game, Launcher
from .reader import BRIEF_PATIENCE, SETTLING, Node, StuckError, is_named_stop

MOST_TAB_STOPS = 100


def choose(game: Game, pattern: str, cue: str = "") -> None:
    """Tabs to a control, presses Enter, and waits for an announcement."""
    reader = game.reader
    reader.listen(SETTLING)
    focus = reader.focus()
    for _ in range(MOST_TAB_STOPS):
        if focus and fnmatchcase(focus.name, pattern):
            reader.wait_to_hear(reader.key("Return"), cue)
            return
        focus = reader.move_focus("Tab")
    raise StuckError(f"Tab never reaches {pattern!r}")


def escape(game: Game) -> None:
    game.reader.wait_to_hear(game.reader.key("Escape"), "")


def goes_round_once(places: list[int]) -> bool:
    return sum(later < earlier for earlier, later in zip(places, places[1:] + places[:1], strict=True)) <= 1


def walk(game: Game, screen: str) -> list[Node]:
    """Tabs once round the screen in each direction, and returns the stops."""
    reader, tally = game.reader, game.tally
    game.check_focus(f"{screen}, on arrival")
    tree = reader.tree()
    controls = [it for it in tree if it.is_control and it.role != "list item" and it.is_available]
    forward = reader.tab_round()
    reader.trace(f"{screen}: {', '.join(map(str, forward))}")
    for stop in forward:
        tally.check("tab stops have a name", is_named_stop(stop), f"{screen}: Tab lands on {stop}")
    stops = [it for it in forward if it]

    missed = [it for it in controls if it not in stops]
    for control in controls:
        fault = f"{screen}: shown as available, but Tab skips {', '.join(map(str, missed))}"
        tally.check("available controls are reached by Tab", control in stops, fault)
    in_order = goes_round_once([tree.index(it) for it in stops if it in tree])
    tally.check("screens tab in reading order", in_order, f"{screen}: Tab leaves the reading order")
    backward = reader.tab_round("shift+Tab")
    mirrored = set(backward) == set(forward) and goes_round_once([forward.index(it) for it in backward[::-1]])
    tally.check("screens tab back the same way", mirrored, f"{screen}: Shift+Tab takes another way")

    if absent := [it for it in stops if it not in tree]:
        tally.notes.append(
            f"{screen}: {len(absent)} of {len(stops)} tab stops enter the tree only by scrolling"
        )
    return stops


def check_dialog(game: Game) -> None:
    reader, tally = game.reader, game.tally
    before = reader.focus()
    reader.wait_to_hear(reader.key("Escape"), "Leave the match?")
    stops = walk(game, "the dialog")
    kept = [it.name for it in stops if it.is_control]
    holds = sorted(kept) == ["Keep playing", "Leave", "Resign as Ann"]
    tally.check("dialogs keep the focus", holds, f"the dialog: Tab reaches {kept}")
    escape(game)
    game.check_focus("after the dialog")
    after = reader.focus()
    holds = bool(before and after and before.name == after.name)
    tally.check("dialogs give the focus back", holds, f"the dialog takes the focus from {before} to {after}")


def visit(game: Game, door: str) -> None:
    choose(game, door)
    game.reader.listen(SETTLING)
    walk(game, door)
    escape(game)


def through_a_match(game: Game) -> None:
    choose(game, "Quick match", "Your turn")
    walk(game, "my turn")
    choose(game, "Bid *", "Your turn")
    game.check_focus("my second turn")
    check_dialog(game)
    choose(game, "Challenge", "Challenge")
    walk(game, "confirming a challenge")
    choose(game, "Lift the cups", "takes the round")
    walk(game, "the verdict")
    choose(game, "See the result", "wins the match")
    walk(game, "the result")
    visit(game, "Replay")
    choose(game, "Review", "by errors")
    walk(game, "Review")
    escape(game)
    choose(game, "Start screen")


def through_the_history(game: Game) -> None:
    choose(game, "History")
    walk(game, "History")
    choose(game, "Matches")
    walk(game, "a stored match")
    choose(game, "Delete")
    walk(game, "after Delete")
    escape(game)


def by_keyboard(launcher: Launcher) -> None:
    with launcher.start(duel={"points_to_win": 1}, confirm_challenge=True) as game:
        tree = game.reader.tree()
        if roleless := sum(it.role == "unknown" for it in tree):
            game.tally.notes.append(
                f"the front door: {roleless} of {len(tree)} nodes have the role 'unknown'"
            )
        walk(game, "the front door")
        through_a_match(game)
        for door in ("Learn", "Profile: *", "Settings", "How to play", "About"):
            visit(game, door)
        through_the_history(game)
        for door in ("Play", "Dice Duel"):
            choose(game, door)
            walk(game, door)
        for door in ("Options", "Practice", "Progress"):
            visit(game, door)


def with_large_text(launcher: Launcher) -> None:
    """Growing text pushes controls out of view, even the one that has the focus."""
    with launcher.start() as game:
        reader = game.reader
        choose(game, "Settings", "Settings")
        choose(game, "Text size: more *", "125%")
        for _ in (150, 175, 200):
            reader.listen(2 * SETTLING)
            reader.key("Return")
        reader.listen(BRIEF_PATIENCE / 2)
        game.check_focus("Settings, after enlarging the text")
        reader.key("Escape")
        left = reader.poll(lambda: "Back" not in reader.names(), BRIEF_PATIENCE)
        game.tally.check(
            "times Esc still worked", left, "Settings, after enlarging the text: Esc does nothing"
        )
    with launcher.start(text_size=200) as game:
        walk(game, "the front door in large text")
        choose(game, "Quick match", "Your turn")
        walk(game, "my turn in large text")
