"""What a move reports."""

from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.core.fearsome import events
from boardgames.core.fearsome.board import ESCAPED, NAMES, OUTSIDE, parse_square
from boardgames.core.fearsome.model import Token
from tests.core.fearsome import referee
from tests.core.fearsome.diagrams import floor, picture, play, start, token
from tests.generators.dense_positions import monsters_turn

SQUARE_FIELDS = {"source", "target"}


def words(deed):
    """A deed in short, such as "Pushed stone f4 g4 False". A token is the number it shows."""
    parts = [type(deed).__name__]
    for name, value in deed._asdict().items():
        if name in SQUARE_FIELDS:
            value = NAMES.get(value, "wall")
        parts.append(str(value.shows if isinstance(value, Token) else value))
    return " ".join(parts)


def report(cells, **fields):
    return play(start(cells, turn="monster", **fields), "monster 5").events


def first_step(cells, **fields):
    _, _, *rest = (event for event in report(cells, **fields) if event.step <= 1)
    return [words(event.deed) for event in rest]


def test_an_opening_or_a_loaded_state_has_no_events():
    assert fearsome.new_game().events == ()
    assert fearsome.load(fearsome.dump(play(fearsome.new_game(), "5 I"))).events == ()


def test_a_monster_move_is_the_draw_a_look_and_an_advance_a_step_and_a_last_look():
    log = report({"e4": ">"})
    steps = [(kind, step) for step in range(1, 6) for kind in (events.Looked, events.Stepped)]
    assert [(type(e.deed), e.step) for e in log] == [(events.Drew, 0), *steps, (events.Looked, 5)]
    assert log[0].deed.tile == "5"
    assert [e.deed.last for e in log if type(e.deed) is events.Looked] == [False] * 5 + [True]


def test_a_look_lists_the_squares_in_sight_and_the_tokens_nearest_first():
    looked = report({"c3": ">", "c1": "3", "f3": "4", "g3": "5", "c4": "o", "c5": "#"})[1].deed
    assert [(each.token.shows, each.side, each.distance) for each in looked.seen] == [
        (3, "left", 2),
        (4, "ahead", 3),
    ]
    assert not looked.tie
    in_sight = {NAMES[square] for square in looked.sight}
    assert in_sight == {"c2", "c1", "d3", "e3", "f3", "c4", "c5"}


def test_a_look_says_when_it_is_a_tie():
    looked = report({"c3": ">", "c2": "3", "c4": "4"})[1].deed
    assert (looked.tie, {each.side for each in looked.seen}) == (True, {"left", "right"})


@pytest.mark.parametrize(
    ("row", "deeds"),
    [
        ("^ . 3", ["Turned right 3", "Stepped m5"]),
        ("v . 3", ["Turned left 3", "Stepped m5"]),
        ("> R", ["Turned right turn-right", "Stepped l6"]),
        ("> B", ["Turned back turn-back", "Stepped k5"]),
        ("> 3", ["Stepped m5", "Ate 3"]),
        ("> ~3 ~ .", ["Stepped m5", "Ate 3", "Slid n5", "Slid o5"]),
        (". . . . >", ["WentThroughWall U p5 a7", "Stepped a7"]),
        (". . . > ~", ["Stepped p5", "WentThroughWall U p5 a7", "Slid a7"]),
        ("> # o ~ .", ["Pushed crystal n5 p5 False", "Pushed stone m5 n5 False", "Stepped m5"]),
        (". . . > #", ["Pushed stone p5 wall True", "Stepped p5"]),
        ("> # TN . TN", ["Pushed stone m5 n5 True", "Stepped m5"]),
        ("> # 3", ["Crushed 3 stone", "Pushed stone m5 n5 False", "Stepped m5"]),
        ("> TN . TS", ["Stepped m5", "Teleported m5 o5"]),
    ],
)
def test_each_deed_of_a_step_is_reported_in_order(row, deeds):
    assert first_step(floor(row, "l5")) == deeds


@pytest.mark.parametrize(
    ("row", "deed"),
    [
        ("> # 3 .", "Pushed 3 n5 o5 False"),
        (". . > # 3", "Crushed 3 wall"),
        ("> # 3 TN TN", "Crushed 3 teleporter"),
    ],
)
def test_without_deadly_stones_a_token_is_pushed_or_crushed_against_something(row, deed):
    assert first_step(floor(row, "l5"), deadly_stones=False)[0] == deed


def test_every_wall_has_its_letter_on_both_sides():
    def letters(direction, symbol, along):
        edge = [square for square in referee.FLOOR if not referee.beside(square, direction)]
        edge.sort(key=lambda square: referee.FLOOR[square][along])
        return "".join(first_step({square: symbol})[0].split()[1] for square in edge)

    assert letters("N", "^", 0) == letters("S", "v", 0)[::-1] == "ABCDEFGHIJKLNPRT"
    assert letters("E", ">", 1) == letters("W", "<", 1)[::-1] == "MOQSUVWXYZ*"


def test_each_event_holds_the_floor_just_after_it():
    scenes = [picture(fearsome.State(event.position)) for event in report(floor("> # 3"))[:5]]
    assert scenes == [floor(row) for row in ("> # 3", "> # 3", "> # .", "> . #", ". > #")]


def test_the_last_scene_is_the_floor_that_the_move_leaves():
    rng = Random(0)
    for _ in range(150):
        state = fearsome.load(monsters_turn(rng))
        after = fearsome.move(state, rng.choice(fearsome.drawable(state)))
        assert picture(fearsome.State(after.events[-1].position)) == picture(after)


def test_a_token_move_reports_its_trail_and_its_pushes():
    after = play(start(floor(". # ~ 3", "a1")), "3 WWX")
    ((walked, step, scene),) = after.events
    assert (walked.token.shows, step, scene) == (3, 0, after.position)
    assert walked.trail == (*map(parse_square, ["d1", "c1", "b1", "a1"]), ESCAPED)
    assert list(map(words, walked.pushes)) == ["Pushed stone b1 a1 True"]

    walked = play(start({"o11": "o"}, tokens=[token(0, 2)]), "2 IW").events[0].deed
    assert walked.trail == (OUTSIDE, parse_square("p11"), parse_square("o11"))
    assert list(map(words, walked.pushes)) == ["Pushed crystal o11 n11 False"]


def test_a_placement_reports_who_placed_what():
    after = play(fearsome.new_game(first=1, experienced=True), "stone c5")
    assert after.events == (((1, fearsome.parse_move("stone c5")), 0, after.position),)
