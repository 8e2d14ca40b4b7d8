"""Whose go it is and what happens next, with no terminal."""

from dataclasses import replace
from random import Random

import pytest

from boardgames.games.registry import game_named
from boardgames.session.flow import (
    Entering,
    Event,
    Flow,
    HandingOver,
    Judged,
    Over,
    Peeking,
    Showing,
    Thinking,
    next_phase,
)
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    lesson_of,
    save,
    session_of,
    whole_game,
)

BOT = {"name": "Bo", "bot": "easy"}
ROUND_ONE = ["5 INWW", "4 INN", "4 IWWW", "1 -"]


def flow_of(*args, **more):
    return Flow(session_of(save(*args, **more)))


def phases(flow, *steps):
    """The phase and the viewer after each event or move."""
    seen = []
    for step in steps:
        flow.send(step) if isinstance(step, Event) else flow.play(flow.session.parse(step))
        seen.append((flow.phase, flow.session.viewer))
    return seen


def test_a_miss_is_shown_to_its_caller_and_then_the_curtain_falls():
    flow = flow_of("floaty", [LAYOUT, LAYOUT])
    assert flow.phase == HandingOver(0)
    assert phases(flow, Event.LIFTED, "r1", Event.SHOWN, "o6", Event.SHOWN, Event.LIFTED) == [
        (Entering(0), 0),
        (Showing(), 0),
        (Entering(0), 0),
        (Showing(), 0),
        (HandingOver(1), None),
        (Entering(1), 1),
    ]


def test_side_by_side_a_miss_cannot_be_hurried_and_a_peek_is_behind_the_curtain():
    flow = flow_of("floaty", [LAYOUT, LAYOUT], side_by_side=True)
    steps = "o6", Event.HURRIED, Event.SHOWN, Event.ASKED_TO_PEEK, Event.LIFTED, Event.CHANGED
    assert phases(flow, *steps) == [
        (Showing(), None),
        (Showing(), None),
        (Entering(1), None),
        (HandingOver(1, is_peek=True), None),
        (Peeking(1), 1),
        (Entering(1), None),
    ]


def test_a_hurry_lasts_until_a_person_is_next():
    flow = flow_of("fearsome", ["3 -"], ["Ada", BOT, BOT])
    steps = Event.HURRIED, "1 I", Event.SHOWN, "3 IW", Event.SHOWN, "1 -", Event.SHOWN
    assert [phase for phase, _ in phases(flow, *steps)] == [
        Thinking(is_hurried=True),
        Showing(is_hurried=True),
        Thinking(is_hurried=True),
        Showing(is_hurried=True),
        Entering(0),
        Showing(),
        Thinking(),
    ]


def test_chance_waits_for_a_person_only_if_there_is_one():
    assert flow_of("fearsome", ROUND_ONE, ["Ada", BOT]).phase == Entering(None)
    flow = flow_of("fearsome", ROUND_ONE, [BOT, BOT])
    assert flow.phase == Thinking()
    flow.play(flow.thinking_job()())
    assert flow.session.moves()[-1].startswith("monster")


def test_a_finished_game_is_over_and_nobody_looks():
    flow = Flow(session_of(whole_game("floaty")))
    assert (flow.phase, flow.session.viewer, flow.status().enter) == (Over(), None, "Rematch")


def test_a_shown_lesson_plays_itself_to_its_verdict():
    game = game_named("fearsome")
    lesson = replace(lesson_of(game, puzzles=True), showing=True)
    flow = Flow(lesson.new_session({}), lesson)
    while flow.phase == Thinking():
        flow.play(flow.thinking_job()())
        flow.send(Event.SHOWN)
    assert (flow.phase, flow.task()) == (Judged(is_solved=True), lesson.challenge.success)


def test_asking_for_the_next_phase_changes_nothing():
    session = session_of(save("floaty", [LAYOUT, LAYOUT]))
    assert next_phase(session, None, HandingOver(0), Event.LIFTED) == Entering(0)
    assert session.viewer is None


@pytest.mark.parametrize("seed", range(20))
def test_whatever_happens_a_pool_is_seen_only_by_whoever_lifted_the_curtain(seed):
    rng, flow = Random(seed), flow_of("floaty", [LAYOUT, TWIN_LAYOUT], side_by_side=bool(seed % 2))
    session, lifted_by = flow.session, None
    for _ in range(80):
        before, chance = flow.phase, rng.random()
        if chance < 0.3 and isinstance(before, Entering):
            flow.play(
                session.game.bot_move(session.game.view(session._state, before.seat), "easy", rng)
            )
        elif chance < 0.4:
            session.change(options=session.setup.options | {"side_by_side": rng.random() < 0.5})
            flow.send(Event.CHANGED)
        else:
            flow.send(event := rng.choice([each for each in Event if each is not Event.MOVED]))
            if isinstance(before, HandingOver) and event is Event.LIFTED:
                lifted_by = before.to
        if isinstance(flow.phase, HandingOver):
            lifted_by = None
        seen = [seat for seat, pool in enumerate(flow.situation().view.known.pools) if pool]
        assert session.over or seen in ([], [lifted_by])


def test_a_game_started_again_is_new_unless_the_players_chose_the_seed():
    def layout_offered(is_seeded):
        session = session_of(save("floaty", [LAYOUT]))
        session.setup = replace(session.setup, is_seeded=is_seeded)
        again = session.followed_by(session.again(next_starts=False))
        return again.view().water.random_layout(again.rng("layout"))

    assert len({layout_offered(is_seeded=False) for _ in range(3)}) > 1
    assert len({layout_offered(is_seeded=True) for _ in range(3)}) == 1
