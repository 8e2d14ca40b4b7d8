from boardgames.session.evening import Evening
from tests.support.games import save, session_of, whole_game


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


def test_the_monsters_win_is_everybodys_loss():
    evening, session = Evening(), session_of(whole_game("monster-wins"))
    evening.note(session)
    assert (evening.wins(session), evening.losses_in_a_row(session, 0)) == ((0, 0), 1)
