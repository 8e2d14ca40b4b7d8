"""Finds the monster puzzles: `python -m tests.generators.puzzles [ID ...]`.

Each is found from its recipe, with its id as the seed, and written to the package's puzzles.json.
A title, hint and success line describe one position, so they are kept while it stays the same and
blanked when it changes; the tests fail until they are written again.
"""

import json
import sys

from boardgames.core import fearsome
from boardgames.games import ASSETS
from boardgames.games.challenge import LEARNER
from tests.generators.puzzle_search import Recipe, find

FILE = ASSETS / "fearsome" / "puzzles.json"
TELEPORTERS = "teleporter-1 teleporter-1"
# In playing order. An id is a seed and a key to saved progress, so it never changes.
RECIPES = {
    "puzzle-01": Recipe("easy", "5", (2,), 1),
    "puzzle-02": Recipe("easy", "7", (2,), 2),
    "puzzle-03": Recipe("easy", "5", (2,), 1, "pool-long", "monster-slide"),
    "puzzle-04": Recipe("easy", "7", (2,), 2, "stone", "push"),
    "puzzle-05": Recipe("easy", "7", (2,), 1, "", "wall"),
    "puzzle-06": Recipe("easy", "7", (2,), 2, "", "tie"),
    "puzzle-07": Recipe("easy", "5", (2,), 2, "stone", "crush"),
    "puzzle-08": Recipe("medium", "7", (3,), 2, "pool-long", "slide"),
    "puzzle-09": Recipe("medium", "8", (4,), 2, "turn-right", "push turn-right"),
    "puzzle-10": Recipe("medium", "8", (4,), 2, TELEPORTERS, "teleport"),
    "puzzle-11": Recipe("medium", "2 hits", (5,), 2, "", "wall"),
    "puzzle-12": Recipe("medium", "7", (3,), 2, "crystal", "crystal crush"),
    "puzzle-13": Recipe("medium", "7", (3,), 1, "stone", "cover"),
    "puzzle-26": Recipe("medium", "8", (3,), 2, "turn-back", "turn-back"),
    "puzzle-28": Recipe("medium", "1 hit", (4,), 1, TELEPORTERS, "teleport wall"),
    "puzzle-14": Recipe("medium", "7", (1, 2), 1),
    "puzzle-15": Recipe("medium", "8", (1, 2), 2, "", "tie"),
    "puzzle-16": Recipe("hard", "8", (2, 3), 3),
    "puzzle-18": Recipe("hard", "10", (2, 3), 2, "stone", "cover"),
    "puzzle-19": Recipe("hard", "8", (2, 3), 3, "pool-long", "monster-slide"),
    "puzzle-22": Recipe("hard", "10", (2, 3), 3),
    "puzzle-20": Recipe("hard", "8", (3, 4), 3, "stone stone", "push crush"),
    "puzzle-17": Recipe("hard", "8", (2, 4), 2, "turn-back", "push turn-back"),
    "puzzle-23": Recipe("fiendish", "10", (1, 2, 4), 3, dodger=1),
    "puzzle-24": Recipe("fiendish", "10", (1, 2, 4), 3, "", "tie", dodger=1),
    "puzzle-25": Recipe("fiendish", "2 hits", (1, 2, 4), 2, "", "wall", dodger=1),
}


def sketch(start):
    """A position as the catalogue reads it."""
    data = fearsome.dump(fearsome.State(start))
    tokens = data["tokens"]
    return {
        "monster": "{at} {facing}".format(**data["monster"]),
        "tile": data["tiles"][0],
        "you": {each["at"]: each["shows"] for each in tokens if each["seat"] == LEARNER},
        "rivals": {each["at"]: each["shows"] for each in tokens if each["seat"] != LEARNER},
    } | {part: data[part] for part in ("stones", "pools", "teleporters") if data[part]}


def as_json(entries):
    """A line for each field, so that a diff is easy to read."""
    blocks = (
        ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in entry.items())
        for entry in entries
    )
    return "[\n" + ",\n".join(f"  {{\n{block}\n  }}" for block in blocks) + "\n]\n"


def main(ids):
    entries = {entry["id"]: entry for entry in json.loads(FILE.read_text(encoding="utf-8"))}
    for name in ids or RECIPES:
        start, solved = find(RECIPES[name], name)
        found = {
            "difficulty": solved.grade,
            "start": sketch(start),
            "solution": list(map(str, solved.solutions[0])),
        }
        is_same = name in entries and found.items() <= entries[name].items()
        if not is_same:
            entries[name] = {"id": name, "title": "", "hint": "", "success": ""} | found
        share = f"{len(solved.solutions)} of {solved.combinations}"
        print(name, solved.grade, share, "unchanged" if is_same else "needs words", flush=True)
        text = as_json(entries[each] for each in RECIPES if each in entries)
        FILE.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
