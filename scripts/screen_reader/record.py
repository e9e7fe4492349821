"""What a stored record says should have been spoken. It shares no code with the program."""

import re
from dataclasses import dataclass, field
from typing import Any

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
FIVE_DICE = re.compile(r"\b[1-6](?:[ ,]*[1-6]){4}\b")


def in_words(count: int, face: int) -> str:
    return f"{NUMBERS[count]} {face}{'' if count == 1 else 's'}"


def hands_in(texts: list[str]) -> set[str]:
    return {hand for text in texts for hand in FIVE_DICE.findall(text)}


@dataclass
class Round:
    names: list[str]
    number: int
    opener: int
    dice: list[list[int]]
    bids: list[tuple[int, int]] = field(default_factory=list)
    challenged: bool = False

    def mover(self, index: int) -> int:
        return (self.opener + index) % 2

    def hand(self, seat: int) -> str:
        return " ".join(map(str, sorted(self.dice[seat])))

    def dice_of(self, seat: int) -> str:
        return f"Dice of {self.names[seat]}: {self.hand(seat)}"

    def moves(self) -> list[tuple[int, str]]:
        """Each move's seat and sentence."""
        deeds = [f"bids {in_words(*bid)}" for bid in self.bids] + ["challenges"] * self.challenged
        return [(self.mover(at), f"{self.names[self.mover(at)]} {deed}") for at, deed in enumerate(deeds)]

    def found(self) -> int:
        return sum(hand.count(self.bids[-1][1]) for hand in self.dice)

    def winner(self) -> int:
        return self.mover(len(self.bids) - (self.found() >= self.bids[-1][0]))

    def result(self) -> list[str]:
        count = in_words(self.found(), self.bids[-1][1])
        verdict = f"{self.names[self.winner()]} takes the round: the table shows {count}"
        return [self.dice_of(0), self.dice_of(1), verdict]


def rounds_of(record: Any) -> list[Round]:
    """For a match in which the seats open in turn."""
    names = [player["name"] for player in record["players"]]
    rounds: list[Round] = []
    for step in record["steps"]:
        if step == "challenge":
            rounds[-1].challenged = True
        elif "roll" in step:
            rounds.append(Round(names, len(rounds) + 1, len(rounds) % 2, step["roll"]))
        else:
            quantity, face = step["bid"].split("x")
            rounds[-1].bids.append((int(quantity), int(face)))
    return rounds


def points(rounds: list[Round]) -> list[int]:
    winners = [it.winner() for it in rounds if it.challenged]
    return [winners.count(0), winners.count(1)]


def score(rounds: list[Round]) -> str:
    (first, second), names = points(rounds), rounds[0].names
    return f"Score: {names[0]} {first}, {names[1]} {second}"
