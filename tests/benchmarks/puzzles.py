"""How soon a numbered puzzle is ready, and how many of them differ.

python -m tests.benchmarks.puzzles [PUZZLES_OF_EACH_GRADE]
"""

import json
import sys
import time

from boardgames.games.challenge import GRADES
from boardgames.games.registry import all_games

MOST_SECONDS = 1


def main(count=300):
    slowest = 0
    for game in all_games():
        for first, grade in enumerate(GRADES, 1):
            times, starts = [], set()
            for number in range(first, first + count * len(GRADES), len(GRADES)):
                began = time.process_time()
                starts.add(json.dumps(game.teaching().numbered_puzzle(number).start))
                times.append(time.process_time() - began)
            slowest = max(slowest, *times)
            print(
                f"{game.title}, {grade}: mean {1000 * sum(times) / count:.0f} ms,",
                f"slowest {1000 * max(times):.0f} ms, {len(starts)} different of {count}",
                flush=True,
            )
    return 0 if slowest <= MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
