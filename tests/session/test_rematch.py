import pytest

from boardgames.session.rematch import Evening, again, followed_by
from boardgames.session.session import Session
from boardgames.storage import record
from tests.support.games import LAYOUT, save, session_of, whole_game


def won_by_the_second_seat(game_id, *names):
    return session_of(
        whole_game("floaty") | {"id": game_id, "players": [{"name": n} for n in names]}
    )


def test_wins_follow_the_names_and_a_game_counts_once():
    evening = Evening()
    for game_id, *names in ("1AB", "1AB", "2BA", "3AB"):
        evening.note(won_by_the_second_seat(game_id, *names))
    assert evening.wins(session_of(save("floaty", players="AB"))) == (1, 2)
    assert evening.wins(session_of(save("floaty", players="BA"))) == (2, 1)


def test_another_game_or_another_rival_starts_from_nothing():
    evening = Evening()
    evening.note(won_by_the_second_seat("1", "A", "B"))
    assert evening.wins(session_of(save("fearsome", players="AB"))) == (0, 0)
    assert evening.wins(session_of(save("floaty", players="CB"))) == (0, 0)


def test_a_win_ends_a_run_of_losses():
    evening, session, runs = Evening(), session_of(save("floaty", players="AB")), []
    for game_id, *names in ("1AB", "2AB", "3BA"):
        evening.note(won_by_the_second_seat(game_id, *names))
        runs.append([evening.losses_in_a_row(session, seat) for seat in (0, 1)])
    assert runs == [[1, 0], [2, 0], [0, 1]]


def test_help_is_offered_from_the_second_loss_in_a_row():
    evening, is_offered = Evening(), []
    for game_id in "123":
        session = won_by_the_second_seat(game_id, "A", "B")
        evening.note(session)
        is_offered.append(evening.handicap(session, again(session, next_starts=True)) is not None)
    assert is_offered == [False, True, True]


def test_the_monsters_win_is_everybodys_loss():
    evening, session = Evening(), session_of(whole_game("monster-wins"))
    evening.note(session)
    assert (evening.wins(session), evening.losses_in_a_row(session, 0)) == ((0, 0), 1)


def test_a_rematch_is_a_new_game_with_the_other_player_first():
    session = session_of(whole_game("floaty"))
    rematch = Session(session.game, again(session, next_starts=True))
    assert (rematch.dump()["first"], rematch.names, rematch.moves()) == (1, ("Ada", "Bo"), [])
    assert rematch.setup.id != session.setup.id
    assert rematch.setup.seed != session.setup.seed


@pytest.mark.parametrize("options", [{}, {"size": "8"}, {"size": "huge", "first": "Bo"}])
def test_a_rematch_keeps_the_rules_of_a_start(options):
    rules = {"size": 8, "corners_may_touch": True, "second_chances": [6, 0], "first": 1}
    start = session_of(save("floaty", options=rules)).dump()
    session = session_of(save("floaty", start=start, options=options))
    rematch = Session(session.game, again(session, next_starts=False))
    assert rematch.dump() == record.decode(record.encode(rematch)).dump() == start


@pytest.mark.parametrize("options", [{}, {"experienced": "maybe", "three_hits": 7}])
def test_a_fearsome_rematch_keeps_the_rules_of_a_start(options):
    rules = {"three_hits": True, "deadly_stones": False}
    start = session_of(save("fearsome", options=rules)).dump()
    session = session_of(save("fearsome", start=start, options=options))
    assert Session(session.game, again(session, next_starts=False)).dump() == start


def test_a_game_started_again_is_new_unless_the_players_chose_the_seed():
    def layout_offered(is_seeded):
        session = session_of(save("floaty", [LAYOUT]))
        session.change(is_seeded=is_seeded)
        fresh = followed_by(session, again(session, next_starts=False))
        return fresh.view().water.random_layout(fresh.rng("layout"))

    assert len({layout_offered(is_seeded=False) for _ in range(3)}) > 1
    assert len({layout_offered(is_seeded=True) for _ in range(3)}) == 1
