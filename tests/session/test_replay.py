"""The move list, hints at any step, practice games, and the review as a job."""

import pytest

from boardgames.games.players import Player
from boardgames.games.review import Chart, Finding, Kind, Review
from boardgames.games.setup import Setup
from boardgames.session.lesson import Lesson
from boardgames.session.new_games import practice
from boardgames.session.replay import ReplayStep, ReviewJob, hint_job
from boardgames.session.session import Refused, Session
from tests.support.games import (
    LAYOUT,
    TWIN_LAYOUT,
    advice_case,
    hint_of,
    lesson_of,
    play,
    review_of,
    save,
    session_of,
    whole_game,
)
from tests.support.toy import PEBBLES

TWIN_MOVES = ("Red 1", "Red 3", "Orange 1", "Yellow 1", "Green 1", "Purple 6")


def twins():
    return [session_of(save("floaty", [each, each, *TWIN_MOVES])) for each in (LAYOUT, TWIN_LAYOUT)]


def test_the_log_marks_every_catch_and_escape():
    session = session_of(whole_game("experienced"))
    log = session.log()
    for line, move in zip(log, session.moves(), strict=True):
        assert (line.seat is None) == move.startswith("monster")
        assert line.seat is not None or line.stands_out == ("nobody" not in line.text)
    escapes = [line.seat for line in log if line.stands_out and line.seat is not None]
    assert escapes == session.dump()["escapes"]


def test_the_log_marks_found_floaties_and_holds_no_secret():
    one, twin = (session.log() for session in twins())
    assert one == twin
    assert [number for number, line in enumerate(one, 1) if line.stands_out] == [3, 7]
    assert one[2][:4] == (0, "Pop! Ada hit Red 1 and found a ball!", "Ada found Red 1", True)


def test_the_log_follows_an_undo():
    session = session_of(save("fearsome", ["5 INWW"]))
    assert [line.text for line in session.log()] == ["Ada came in to n10."]
    session.undo(None)
    play(session, "5 I")
    assert [line.text for line in session.log()] == ["Ada came in to p11."]


def test_a_hint_at_a_step_is_legal_there_and_holds_no_secret():
    one, twin = (hint_of(session, 4) for session in twins())
    assert one == twin
    hint = hint_of(session_of(whole_game("basic")), 10)
    session_of(whole_game("basic", 10)).play(hint.move)
    with pytest.raises(Refused, match="whose turn it is"):
        hint_job(session_of(whole_game("basic")), 4)


def test_the_replay_is_no_way_round_hints_that_are_switched_off():
    session = session_of(save("fearsome", ["5 INWW"], [{"name": "Ada", "hints": False}, "Bo"]))
    with pytest.raises(Refused, match="switched off for Ada"):
        hint_job(session, 0)


@pytest.mark.parametrize("job", [hint_job, ReviewJob])
def test_a_game_that_teaches_nothing_says_so(job):
    with pytest.raises(Refused, match="Pebbles has no hints and no review"):
        job(Session(PEBBLES, Setup(tuple(map(Player, "AB")))))


@pytest.mark.parametrize("name", ["basic", "experienced", "seven", "floaty"])
def test_practice_starts_from_any_step_of_a_finished_game_and_leaves_it_alone(name):
    session = session_of(whole_game(name))
    moves, earlier = session.moves(), session_of(whole_game(name, 0))
    session.on_change = lambda: pytest.fail("the original was changed")
    for step, move in enumerate(moves):
        trial = practice(session, step)
        assert trial.dump() == earlier.dump()
        play(trial, move)
        play(earlier, move)
    assert (trial.original, session.original, session.moves()) == (session, None, moves)
    assert trial.setup.id != session.setup.id
    assert trial.setup.seed != session.setup.seed
    assert trial.winner is not None
    with pytest.raises(Refused, match="over here"):
        practice(session, len(moves))


@pytest.mark.parametrize(("bots", "people"), [((0, 1), [1]), ((1,), [0])])
def test_in_practice_a_person_takes_the_seat_to_move_only_if_nobody_played(bots, people):
    players = [{"name": "AB"[seat], "bot": "easy" if seat in bots else None} for seat in (0, 1)]
    session = session_of(save("fearsome", ["5 INWW"], players))
    assert list(practice(session, 1).setup.humans) == people


def test_in_practice_from_the_monsters_turn_a_person_takes_the_first_computers_seat():
    players = [{"name": name, "bot": "easy"} for name in "AB"]
    session = session_of(save("fearsome", ["1 -", "1 -", "3 -", "3 -"], players))
    assert practice(session, 4).setup.humans == [0]


@pytest.mark.parametrize("step", range(len(TWIN_MOVES) + 3))
def test_practice_in_an_unfinished_game_hides_the_floaties_afresh(step):
    sessions = twins()
    for seed in range(3):
        one, twin = (practice(session, step, seed) for session in sessions)
        assert one.dump() == twin.dump()
        assert one.view().known == sessions[0].view_after(step).known
    layouts = {str(practice(sessions[0], step, seed).dump()["layouts"]) for seed in range(3)}
    assert len(layouts) == (3 if step else 1)


@pytest.mark.parametrize("name", ["basic", "floaty"])
def test_the_review_comes_in_small_steps_with_rising_progress(name):
    job = ReviewJob(session_of(whole_game(name, 24 if name == "basic" else None)))
    shares = [job.progress]
    while job.step() is None:
        shares.append(job.progress)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], job.progress) == (0, 1, 1)
    assert len(shares) > 10
    assert job.step() is job.review is job.finish()


@pytest.mark.parametrize("name", ["basic", "experienced", "floaty"])
@pytest.mark.parametrize("moves", [0, 1, 2, 3, 17, 19])
def test_a_game_that_has_hardly_begun_has_a_review_which_later_moves_leave_alone(name, moves):
    session = session_of(whole_game(name, moves))
    job = ReviewJob(session)
    play(session, whole_game(name)["moves"][moves])
    assert job.finish() == review_of(session_of(whole_game(name, moves)))
    assert [len(row) for row in job.review.chart.scores] == [len(session.names)] * (moves + 1)


@pytest.mark.parametrize("name", ["basic", "floaty"])
def test_a_game_that_began_in_the_middle_has_a_review(name):
    # Fearsome's is near the end, since each position takes its playouts.
    data, first = (
        (whole_game(name), 26) if name == "floaty" else (advice_case("could-have-known"), 77)
    )
    session = session_of(data)
    for step in range(first, first + 3):
        trial = practice(session, step)
        play(trial, *session.moves()[step:])
        findings = [e for e in review_of(trial).findings if e.kind in (Kind.BETTER_MOVE, Kind.BEST)]
        assert findings
        assert all(trial.log()[each.move - 1].seat == each.seat for each in findings)


def test_a_replay_opens_at_the_start_and_stops_at_both_ends():
    step = ReplayStep(session_of(whole_game("floaty", 9)))
    assert step == step.at(0)
    assert [step.at(number).number for number in (-3, 0, 4, 9, 12)] == [0, 0, 4, 9, 9]


@pytest.mark.parametrize(("way", "word"), [(1, "after"), (-1, "before")])
def test_jumping_visits_every_move_that_stands_out_in_turn(way, word):
    session = session_of(whole_game("experienced"))
    wanted = [number for number, line in enumerate(session.log(), 1) if line.stands_out][::way]
    step, visited = ReplayStep(session).at(wanted[0]), wanted[:1]
    for _ in wanted[1:]:
        step = step.next_that_stands_out(way)
        visited.append(step.number)
    assert len(wanted) > 3
    assert visited == wanted
    with pytest.raises(Refused, match=f"No marked move comes {word} this one"):
        step.next_that_stands_out(way)


def test_a_step_tells_its_move_and_only_the_end_of_a_finished_game_tells_the_winner():
    finished, unfinished = session_of(whole_game("floaty")), session_of(whole_game("floaty", 9))
    for session in (finished, unfinished):
        assert ReplayStep(session).at(9).status().detail == session.log()[8].text
    ending = finished.game.words().ending(finished.view(), finished.setup)
    assert ReplayStep(finished).at(finished.move_count).status().detail == ending != ""


def reviewed():
    """The start of a replay. Its review has a big moment that was a mistake, and some bad luck."""
    session = session_of(whole_game("floaty", 9))
    challenge = lesson_of(session.game).challenge
    findings = (
        Finding(1, 4, Kind.CHOICE, "It turned here."),
        Finding(1, 4, Kind.BETTER_MOVE, "Red 2 was better.", None, challenge, "Find a better one."),
        Finding(0, 7, Kind.BAD_LUCK, "Unlucky."),
    )
    return ReplayStep(session, review=Review(findings, Chart("Hits", (), {})))


def test_the_findings_come_round_in_turn_and_each_answer_is_kept_back_until_asked_for():
    step, seen = reviewed(), []
    for _ in range(6):
        step = step.next_finding()
        seen.append((step.number, step.status().detail, step.hides_answer))
    assert seen == [
        (4, "It turned here.", True),
        (4, "Red 2 was better.", False),
        (4, "Find a better one.", True),
        (4, "Red 2 was better.", False),
        (7, "Unlucky.", False),
        (4, "It turned here.", True),
    ]


def test_a_step_looks_back_on_its_move_and_its_log_marks_the_findings():
    situation = reviewed().at(2).situation()
    marks = {number: line.mark for number, line in enumerate(situation.log, 1) if line.mark}
    assert (situation.looks_back, marks) == (True, {4: "Try again", 7: "Bad luck"})


def test_stepping_back_to_a_mistake_hides_its_answer_again():
    answered = reviewed().at(4).next_finding()
    assert (answered.hides_answer, answered.at(5).at(4).hides_answer) == (False, True)


@pytest.mark.parametrize(
    ("number", "following"),
    [(3, (4, "It turned here.")), (5, (7, "Unlucky.")), (8, (4, "It turned here."))],
)
def test_between_findings_the_next_is_the_first_that_comes_later(number, following):
    step = reviewed().at(number)
    later = step.next_finding()
    assert (step.finding, (later.number, later.status().detail)) == (None, following)


def test_a_review_with_no_findings_says_so():
    step = ReplayStep(session_of(save("floaty")), review=Review((), Chart("Hits", (), {})))
    with pytest.raises(Refused, match="nothing to point out"):
        step.next_finding()


def test_only_a_finding_with_a_better_move_is_tried_again_and_its_player_is_the_learner():
    start = reviewed()
    mistake = start.at(4).finding
    lesson = Lesson.trying_again(start.session, mistake)
    assert lesson.challenge == mistake.challenge
    assert [each.name for each in lesson.players] == ["Bo", "Ada"]
    for number in (5, 7):
        with pytest.raises(Refused, match="Only a moment with a better move"):
            Lesson.trying_again(start.session, start.at(number).finding)
