"""Floaty's numbered puzzles: find the rest of the floaties without a miss."""

from boardgames.analysis.floaty.puzzles import make_puzzle
from boardgames.core import floaty
from boardgames.core.floaty.pool import square_name
from boardgames.games.challenge import Challenge
from boardgames.games.floaty.challenges import COACH, Goal, deduced
from boardgames.games.floaty.wording import fleet
from boardgames.games.numbering import die_for, grade_of, numbered_id


def numbered(number: int) -> Challenge:
    grade, name = grade_of(number), numbered_id("floaty", number)
    called, found, hidden, _ = make_puzzle(grade, die_for(name))
    layout = list(map(str, found + hidden))
    # A position needs two pools, though the rival never gets a turn.
    pools = {"layouts": [layout, layout], "guesses": [list(map(square_name, called)), []]}
    start = floaty.dump(floaty.new_game()) | pools
    uncalled = [at for each in hidden for at in each.squares if at not in called]
    left = fleet([each.length for each in hidden])
    return Challenge(
        id=name,
        title="Not One Splash",
        text=f"Find {left} without a miss. They never touch, so only one way fits.",
        success="All found, and not one splash!",
        retry="Splash! Floaties never touch, even at the corners. Where must they all fit?",
        hint=deduced(floaty.load(start)).text,
        start=start,
        solution=tuple(map(square_name, uncalled)),
        goal=Goal.WIN,
        coach=COACH,
        difficulty=grade,
        # Shading every square that must be empty would be the answer.
        options={"shading": (False, False)},
    )
