"""Works out hard's opening book: `python -m tests.generators.floaty_opening` (about 3 minutes).

In each position too big to search in play, it tries the most promising calls, plays every layout
out from each by the rule of thumb, and keeps the one with the fewest misses. The book has only the
positions where that is clearly better than the rule of thumb's own call.
"""

import textwrap
from pathlib import Path

from boardgames.core.floaty import parse_move
from boardgames.core.floaty.bot import opening_book
from boardgames.core.floaty.bot.census import highest, take_census
from boardgames.core.floaty.bot.endgame import TOO_MANY_LAYOUTS
from boardgames.core.floaty.bot.strategy import START, promise, sure_hits, symmetries, turned
from tests.generators.floaty_tree import Tree, answers

# The best two of the six different first calls. Turned and mirrored they are twelve squares.
FIRST_CALLS = [parse_move(name).square for name in ("Red 1", "Orange 1")]
CALLS_TRIED = 8
LEAST_SAVING = 20

HEADER = '''"""Hard's 6x6 opening. Written by `python -m tests.generators.floaty_opening`.

An entry is room:hits:lengths:square, the two masks in hexadecimal.
"""
'''


def rule_of_thumb(census):
    return (sure_hits(census) or highest(promise(census)))[0]


def improved_call(census, tree):
    usual = rule_of_thumb(census)
    if sure_hits(census):
        return usual
    scores = promise(census)
    tried = sorted(scores, key=lambda square: (-scores[square], square))[:CALLS_TRIED]
    misses = {square: tree.misses_calling(census, square) for square in tried}
    best = min(misses, key=misses.get)
    return best if misses[usual] - misses[best] >= LEAST_SAVING else usual


def entries_after(positions):
    """The (clues, square) entries for these positions and all that follow from them."""
    tree, seen, waiting = Tree(rule_of_thumb), set(), list(positions)
    while waiting:
        census = take_census(waiting.pop())
        clues = census.narrowed()
        if census.layouts < TOO_MANY_LAYOUTS or clues in seen:
            continue
        seen.update(turned(clues, symmetry) for symmetry in symmetries())
        square = improved_call(census, tree)
        if square != rule_of_thumb(census):
            yield clues, square
        waiting += answers(census, square)


def as_text(clues, square):
    return f"{clues.room:x}:{clues.hits:x}:{''.join(map(str, clues.lengths))}:{square}"


def main():
    start = take_census(START)
    entries = [(START, square) for square in FIRST_CALLS]
    entries += entries_after(each for square in FIRST_CALLS for each in answers(start, square))
    text = textwrap.fill(" ".join(as_text(*entry) for entry in entries), width=100)
    source = f'{HEADER}\nBOOK = """\n{text}\n"""\n'
    Path(opening_book.__file__).write_text(source, encoding="utf-8", newline="\n")
    print(f"{len(entries)} entries")


if __name__ == "__main__":
    main()
