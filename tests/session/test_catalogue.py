"""Every lesson and puzzle can be won, can be lost, and fits the screen."""

import re
from datetime import date, timedelta

import pytest

from boardgames.core import fearsome, floaty
from boardgames.core.floaty import pool
from boardgames.games.floaty.challenges import Goal
from boardgames.games.registry import game_named
from tests.support.games import catalogue_of, challenges_of, verdict

FLOATY = challenges_of(game_named("floaty"))
FEARSOME = challenges_of(game_named("fearsome"))
LIMITS = {"title": 22, "text": 150, "success": 150, "retry": 110, "hint": 110}


def each_of(challenges):
    return pytest.mark.parametrize("challenge", challenges, ids=lambda challenge: challenge.id)


def play(challenge, moves):
    """The verdict on the learner's moves, with the monster's added if it is still needed."""
    if verdict(challenge, moves) is None and challenge in FEARSOME:
        moves = [*moves, f"monster {challenge.start['tiles'][0]}"]
    return verdict(challenge, moves)


def standing_still(challenge):
    return [f"{token['shows']} -" for token in challenge.start["tokens"] if token["seat"] == 0]


def test_ids_and_titles_are_distinct():
    everything = FLOATY + FEARSOME
    assert len({each.id for each in everything}) == len(everything)
    assert len({each.title for each in everything}) == len(everything)


def ids_from(puzzle, most=30):
    """The id of a puzzle, and of each that "Next" leads on to."""
    return [puzzle.id, *ids_from(puzzle.following(), most - 1)] if puzzle and most else []


@pytest.mark.parametrize("name", ["floaty", "fearsome"])
def test_next_skips_the_solved_puzzles_and_no_others(name):
    game, day = game_named(name), date(2027, 3, 1)
    for row in catalogue_of(game).rows(day):
        first, *later = ids_from(row.puzzle)
        solved = later[::3] + later[1::3]
        (again,) = (e for e in catalogue_of(game, solved=solved).rows(day) if e.key == row.key)
        assert ids_from(again.puzzle, 1 + len(later[2::3])) == [first, *later[2::3]]


def test_nothing_is_next_once_the_later_puzzles_are_solved():
    catalogue = catalogue_of(game_named("fearsome"), solved=[each.id for each in FEARSOME[-2:]])
    assert catalogue.in_series(len(catalogue.series) - 3).following() is None


def test_every_fixed_puzzle_is_listed_with_its_grade():
    catalogue = catalogue_of(game_named("fearsome"))
    notes = [row.note for row in catalogue.rows(date(2027, 3, 1)) if row.key.isdecimal()]
    assert notes == [each.difficulty for each in catalogue.series]


def rows_by_key(name, solved=()):
    rows = catalogue_of(game_named(name), solved=solved).rows(date(2027, 3, 1))
    return {row.key: row for row in rows}


@pytest.mark.parametrize(("solved", "opens_on"), [(0, 0), (2, 2), (None, 0)])
def test_a_theme_counts_its_ticks_and_starts_again_once_all_are_solved(solved, opens_on):
    theme, puzzles = next(iter(catalogue_of(game_named("fearsome")).themes.items()))
    ids = [each.id for each in puzzles]
    row = rows_by_key("fearsome", ids[:solved])[theme]
    assert row.note == f"{len(ids[:solved])} of {len(ids)} solved"
    assert (row.puzzle.id, row.is_solved) == (ids[opens_on], solved is None)


def test_todays_puzzle_is_listed_by_its_number_or_else_by_its_theme():
    rows = rows_by_key("fearsome")
    assert re.fullmatch(r"easy: Today's easy puzzle, number \d+", rows["easy"].in_a_line)
    assert rows["hard"].note == rows["hard"].puzzle.make().title
    assert rows["1"].in_a_line == f"1. {rows['1'].title}, easy"


def test_in_columns_the_notes_line_up_and_only_a_number_is_shown_as_a_key():
    rows = rows_by_key("fearsome")
    assert [rows[key].in_columns for key in ("hide", "1")] == [
        "Hide                                0 of 24 solved",
        " 1. Back Away Slowly                easy",
    ]


def test_for_a_child_every_lesson_is_headed_by_its_title_alone():
    puzzle, headings = catalogue_of(game_named("floaty"), False).in_series(0).unnumbered(), []
    while puzzle:
        headings.append(puzzle.make().heading)
        puzzle = puzzle.following()
    assert headings == [each.title for each in FLOATY]


def test_the_rows_are_equal_until_a_tick_changes_so_that_a_list_knows_when_to_redraw():
    rows = rows_by_key("fearsome")
    assert rows == rows_by_key("fearsome") != rows_by_key("fearsome", [rows["1"].puzzle.id])


def test_next_from_todays_themed_puzzle_goes_back_a_day_at_a_time():
    catalogue, today = catalogue_of(game_named("fearsome")), date(2027, 3, 1)
    ids = ids_from(catalogue.todays(today), most=200)
    assert ids == [catalogue.todays(today - timedelta(days)).id for days in range(len(ids))]
    assert catalogue.todays(today - timedelta(len(ids))).id == ids[0]


def test_next_skips_no_lesson():
    ids = [each.id for each in FLOATY]
    assert ids_from(catalogue_of(game_named("floaty"), False, solved=ids).in_series(0)) == ids


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("hide-07", "hide-07"),
        ("Hide 7", "hide-07"),
        ("1,000", "fearsome-number-1000"),
        ("Number 1000", "fearsome-number-1000"),
    ],
)
def test_a_puzzle_is_found_by_its_name_or_its_number(text, found):
    assert catalogue_of(game_named("fearsome")).find(text).id == found


@pytest.mark.parametrize(
    ("name", "text", "sentence"),
    [
        ("fearsome", "nonsense", "No puzzle is called"),
        ("fearsome", "hide 99", "No puzzle is called 'hide 99'. A name is like push-01,"),
        ("fearsome", "0", "A puzzle's number runs from 1"),
        ("floaty", "nonsense", "A puzzle's number runs from 1"),
    ],
)
def test_a_refusal_speaks_of_names_only_for_a_name_in_a_game_that_has_them(name, text, sentence):
    with pytest.raises(ValueError, match=sentence):
        catalogue_of(game_named(name)).find(text)


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="chess"):
        game_named("chess")


@each_of(FLOATY + FEARSOME)
def test_the_words_fit_and_need_no_coordinates(challenge):
    assert re.fullmatch("[a-z0-9-]+", challenge.id)
    for field, limit in LIMITS.items():
        words = getattr(challenge, field)
        assert 0 < len(words) <= limit, field
        assert words.isascii()
        assert not re.search(r"\b[a-p]\d+\b", words)
    assert bool(challenge.marks) == bool(re.search(r"\bstars?\b", challenge.text))


@each_of(FLOATY + FEARSOME)
def test_the_solution_solves_it_and_no_sooner(challenge):
    for count in range(len(challenge.solution)):
        assert verdict(challenge, challenge.solution[:count]) is None
    assert play(challenge, challenge.solution) is True


@each_of(FEARSOME)
def test_standing_still_fails(challenge):
    assert play(challenge, standing_still(challenge)) is False


@each_of(FEARSOME)
def test_only_the_learner_moves_and_the_tile_is_known(challenge):
    state = fearsome.load(challenge.start)
    for move in challenge.solution:
        assert state.turn == 0
        state = fearsome.move(state, fearsome.parse_move(move))
    assert len(fearsome.drawable(state)) == 1


@each_of([each for each in FLOATY if each.goal != Goal.HIDE])
def test_a_wrong_call_fails(challenge):
    assert play(challenge, ["Green 6"]) is False


@each_of([each for each in FLOATY if each.goal in (Goal.FIND_A_FLOATY, Goal.WIN)])
def test_a_call_without_a_star_can_be_worked_out(challenge):
    state = floaty.load(challenge.start)
    for move in map(floaty.parse_move, challenge.solution):
        view = floaty.view(state, 0)
        misses = sum(1 << call.square for call in view.calls[0] if not call.hit)
        crosses = sum(1 << call.square for call in view.calls[0] if call.hit) - sum(view.found(0))
        possible = [
            spot
            for length in view.to_find(0)
            for spot in pool.spots(view.size, length)
            if spot & crosses == crosses != spot and not spot & misses
            if pool.fit_fault(spot, view.found(0), view.size, view.corners_may_touch) is None
        ]
        assert possible
        assert all(spot >> move.square & 1 for spot in possible)
        state = floaty.move(state, move)


def test_a_day_has_the_same_puzzles_in_every_release():
    catalogue = catalogue_of(game_named("fearsome"))
    asked = [(1, "easy"), (2, "easy"), (1, "medium"), (1, "hard")]
    ids = [catalogue.todays(date(2027, 3, day), grade).id for day, grade in asked]
    assert ids == ["fearsome-number-127201", "fearsome-number-127501", "sacrifice-11", "slide-17"]


@pytest.mark.parametrize("day", [date(2026, 12, day) for day in range(25, 32)], ids=str)
def test_the_easy_daily_puzzle_has_few_tokens_no_teleporters_and_no_odds(day):
    start = catalogue_of(game_named("fearsome")).todays(day, "easy").make().start
    assert len(start["tokens"]) <= 3
    assert (start["teleporters"], len(start["tiles"])) == ([], 1)
