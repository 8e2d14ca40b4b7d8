"""Mines the themed puzzles from computer games: `python -m tests.generators.themes`.

It plays games between `normal` and `easy` players. At the end of each round it takes back one or
two of a seat's moves, and asks for the most rivals that can then be caught, tile by tile and with
the whole pile. A released name must keep its puzzle, so this only adds to the file, until each
theme is full.
"""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from math import prod
from operator import sub

from boardgames.analysis.fearsome.solver import SOLVER, Aim, floors_from
from boardgames.core import fearsome
from boardgames.core.fearsome import forecasts, rounds
from boardgames.core.fearsome.board import NAMES
from boardgames.core.fearsome.routes import all_routes
from boardgames.games.challenge import GRADES
from boardgames.games.fearsome.teaching.challenges import THEMES, THEMES_FILE
from boardgames.games.fearsome.teaching.review import from_the_movers_seat
from tests.generators.theme_solver import MOST_SOLUTIONS, Puzzle
from tests.support.fearsome_games import play

EACH_THEME, EACH_GRADE = 24, 11
MOST_PAIRS_OF_MOVES, GAMES_AT_A_TIME = 450, 20


def starts(states):
    """Ends of rounds, with one or two of a seat's moves yet to be made."""
    for number, end in enumerate(states):
        position = end.position
        if end.turn != "monster" or position.round == 1:
            continue
        this_round = [s for s in states[: number + 1] if s.position.round == position.round]
        walks = [state.events[0].deed for state in this_round[1:]]
        for seat in range(position.setting.players):
            own = [walk for walk in walks if walk.token.seat == seat]
            for taken_back in (*combinations(own, 1), *combinations(own, 2)):
                if start := _before(position, taken_back):
                    yield start


def _before(position, walks):
    ends = {walk.trail[-1] for walk in walks}
    others = [token for token in position.tokens if token.at not in ends & NAMES.keys()]
    taken = {position.monster, *(token.at for token in others)}
    origins = [walk.token for walk in walks]
    if any(walk.pushes or walk.token.at not in NAMES.keys() - taken for walk in walks):
        return None
    # With nobody out, no move can end the game before the monster has moved.
    tokens, seat = tuple(sorted(others + origins)), origins[0].seat
    start = position._replace(tokens=tokens, turn=seat, escapes=())
    try:
        return fearsome.load(from_the_movers_seat(start)).position
    except ValueError:  # A later move has pushed a stone onto the token's square.
        return None


def puzzles_from(start):
    """For each pile, the most that can be caught: for nothing, for a token, and with one out."""
    if prod(routes.count for routes in all_routes(start)) > MOST_PAIRS_OF_MOVES:
        return
    floors = floors_from(start)
    if any(floor.turn is None for floor in floors):
        return
    outlooks = [(dict(forecasts.victims(floor)), len(floor.escapes)) for floor in floors]
    pile = rounds.drawable_tiles(start)
    for tiles in dict.fromkeys((pile, *((tile,) for tile in pile))):
        met = [surely([victims[tile] for tile in tiles], out) for victims, out in outlooks]
        free, dear, leaving = (
            max((each.catch for each in met if each.lose <= lose and each.out >= out), default=-1)
            for lose, out in ((0, 0), (1, 0), (0, 1))
        )
        aims = [Aim(free)] * (free >= 0) + [Aim(leaving, out=1)] * (leaving >= 0)
        for aim in aims + [Aim(dear, lose=1)] * (dear > max(free, 1)):
            enough = (e.catch >= aim.catch and e.lose <= aim.lose and e.out >= aim.out for e in met)
            if sum(enough) <= MOST_SOLUTIONS:
                yield Puzzle(start._replace(tiles=tiles), aim, floors)


def surely(victims_by_tile, out):
    """The highest aim that is met whichever tile comes."""
    lost = [sum(token.seat == SOLVER for token in caught) for caught in victims_by_tile]
    return Aim(min(map(sub, map(len, victims_by_tile), lost)), max(lost), out)


def themes_for(aim):
    special = {"sacrifice": aim.lose, "exit": aim.out}
    return [t for t in special if special[t]] or [t for t in THEMES if t not in special]


def mine(wanted, seed):
    """What a game holds of the wanted themes and grades."""
    states, _ = play(
        ("normal", "easy", "easy", "easy")[: 2 + seed % 3],
        f"themes {seed}",
        experienced=seed % 2 == 1,
    )
    found = []
    for start in starts(states):
        for puzzle in (each for each in puzzles_from(start) if each.has_few_solutions):
            solved = puzzle.solved
            themes = [each for each in themes_for(puzzle.aim) if (each, solved.grade) in wanted]
            themes = [theme for theme in themes if puzzle.turns_on(theme)]
            if themes and not puzzle.simple_rules_that_solve_it():
                written = {"grade": solved.grade, **puzzle.aim._asdict()}
                written |= {"start": fearsome.dump(fearsome.State(puzzle.start))}
                written |= {"solution": list(map(str, solved.solutions[0]))}
                found += [{"theme": theme} | written for theme in themes]
    return found


def wanted_beside(entries):
    themes = Counter(each["theme"] for each in entries)
    grades = Counter((each["theme"], each["grade"]) for each in entries)
    open_themes = (theme for theme in THEMES if themes[theme] < EACH_THEME)
    wanted = {(t, g) for t in open_themes for g in GRADES if grades[t, g] < EACH_GRADE}
    # With one token, getting out is all that there is to find.
    return wanted - {("exit", "easy")}


def source_of(entry):
    """What tells one round of one game from the others."""
    return json.dumps([entry["start"][key] for key in ("round", "monster", "stones")])


def named(old, new):
    """The new ones of a theme are numbered on from the old, easiest first."""
    for theme in THEMES:
        kept = [each for each in old if each["theme"] == theme]
        added = sorted(
            (e for e in new if e["theme"] == theme), key=lambda e: GRADES.index(e["grade"])
        )
        yield from kept
        yield from (
            {"name": f"{theme}-{n:02}"} | each for n, each in enumerate(added, len(kept) + 1)
        )


def main(most_games=1200):
    lines = THEMES_FILE.read_text(encoding="utf-8").splitlines() if THEMES_FILE.exists() else []
    old, new = list(map(json.loads, lines)), []
    known = {source_of(each) for each in old}
    for first in range(0, most_games, GAMES_AT_A_TIME):
        if not (wanted := wanted_beside(old + new)):
            break
        with ProcessPoolExecutor() as cores:
            games = cores.map(partial(mine, wanted), range(first, first + GAMES_AT_A_TIME))
            found = [each for game in games for each in game]
        # One round gives one puzzle, to the theme that is hardest to fill.
        supply = Counter(each["theme"] for each in found)
        for each in sorted(found, key=lambda each: supply[each["theme"]]):
            position = source_of(each)
            if position not in known and (each["theme"], each["grade"]) in wanted_beside(old + new):
                known.add(position)
                new.append(each)
        text = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in named(old, new))
        THEMES_FILE.write_text(text, encoding="utf-8", newline="\n")
        print(
            first + GAMES_AT_A_TIME, dict(Counter(each["theme"] for each in old + new)), flush=True
        )


if __name__ == "__main__":
    main()
