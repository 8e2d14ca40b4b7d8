import pytest

from boardgames.core import fearsome, floaty
from boardgames.games.fearsome.telling import narration
from boardgames.games.fearsome.telling import wording as fearsome_words
from boardgames.games.registry import game_named
from tests.support.games import LAYOUT, NAMES, session_of, whole_game


def hunt(monster, tokens, tile="8", **floor):
    """The narration of one move; tokens are (seat, number, square)."""
    position = fearsome.dump(fearsome.new_game()) | {"stones": {}, "pools": []} | floor
    position |= {"round": 2, "turn": "monster"}
    position["monster"] = dict(zip(("at", "facing"), monster.split(), strict=True))
    position["tokens"] = [{"seat": s, "shows": n, "at": at, "moved": True} for s, n, at in tokens]
    events = fearsome.move(fearsome.load(position), fearsome.parse_move(f"monster {tile}")).events
    return [beat.text for beat in narration.beats(events, NAMES, "Grumbo")]


def test_the_monster_says_whom_it_saw_and_why_it_turned():
    story = hunt("e5 E", [(0, 4, "e3"), (1, 5, "i5")])
    assert story[:3] == [
        "The tile is 8: Grumbo takes 8 steps.",
        "Step 1 of 8: sees Ada two squares to its left and Bo four ahead, "
        "turns left, and steps north.",
        "Step 2 of 8: sees Ada one square ahead, steps north, and eats Ada on e3.",
    ]
    assert story[-1] == "Last look: sees nobody."


@pytest.mark.parametrize(
    ("monster", "tokens", "floor", "said"),
    [
        ("l1 E", [], {}, "goes through wall M"),
        ("e5 E", [(0, 4, "e4"), (1, 5, "e6")], {}, "can't choose between equally near ones"),
        ("e5 E", [], {"stones": {"f5": "turn-right"}}, "is turned right by a turn-right stone"),
        ("e5 E", [(0, 4, "g5")], {"stones": {"f5": "stone"}}, "crushes Ada on g5 with a stone"),
        ("e5 E", [], {"stones": {"f5": "crystal"}}, "pushes the crystal on f5 to g5"),
        ("e5 E", [], {"pools": ["f5", "g5"]}, "steps east, and slides over the pool."),
    ],
)
def test_every_kind_of_step_is_explained(monster, tokens, floor, said):
    assert said in hunt(monster, tokens, **floor)[1]


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("basic", "Ada wins! Time is up, and Ada has the most out: 2 tokens."),
        ("experienced", "Bo wins, as the first to get 3 tokens out!"),
        ("monster-wins", "Grumbo wins!"),
    ],
)
def test_the_ending_says_who_won_and_why(game, ending):
    view = session_of(whole_game(game)).view()
    assert fearsome_words.ending(view, NAMES, "Grumbo").startswith(ending)


@pytest.mark.parametrize("change", ["Red 2", "Red 3", "Teal 7", "Red 1-Orange 2", "Rad 1"])
def test_a_layouts_fault_names_no_square(change):
    with pytest.raises(ValueError, match=r"\w") as raised:
        floaty.move(floaty.new_game(), floaty.parse_move(LAYOUT.replace("Red 1", change)))
    fault = game_named("floaty").public_fault(raised.value)
    assert not any(word in fault for word in ("Red", "Teal", "rad"))
