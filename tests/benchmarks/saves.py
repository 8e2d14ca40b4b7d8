"""What a second visit to the saved games costs beside the first: python -m tests.benchmarks.saves

The folder holds the recorded whole games in turn, each under its own id, between 30 people. One in
twenty has a stale copy beside it. Only the oldest game is unfinished, which is the
menu's worst case. Times are the process's CPU time.
"""

import argparse
import tempfile
import time
from datetime import datetime
from pathlib import Path
from random import Random

from boardgames.storage import games, scores, summaries
from boardgames.storage.settings import Settings
from tests.support.games import WHOLE_GAMES, whole_game, write

GOAL = 1 / 20


def family_page(home):
    """All that the page works out to open on the standings, and then on one person."""
    family = scores.FamilyBook(Settings(home), scores.finished_games(home).values())
    for since in scores.periods(datetime.now()).values():
        family.standings(since)
    return family.rivals(family.members[0]), family.album(family.members[0])


VISITS = {
    "menu": games.latest_unfinished,
    "Family page": family_page,
    "list of games": summaries.summarise_folder,
}


def fill(home, count):
    rng, recorded = Random(0), [whole_game(name) for name in WHOLE_GAMES]
    for number in range(count):
        data = recorded[number % len(recorded)] | {"id": f"{number:016x}"}
        people = rng.sample(range(30), len(data["players"]))
        data["players"] = [{"name": f"Person {each}"} for each in people]
        unfinished = data | {"moves": data["moves"][:-3]}
        write(home / "games" / f"{number:06}.json", data if number else unfinished)
        if number % 20 == 1:
            write(home / "games" / f"{number:06}.sync-conflict-1.json", unfinished)


def timed(visit, home):
    began = time.process_time()
    visit(home)
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=10_000)
    with tempfile.TemporaryDirectory() as folder:
        home, met = Path(folder), True
        fill(home, parser.parse_args().games)
        for name, visit in VISITS.items():
            (home / ".index").unlink(missing_ok=True)
            first, second = timed(visit, home), timed(visit, home)
            print(f"{name}: {first:.2f} s, then {second:.3f} s: 1/{first / second:.0f}", flush=True)
            met &= second <= first * GOAL
    raise SystemExit(0 if met else "A second visit cost more than a twentieth of the first.")


if __name__ == "__main__":
    main()
