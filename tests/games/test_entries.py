"""Moves being entered, with no terminal: Enter does what the status says."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from boardgames.games.entry import MakeMove
from boardgames.games.fearsome.entering.laying import Laying
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import board
from boardgames.games.floaty.calling import Calling
from boardgames.games.floaty.hiding import Hiding, OnShelf
from boardgames.games.floaty.view import parse_square
from boardgames.games.protocol import Preset
from boardgames.games.registry import game_named
from boardgames.session.flow import Flow
from boardgames.session.new_games import again, followed_by, on_preset, practice, preset_moves
from boardgames.session.session import Session
from tests.support.games import (
    chance_move,
    hint_of,
    lesson_of,
    play,
    puzzle_called,
    save,
    session_of,
    verdict_on,
    whole_game,
)

FEARSOME = game_named("fearsome")


def wander(entry, steps, rng):
    """The entry after each of many random steps, with any move that it chose passed over."""
    for _ in range(120):
        with suppress(ValueError):
            outcome = rng.choice(steps)(entry)
            entry = entry if outcome is None or isinstance(outcome, MakeMove) else outcome
        yield entry


def outcome_of_enter(entry, session):
    """The move that Enter would make, or None."""
    with suppress(ValueError):
        if isinstance(chosen := entry.confirmed(), MakeMove):
            session.game.rules.move(session.game.rules.load(session.dump()), chosen.move)
            return chosen.move
    return None


@pytest.mark.parametrize("seed", range(10))
def test_enter_calls_the_square_that_the_status_names_and_no_other(seed):
    rng, session = Random(seed), session_of(whole_game("floaty", 10 + seed))
    squares, hint = [*session.view().water.squares, None], hint_of(session)
    steps = [
        lambda entry: entry.pointed(rng.choice(squares)),
        lambda entry: entry.clicked(rng.choice(squares)),
        lambda entry: entry.arrowed(rng.choice((-1, 0, 1)), rng.choice((-1, 0, 1))),
        lambda entry: entry.typing(entry.typed + rng.choice("rygw1249")),
        lambda entry: entry.typing(rng.choice(("", "b", "o3", "w1"))),
        lambda entry: entry.hinted(hint),
    ]
    calls = set()
    for entry in wander(Calling.begun(session.situation()), steps, rng):
        move = outcome_of_enter(entry, session)
        assert entry.status().enter == (f"Call {move}" if move else "")
        assert move is None or move.square == entry.target
        calls.add(move)
    assert len(calls) > 5


@pytest.mark.parametrize("seed", range(10))
def test_enter_moves_the_token_to_where_it_is_shown_and_only_if_the_status_offers_it(seed):
    rng, session = Random(seed), session_of(whole_game("experienced", 60 + seed))
    if session.seat is None:
        session.play(chance_move(session))
    view, hint = session.view(), hint_of(session)

    def place(entry):
        near = list(entry.walk.routes) if entry.walk else view.position.tokens
        return rng.choice(near if rng.random() < 0.7 else [*board.SQUARES, None])

    steps = [
        lambda entry: entry.pointed(place(entry)),
        lambda entry: entry.clicked(place(entry)),
        lambda entry: entry.grabbed(place(entry)),
        lambda entry: entry.arrowed(rng.randrange(4)),
        lambda entry: entry.with_next_token(1),
        lambda entry: entry.hinted(hint),
        *(Moving.turned, Moving.stepped_back, Moving.confirmed),
    ]
    moves = set()
    for entry in wander(Moving(session.situation()), steps, rng):
        move, status = outcome_of_enter(entry, session), entry.status()
        assert bool(move) == (status.enter == "Go" or status.detail == "Stay without a step?")
        assert not move or (move, entry.target) == (entry.walk.move, entry.walk.preview[1].at)
        moves.add(move)
    assert len(moves) > 5


@pytest.mark.parametrize("seed", range(10))
def test_a_layout_is_always_legal_and_done_hides_the_one_that_is_shown(seed):
    rng, session = Random(seed), session_of(save("floaty"))
    places = [*session.view().water.squares, *map(OnShelf, (1, 2, 3)), None]
    steps = [
        *[lambda entry: entry.clicked(rng.choice(places))] * 3,
        lambda entry: entry.grabbed(rng.choice(places)),
        lambda entry: entry.dropped(rng.choice(places)),
        lambda entry: entry.taken_back() if entry.past[1:] else None,
        lambda entry: entry.made_again() if entry.undone else None,
        *(Hiding.rotated, Hiding.turned, Hiding.shuffled, Hiding.without_the_last),
    ]
    for entry in wander(Hiding.begun(session.situation(), rng), steps, rng):
        move = outcome_of_enter(entry, session)
        assert bool(move) == (entry.status().enter == "Done")
        assert not move or set(str(move)[6:].split(", ")) == set(map(str, entry.placed))


def test_the_pointer_finds_its_way_back_to_a_hints_own_route():
    session = session_of(save("fearsome"))
    hint = replace(hint_of(session), move=session.parse("5 INNW"))
    entry = Moving(session.situation()).hinted(hint).pointed(board.parse_square("p11"))
    assert str(entry.clicked(board.parse_square("o9")).move) == "5 INNW"


def test_a_floaty_puzzles_hint_sets_the_target_and_follows_the_calls():
    lesson = puzzle_called(game_named("floaty"), 107403)
    flow = Flow.of_lesson(lesson)
    while verdict_on(lesson, flow._session) is None:
        hint = flow.hint_job()()
        entry = Calling.begun(flow.situation()).hinted(hint)
        assert str(hint.move) in hint.text
        assert entry.target == parse_square(str(hint.move))
        flow._session.play(entry.confirmed().move)
    assert verdict_on(lesson, flow._session) is True


@pytest.mark.parametrize("index", [15, 16, 17, 19])
def test_a_dungeon_puzzles_hint_stays_true_after_a_move(index):
    lesson = lesson_of(FEARSOME, puzzles=True, place=index)
    first, second = lesson.challenge.solution

    def hint_after(*moves):
        session = lesson.new_session({})
        play(session, *moves)
        return lesson.challenge.coach.hint(lesson.challenge, session.moves()).text

    assert hint_after() == lesson.challenge.hint
    assert hint_after(first).startswith(f"So far, so good. Take your {second[0]} ")
    assert hint_after(first, second) == "So far, so good. Draw the tile."
    assert "can't be done" in hint_after(f"{first[0]} -")


def test_a_floor_that_walls_off_the_exit_is_warned_of_and_allowed():
    session = session_of(save("fearsome", options={"experienced": True}))
    play(session, "teleporter-1 c1 N", "teleporter-1 b2 N")
    entry = Laying.begun(session.situation()).clicked("teleporter-2")
    assert entry.pointed(board.parse_square("a4")).status().detail == ""
    entry = entry.pointed(board.parse_square("a3"))
    assert entry.status().detail == wording.WALLED_OFF
    session.play(entry.confirmed().move)
    assert wording.WALLED_OFF in session.game.dialogue().narrate(session.view(), session.setup)[-1]
    while session.view().building:
        session.play(FEARSOME.rules.bot_move(session.view(), "easy", Random(0)))
    preset = Preset("Trap", preset_moves(session))
    assert FEARSOME.library.warning(preset) == wording.WALLED_OFF
    assert not any(map(FEARSOME.library.warning, FEARSOME.library.shipped()))
    later = Session(FEARSOME, on_preset(FEARSOME, session.setup, preset))
    assert Moving(later.situation()).status().detail == wording.WALLED_OFF


def test_a_practice_game_that_is_started_again_keeps_its_floor_and_every_rule():
    setup = session_of(save("fearsome", options={"three_hits": True})).setup
    session = Session(FEARSOME, on_preset(FEARSOME, setup, FEARSOME.library.shipped()[0]))
    start = session.dump()
    play(session, "1 I", "3 IN")
    trial = practice(session, 2)
    fresh = followed_by(trial, again(trial))
    assert (fresh.dump(), fresh.original) == (start, session)
