"""Whose go it is, who may look and what an action does, with no terminal."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from boardgames.games.entry import ChangeOptions, MakeMove, MakeSeries, Reseat, Signal
from boardgames.games.fearsome.floors import scattered
from boardgames.games.players import Player
from boardgames.games.registry import game_named
from boardgames.session.flow import (
    Entering,
    Flow,
    HandingOver,
    Judged,
    Over,
    Peeking,
    Showing,
    Thinking,
)
from boardgames.session.lesson import Lesson
from boardgames.session.referee import OpenReferee
from boardgames.session.session import Refused
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    lesson_of,
    run_on,
    save,
    session_of,
    whole_game,
)

BOT = {"name": "Bo", "bot": "easy"}
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]
SHOWN, HURRY, LIFT, PEEK = Signal.SHOWN, Signal.HURRY, Signal.LIFT_CURTAIN, Signal.PEEK


def flow_of(*args, **more):
    return Flow(session_of(save(*args, **more)))


def phases(flow, *steps):
    """The phase and the viewer after each action, or move in notation."""
    seen = []
    for step in steps:
        flow.send(MakeMove(flow.game.rules.parse_move(step)) if isinstance(step, str) else step)
        seen.append((flow.phase, flow.viewer))
    return seen


def pools_seen(flow):
    return [seat for seat, pool in enumerate(flow.situation().view.known.pools) if pool]


def test_a_miss_is_shown_to_its_caller_and_then_the_curtain_falls():
    flow = flow_of("floaty", [LAYOUT, LAYOUT])
    assert flow.phase == HandingOver(0)
    assert phases(flow, LIFT, "r1", SHOWN, "o6", SHOWN, LIFT) == [
        (Entering(0), 0),
        (Showing(), 0),
        (Entering(0), 0),
        (Showing(), 0),
        (HandingOver(1), None),
        (Entering(1), 1),
    ]


def test_side_by_side_a_miss_cannot_be_hurried_and_a_peek_is_behind_the_curtain():
    flow = flow_of("floaty", [LAYOUT, LAYOUT], side_by_side=True)
    assert phases(flow, "o6", HURRY, SHOWN, PEEK, LIFT, PEEK) == [
        (Showing(), None),
        (Showing(), None),
        (Entering(1), None),
        (HandingOver(1, is_peek=True), None),
        (Peeking(1), 1),
        (Entering(1), None),
    ]


@pytest.mark.parametrize(
    ("moves", "phase"), [(0, HandingOver(0)), (1, HandingOver(1)), (2, Entering(0))]
)
def test_side_by_side_only_hiding_is_private(moves, phase):
    assert flow_of("floaty", [LAYOUT] * moves, side_by_side=True).phase == phase


def test_the_eye_counts_a_peek_and_clears_with_its_owners_next_call():
    flow = flow_of("floaty", [LAYOUT, LAYOUT], side_by_side=True)
    phases(flow, PEEK, LIFT, PEEK)
    assert flow.setup.tally.looks == (1, 0)
    phases(flow, "o6")
    assert flow.setup.tally.looks == (0, 0)


def test_a_lone_person_looks_at_once_in_a_new_game_but_not_in_an_opened_one():
    assert flow_of("floaty", players=[BOT, "Ada"]).viewer == 1
    assert flow_of("floaty", [LAYOUT, LAYOUT], [BOT, "Ada"]).phase == HandingOver(1)


def test_nobody_looks_as_a_computer():
    flow = flow_of("floaty", [LAYOUT, LAYOUT, "Orange 2"], ["Ada", BOT])
    assert phases(flow, LIFT, PEEK, LIFT) == [(Thinking(), 0)] * 3
    assert pools_seen(flow) == [0]


def test_in_lines_there_is_no_curtain_and_no_eye():
    flow = Flow(session_of(save("floaty", [LAYOUT, LAYOUT])), OpenReferee())
    assert (run_on(flow, "o6").phase, pools_seen(flow)) == (Entering(1), [1])
    assert flow.setup.tally.stored() == {}


def test_a_hurry_lasts_until_a_person_is_next():
    flow = flow_of("fearsome", ["3 -"], ["Ada", BOT, BOT])
    steps = HURRY, "1 I", SHOWN, "3 IW", SHOWN, "1 -", SHOWN
    assert [phase for phase, _ in phases(flow, *steps)] == [
        Thinking(is_hurried=True),
        Showing(is_hurried=True),
        Thinking(is_hurried=True),
        Showing(is_hurried=True),
        Entering(0),
        Showing(),
        Thinking(),
    ]


def test_hurrying_a_move_that_is_being_shown_hurries_the_computers_reply_too():
    flow = flow_of("fearsome", players=["Ada", BOT])
    assert phases(flow, "3 -", HURRY)[-1][0] == Thinking(is_hurried=True)


def test_chance_waits_for_a_person_only_if_there_is_one():
    assert flow_of("fearsome", ROUND_ONE, ["Ada", BOT]).phase == Entering(None)
    flow = flow_of("fearsome", ROUND_ONE, [BOT, BOT])
    assert flow.phase == Thinking()
    flow.send(flow.thinking_job()())
    assert flow.situation().view.drawn_tile


def test_a_finished_game_is_over_and_nobody_looks():
    flow = Flow(session_of(whole_game("floaty")))
    assert (flow.phase, flow.viewer, flow.status().enter) == (Over(), None, "Rematch")
    assert flow.is_finished


@pytest.mark.parametrize("name", ["floaty", "basic"])
def test_nothing_changes_a_game_that_was_given_up_while_the_computer_thought(name):
    session = session_of(whole_game(name, -1) | {"players": [BOT, BOT]})
    flow = Flow(session)
    late_move, moves = flow.thinking_job()(), session.moves()
    flow.send(Signal.GIVE_UP)
    setup = flow.setup
    for action in (late_move, Reseat((Player("Eve"), Player("Flo"))), *Signal):
        with suppress(Refused):
            flow.send(action)
    assert (flow.phase, session.moves(), flow.setup) == (Over(is_given_up=True), moves, setup)


@pytest.mark.parametrize("action", [Signal.UNDO, Signal.REDO])
def test_undo_and_redo_say_that_a_game_that_was_given_up_stays_finished(action):
    flow = flow_of("fearsome", ROUND_ONE[:2])
    phases(flow, Signal.UNDO, Signal.GIVE_UP)
    with pytest.raises(Refused, match="stays finished"):
        flow.send(action)


def test_giving_up_shows_both_pools_there_and_in_the_replay():
    session = session_of(save("floaty", [LAYOUT, TWIN_LAYOUT, "Red 1"]))
    flow = Flow(session)
    assert pools_seen(flow) == []
    flow.send(Signal.GIVE_UP)
    assert pools_seen(flow) == [0, 1]
    assert all(session.view_after(2).known.pools)


def test_taking_a_computers_seat_is_remembered_once_it_has_hidden_something():
    def exposed(game, moves):
        flow = flow_of(game, moves, ["Ada", BOT])
        people = flow.setup.players
        flow.send(Reseat((people[0], Player("Bo"))))
        flow.send(Reseat(people))
        return flow.setup.tally.exposed

    assert exposed("floaty", [LAYOUT, LAYOUT]) == (0, 1)
    assert exposed("floaty", [LAYOUT]) == exposed("fearsome", ROUND_ONE) == ()


def test_a_seat_that_changes_hands_on_its_turn_is_played_by_its_new_holder():
    flow = flow_of("fearsome")
    people = flow.setup.players
    steps = Reseat((Player("Ada", "easy"), people[1])), Reseat(people)
    assert [phase for phase, _ in phases(flow, *steps)] == [Thinking(), Entering(0)]


def test_ceasing_to_sit_side_by_side_drops_the_curtain_and_changes_no_other_option():
    flow = flow_of("floaty", [LAYOUT, LAYOUT], side_by_side=True)
    options = flow.setup.options
    assert phases(flow, ChangeOptions({"side_by_side": False})) == [(HandingOver(0), None)]
    assert flow.setup.options == options | {"side_by_side": False}


def test_hints_count_once_for_a_position_and_undos_for_whoever_moved():
    flow = flow_of("fearsome", ROUND_ONE[:1])
    phases(flow, Signal.HINT_SEEN, Signal.HINT_SEEN)
    assert (flow.send(Signal.UNDO), flow.phase) == ("Taken back.", Entering(0))
    assert (flow.send(Signal.REDO), flow.phase) == ("Made again.", Entering(1))
    assert flow.setup.tally.stored() == {"hints": (0, 1), "undos": (1, 0)}


def test_scattering_finishes_the_floor_and_is_taken_back_as_one_act():
    session = session_of(whole_game("experienced", 3))
    flow = Flow(session)
    assert flow.send(MakeSeries(scattered, news="Done.")) == "Done."
    first_try = session.moves()
    assert (session.dump()["round"], len(first_try)) == (1, 17)
    flow.send(Signal.UNDO)
    assert session.move_count == 3
    flow.send(Signal.REDO)
    assert session.moves() == first_try
    flow.send(MakeSeries(scattered, again=True))
    assert (session.moves()[:3], session.move_count) == (first_try[:3], 17)
    assert session.moves() != first_try


@pytest.mark.parametrize("laid", [15, 16])
def test_however_few_tiles_were_left_they_can_be_scattered_again(laid):
    session = session_of(whole_game("experienced", laid))
    flow, by_hand, floors = Flow(session), session.moves(), set()
    flow.send(MakeSeries(scattered))
    for _ in range(3):
        flow.send(MakeSeries(scattered, again=True))
        assert (session.moves()[:laid], session.move_count) == (by_hand, 17)
        floors.add(tuple(session.moves()))
    assert len(floors) == 3


def test_only_a_floor_that_has_just_been_scattered_is_scattered_again():
    moved_on = Flow(session_of(whole_game("experienced", 3)))
    moved_on.send(MakeSeries(scattered))
    run_on(moved_on, "1 -")
    by_hand = [Flow(session_of(whole_game("experienced", laid))) for laid in (0, 3, 17)]
    for flow in (moved_on, *by_hand):
        with pytest.raises(Refused, match="only straight afterwards"):
            flow.send(MakeSeries(scattered, again=True))


def test_a_scattered_floor_is_saved_once_and_the_turn_passes_on():
    session = session_of(save("fearsome", options={"experienced": True}))
    flow, saved_at = Flow(session), []
    session.on_change = lambda: saved_at.append(session.move_count)
    assert flow.phase == Entering(0)
    flow.send(MakeSeries(scattered))
    assert (flow.phase, saved_at) == (Entering(1), [17])


def test_a_shown_solution_plays_itself_to_its_verdict_and_is_hurried_a_move_at_a_time():
    game = game_named("fearsome")
    lesson = replace(lesson_of(game, puzzles=True), showing=True)
    flow = Flow.of_lesson(lesson)
    assert phases(flow, HURRY, flow.thinking_job()(), HURRY) == [
        (Thinking(), 0),
        (Showing(), 0),
        (Thinking(), 0),
    ]
    run_on(flow)
    assert (flow.phase, flow.task()) == (Judged(is_solved=True), lesson.challenge.success)


def test_a_solved_lesson_is_finished_and_a_failed_one_is_not():
    game = game_named("floaty")
    lesson = lesson_of(game, puzzles=False, place=1)
    solved = run_on(Flow.of_lesson(lesson), *lesson.challenge.solution)
    failed = run_on(Flow.of_lesson(lesson), "Green 6")
    assert (solved.phase, solved.is_finished) == (Judged(is_solved=True), True)
    assert (failed.phase, failed.is_finished) == (Judged(is_solved=False), False)


def test_a_retrial_is_judged_in_its_job_and_never_by_sending():
    game, judged = game_named("floaty"), []
    challenge = lesson_of(game, puzzles=False, place=1).challenge

    def verdict(_, moves):
        judged.extend([moves] if moves else [])
        return True if moves else None

    coach = challenge.coach._replace(verdict=verdict)
    lesson = Lesson(game, replace(challenge, coach=coach), players=(Player("A"), Player("B")))
    flow = Flow.of_lesson(lesson)
    assert flow.phase == Entering(0)
    assert (phases(flow, "Green 6", SHOWN)[-1][0], judged) == (Thinking(), [])
    flow.send(flow.thinking_job()())
    assert (flow.phase, judged) == (Judged(is_solved=True), [["Green 6"]])


@pytest.mark.parametrize("seed", range(20))
def test_whatever_happens_a_pool_is_seen_only_by_whoever_lifted_the_curtain(seed):
    session = session_of(save("floaty", [LAYOUT, TWIN_LAYOUT], side_by_side=bool(seed % 2)))
    rng, flow, lifted_by = Random(seed), Flow(session), None
    for _ in range(80):
        before, chance = flow.phase, rng.random()
        if chance < 0.3 and isinstance(before, Entering):
            action = MakeMove(session.game.rules.bot_move(session.view(before.seat), "easy", rng))
        elif chance < 0.4:
            action = ChangeOptions({"side_by_side": rng.random() < 0.5})
        else:
            action = rng.choice([SHOWN, HURRY, LIFT, PEEK, Signal.HINT_SEEN])
        flow.send(action)
        if isinstance(before, HandingOver) and action is LIFT:
            lifted_by = before.to
        if isinstance(flow.phase, HandingOver):
            lifted_by = None
        assert session.over or pools_seen(flow) in ([], [lifted_by])


def test_the_laptop_changes_hands_after_a_miss_and_not_after_a_hit():
    assert flow_of("floaty", [LAYOUT, LAYOUT, "r1", "o6"]).changes_hands
    assert flow_of("floaty", [LAYOUT, LAYOUT, "o6", "o6"]).changes_hands
    assert not flow_of("floaty", [LAYOUT, LAYOUT, "r1"]).changes_hands
    assert not flow_of("floaty", [LAYOUT, LAYOUT, "o6"], ["Ada", BOT]).changes_hands


def test_the_last_move_stays_in_view_while_the_computer_thinks():
    session = session_of(save("fearsome", ROUND_ONE[:1], players=[{"name": "Ada"}, BOT]))
    status = Flow(session).status()
    assert status.prompt == "Bo (bot) is thinking..."
    assert status.extra == session.log()[-1].text != ""
