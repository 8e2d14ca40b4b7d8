"""What Why? says of the monster is true of the picture beside the words."""

import pytest

from boardgames.games.fearsome.view import events
from boardgames.ui.fearsome import animation
from tests.support.driver import Driver
from tests.support.games import advice_case, session_of, whole_game

GAMES = [advice_case("luck-names-wrong-token"), whole_game("experienced"), whole_game("seven")]


@pytest.mark.parametrize("game", GAMES, ids=["five players", "experienced", "seven"])
def test_every_look_is_shown_from_where_the_monster_looked_and_before_its_step(game):
    session = session_of(game)
    draws = [number for number, line in enumerate(session.log(), 1) if line.seat is None]
    assert len(draws) > 3
    for situation in (session.situation(step=number) for number in draws):
        looks = [each for each in situation.view.events if isinstance(each.deed, events.Looked)]
        frames = animation.steps(situation)
        seeing = [each for each in frames if "It sees" in each.status.detail]
        assert [(each.shot.floor.position, each.shot.hunt.sight) for each in seeing] == [
            (look.position, look.deed.sight) for look in looks
        ]
        assert [("nobody" in each.status.detail) for each in seeing] == [
            not look.deed.seen for look in looks
        ]
        assert not any("It steps" in each.status.detail for each in seeing)


def test_the_arrows_go_from_a_look_to_its_step(home):
    game = GAMES[0] | {"moves": GAMES[0]["moves"][:60]}
    driver, monster = Driver(home, game).press("m"), []
    for said in ("It sees", "It steps"):
        assert said in driver.press("right").words
        monster.append(driver.app.screen.query_one("Dungeon").value.floor.position.monster)
    assert monster[0] != monster[1]
