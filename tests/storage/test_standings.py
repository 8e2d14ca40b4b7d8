"""Places, points, periods and stickers."""

from datetime import datetime

import pytest

from boardgames.core import fearsome
from boardgames.games.players import Player
from boardgames.games.registry import all_games, game_named
from boardgames.storage import record, scores
from boardgames.storage.files import Dates
from boardgames.storage.settings import Settings
from tests.storage.counting import stickers, table
from tests.support.games import LAYOUT, play, save, session_of, whole_game, write

FEARSOME = game_named("fearsome")
# The squares of LAYOUT, with a floaty of three first, and then with the smallest first.
LONG_FIRST = ["r3", "r4", "r5", "r1", "y1", "g1", "p1", "p2", "y4", "g4", "b4"]
SMALL_FIRST = ["r1", *LONG_FIRST[:3], *LONG_FIRST[4:]]


def earned(session):
    """The seat and the name of each sticker."""
    states = [moment.state for moment in session.history]
    return {(seat, sticker.name) for sticker, seat, _ in session.game.stickers.earned(states)}


@pytest.mark.parametrize(
    ("escapes", "places"),
    [
        ([1, 2, 3, 3], (4, 2, 3, 1, 4)),
        ([2, 1, 4], (4, 2, 1, 4, 3)),
        ([], (1, 1, 1, 1, 1)),
    ],
)
def test_places_go_by_tokens_out_and_then_by_who_was_first(escapes, places):
    position = fearsome.new_game(5).position._replace(escapes=tuple(escapes))
    assert FEARSOME.rules.places(fearsome.State(position)) == places


def test_second_place_is_worth_more_than_last_and_nobody_scores_if_the_monster_wins(home):
    write(home / "monster.json", whole_game("monster-wins"))
    assert (table(home, "fearsome").points, table(home, "fearsome").won) == ({}, {})
    # Bo gets three out. Dev gets two, and Cleo gets her one out before Ada does.
    write(home / "four.json", whole_game("experienced"))
    assert table(home, "fearsome").points == {"Bo": 3, "Dev": 2, "Cleo": 1}


@pytest.mark.parametrize(
    ("tally", "helped"),
    [({"hints": [0, 33]}, 1), ({"undos": [0, 1]}, 1), ({"hints": [5, 0], "looks": [0, 2]}, 0)],
)
def test_a_win_with_hints_or_undos_is_marked(home, talk, tally, helped):
    write(home / "game.json", whole_game("floaty") | {"tally": tally})
    assert ("Bo: 1 win in 1 game (1 won with help)" in talk([], "scores")) == bool(helped)


@pytest.mark.parametrize(
    ("now", "counts"),
    [
        ("2025-12-31T23:00", [2, 3, 4]),
        ("2026-01-01T01:00", [2, 3, 4]),
        ("2026-01-01T09:00", [0, 0, 4]),
    ],
)
def test_a_night_runs_past_midnight_and_so_does_a_year(home, now, counts):
    played = "2024-06-01T12:00", "2025-12-30T23:00", "2025-12-31T10:00", "2025-12-31T22:00"
    facts = record_facts(home)
    finished = [(datetime.fromisoformat(each).timestamp(), facts) for each in played]
    family = scores.FamilyBook(Settings(home), finished)
    periods = scores.periods(datetime.fromisoformat(now))
    assert [family.standings(since).games for since in periods.values()] == counts


def record_facts(home):
    write(home / "game.json", whole_game("floaty") | Dates(None, 10**9).stored())
    ((played_at, facts),) = scores.finished_games(home).values()
    assert played_at == 10**9
    return facts


def test_a_save_that_does_not_open_is_said_to_be_left_out(home, talk):
    write(home / "game.json", whole_game("floaty"))
    assert "not counted" not in talk([], "scores")
    (home / "broken.json").write_text("{")
    assert "1 saved game does not open, and is not counted." in talk([], "scores")


def test_there_are_twelve_stickers_and_the_loser_of_a_first_game_gets_one(home):
    assert len({each.name for game in all_games() for each in game.stickers.album}) == 12
    write(home / "game.json", save("floaty", [LAYOUT, LAYOUT, *LONG_FIRST]))
    assert stickers(home, "Bo") == {"duck"}
    assert stickers(home, "Ada") == {"duck", "ring", "flamingo", "crocodile"}


def test_two_hits_and_a_miss_are_not_three_and_a_small_find_is_not_a_long_one():
    ada = [*SMALL_FIRST[:2], "b6", *SMALL_FIRST[2:4], "g6"]
    moves = [LAYOUT, LAYOUT, *ada[:3], "b6", *ada[3:], *SMALL_FIRST]
    names = {"duck", "ball", "ring", "flamingo"}
    assert earned(session_of(save("floaty", moves, options={"size": 7}))) == {
        *((0, name) for name in ("duck", "ball")),
        *((1, name) for name in names),
    }


def test_of_all_the_lessons_the_right_ones_slide_and_lure():
    found = {}
    for challenge in FEARSOME.teaching().lessons():
        session = session_of(
            save("fearsome", players=["Ada", "Bo"], start=challenge.start | {"players": 2})
        )
        for move in challenge.solution:
            play(session, move)
            if session.state.turn == "monster":
                play(session, str(FEARSOME.rules.chance_move(session.state, 0)))
        found[challenge.id] = {name for seat, name in earned(session) if seat == 0} - {"ghost"}
    assert "monster" in found["fearsome-lure"]
    assert "key" in found["fearsome-exit"]
    assert [key for key, names in found.items() if "potion" in names] == ["fearsome-slide"]
    assert found["fearsome-hide"] == found["fearsome-move"] == set()


def test_a_sticker_goes_to_who_held_the_seat_for_that_move(home):
    session = session_of(save("floaty", [LAYOUT, LAYOUT, *LONG_FIRST[:-1]]))
    session.reseat((Player("Cleo"), Player("Bo")))
    play(session, LONG_FIRST[-1])
    write(home / "game.json", {}).write_bytes(record.encode(session))
    assert stickers(home, "Ada") == {"flamingo", "crocodile"}
    assert stickers(home, "Cleo") >= {"duck", "ring"}
    assert "crocodile" not in stickers(home, "Cleo")


def test_an_ending_has_only_the_stickers_that_are_new_saved_or_not(home):
    def after(session):
        return [
            (each.tonight.wins, each.losses_in_a_row, {s.name for s in each.stickers})
            for each in scores.after_game(home, Settings(home), session)
        ]

    first = save("floaty", [LAYOUT, LAYOUT, *SMALL_FIRST], id="first")
    write(home / "game.json", first)
    assert after(session_of(first)) == [
        (1, 0, {"duck", "ring", "flamingo"}),
        (0, 1, {"duck"}),
    ]
    second = session_of(save("floaty", [LAYOUT, LAYOUT, *LONG_FIRST], id="second"))
    assert after(second) == [(2, 0, {"crocodile"}), (0, 2, set())]
    second.original = session_of(first)
    assert after(second) == [(0, 0, set()), (0, 0, set())]
