"""How long the review of a Floaty game takes, and how soon it can be left.

    python -m tests.benchmarks.floaty_review

Computers play the games. The weak ones make the longest games, with most to say about them.
"""

import sys
import time

from boardgames.games.players import Player
from boardgames.games.registry import game_named
from boardgames.games.setup import Setup
from boardgames.session.replay import ReviewJob
from boardgames.session.session import Session
from tests.support.games import bot_move

GAMES_EACH = 5
MOST_SECONDS = 10
CASES = {
    "6 by 6": {},
    "8 by 8": {"size": 8},
    "8 by 8, corners": {"size": 8, "corners_may_touch": True},
}


def played(options, seed):
    players = (Player("Ada", "gentle"), Player("Bo", "gentle"))
    session = Session(game_named("floaty"), Setup(players, options, seed=seed))
    while not session.over:
        session.play(bot_move(session))
    # Only people get advice.
    session.change(players=(Player("Ada"), Player("Bo")))
    return session


def steps_of(session):
    """The processor time of each step of the review."""
    job, steps = ReviewJob(session), []
    while job.review is None:
        began = time.process_time()
        job.step()
        steps.append(time.process_time() - began)
    return steps


def main():
    slowest = 0
    for label, case in CASES.items():
        reviews = [steps_of(played(case, seed)) for seed in range(GAMES_EACH)]
        totals = list(map(sum, reviews))
        slowest = max(slowest, *totals)
        print(
            f"{label}: mean {sum(totals) / len(totals):.2f} s, slowest {max(totals):.2f} s,",
            f"longest step {max(map(max, reviews)):.2f} s",
            flush=True,
        )
    return 0 if slowest <= MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
