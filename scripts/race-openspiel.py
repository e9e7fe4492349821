#!/usr/bin/env python3
"""Races `dice-lab solve` against OpenSpiel's C++ CFR solvers on its one-die Liar's Dice.

Needs `pip install open_spiel`. Doubts go OpenSpiel's way: its clock stops for set-up and for
every check, and it is charged only up to the last check that it failed. Ours is the time of the
whole process, checks included.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pyspiel  # type: ignore[import-not-found]

REQUIRED_SPEED_UP = 100
OUR_RUNS = 9
# A check costs several iterations, so each waits for this much more solving time.
CHECK_GROWTH = 1.15
FIRST_CHECK_SECONDS = 0.5
# The likely winner goes first, because its time cuts the others short.
RIVALS = {
    "CFRPlusSolver": "evaluate_and_update_policy",
    "CFRSolver": "evaluate_and_update_policy",
    "CFRBRSolver": "evaluate_and_update_policy",
    "ExternalSamplingMCCFRSolver": "run_iteration",
    "OutcomeSamplingMCCFRSolver": "run_iteration",
}


@dataclass
class Result:
    seconds: float
    iterations: int
    exploitability: float
    opener_wins: float

    def show(self, name: str) -> None:
        print(
            f"{name:<30}{self.seconds:>10.4f}{self.iterations:>12}"
            f"{self.exploitability:>16.6f}{self.opener_wins:>13.4f}",
            flush=True,
        )


def run_ours(lab: str, target: float) -> Result:
    # OpenSpiel pays +1 or -1, so its exploitability is twice our excess over one half.
    command = [lab, "solve", "--dice=1,1", "--wild-sixes", f"--within={target / 2}", "--json"]
    times = []
    for _ in range(OUR_RUNS):
        start = time.perf_counter()
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        times.append(time.perf_counter() - start)
    report = json.loads(output)
    exploitability = 2 * report["best_response_wins"] - 1
    return Result(statistics.median(times), report["iterations"], exploitability, report["opener_wins"])


def run_rival(game: Any, name: str, target: float, limit: float) -> Result:
    """Runs to `target`, or until `limit` seconds have passed and it can no longer be the fastest."""
    solver = getattr(pyspiel, name)(game)
    step: Callable[[], None] = getattr(solver, RIVALS[name])
    spent, charged, iterations = 0.0, 0.0, 0
    next_check = FIRST_CHECK_SECONDS if math.isinf(limit) else limit
    while True:
        start = time.perf_counter()
        while time.perf_counter() - start < next_check - spent:
            step()
            iterations += 1
        spent += time.perf_counter() - start
        policy = solver.average_policy()
        exploitability = pyspiel.exploitability(game, policy)
        if exploitability <= target:
            break
        charged, next_check = spent, spent * CHECK_GROWTH
        if spent >= limit:
            break
    if exploitability <= target and math.isfinite(limit):
        # It beat the limit, so it needs a run with checks on the way.
        return run_rival(game, name, target, math.inf)
    payoff = pyspiel.expected_returns(game.new_initial_state(), policy, -1, False)[0]
    return Result(charged, iterations, exploitability, (payoff + 1) / 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lab", help="the path of dice-lab")
    parser.add_argument("--target", type=float, default=0.001, help="exploitability, in OpenSpiel's units")
    arguments = parser.parse_args()

    print(f"{'solver':<30}{'seconds':>10}{'iterations':>12}{'exploitability':>16}{'opener wins':>13}")
    try:
        ours = run_ours(arguments.lab, arguments.target)
    except (OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"cannot run {arguments.lab}: {fault}")
    ours.show("dice-lab solve")

    game = pyspiel.load_game("liars_dice")
    fastest = math.inf
    for name in RIVALS:
        result = run_rival(game, name, arguments.target, fastest)
        result.show(name)
        if result.exploitability <= arguments.target:
            fastest = min(fastest, result.seconds)

    speed_up = fastest / ours.seconds
    print(f"dice-lab reaches {arguments.target} {speed_up:.0f} times sooner than the fastest.")
    if speed_up < REQUIRED_SPEED_UP or ours.exploitability > arguments.target:
        sys.exit(f"that misses the goal of {REQUIRED_SPEED_UP} times")


if __name__ == "__main__":
    main()
