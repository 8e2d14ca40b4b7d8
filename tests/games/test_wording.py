import re

import pytest

from boardgames.core import fearsome, floaty
from boardgames.games.fearsome.telling import narration
from boardgames.games.fearsome.telling import wording as fearsome_words
from boardgames.games.registry import all_games, game_named
from boardgames.session.flow import Flow
from tests.support.games import (
    LAYOUT,
    NAMES,
    hint_of,
    lessons_of,
    run_on,
    session_of,
    views_of,
    whole_game,
)


def hunt(monster, tokens, tile="8", **floor):
    """The narration of one move; tokens are (seat, number, square)."""
    position = fearsome.dump(fearsome.new_game()) | {"stones": {}, "pools": []} | floor
    position |= {"round": 2, "turn": "monster"}
    position["monster"] = dict(zip(("at", "facing"), monster.split(), strict=True))
    position["tokens"] = [{"seat": s, "shows": n, "at": at, "moved": True} for s, n, at in tokens]
    events = fearsome.move(fearsome.load(position), fearsome.parse_move(f"monster {tile}")).events
    return [f"{beat.label}: {beat.text}" for beat in narration.beats(events, NAMES, "Grumbo")]


def test_the_monster_says_whom_it_saw_and_why_it_turned():
    story = hunt("e5 E", [(0, 4, "e3"), (1, 5, "i5")])
    assert story[:3] == [
        "Grumbo drew 8: It takes 8 steps.",
        "Step 1 of 8: It sees Ada 2 squares to its left and Bo 4 squares ahead. "
        "It turns left. It steps north.",
        "Step 2 of 8: It sees Ada 1 square ahead. It steps north. It eats Ada on e3.",
    ]
    assert story[-1] == "Last look: It sees nobody."


@pytest.mark.parametrize(
    ("monster", "tokens", "floor", "said"),
    [
        ("l1 E", [], {}, "goes through wall M"),
        ("e5 E", [(0, 4, "e4"), (1, 5, "e6")], {}, "can't choose between equally near ones"),
        ("e5 E", [], {"stones": {"f5": "turn-right"}}, "A turn-right stone turns it right."),
        ("e5 E", [(0, 4, "g5")], {"stones": {"f5": "stone"}}, "crushes Ada on g5 with a stone"),
        ("e5 E", [], {"stones": {"f5": "crystal"}}, "pushes the crystal on f5 to g5"),
        ("e5 E", [], {"pools": ["f5", "g5"]}, "It steps east. It slides over the pool."),
    ],
)
def test_every_kind_of_step_is_explained(monster, tokens, floor, said):
    assert said in hunt(monster, tokens, **floor)[1]


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("basic", "Ada wins! Time is up. Ada has the most out: 2 tokens."),
        ("experienced", "Bo wins, as the first to get 3 tokens out!"),
        ("monster-wins", "Grumbo wins!"),
    ],
)
def test_the_ending_says_who_won_and_why(game, ending):
    view = session_of(whole_game(game)).view()
    assert fearsome_words.ending(view, session_of(whole_game(game)).setup).startswith(ending)


def test_a_beat_tells_the_look_apart_from_the_step():
    session = session_of(whole_game("basic"))
    told = [b for view in views_of(session) for b in narration.beats(view.events, NAMES, "Grumbo")]
    assert len(told) > 100
    for beat in told:
        assert not re.search("steps|slides|eats|pushes|through", beat.look)
        assert not re.search("sees|turns", beat.walk)
        assert beat.walk.count("slides") <= 1 + beat.walk.count("eats") + beat.walk.count("pushes")


@pytest.mark.parametrize("name", ["basic", "floaty"])
def test_a_name_is_only_a_name_even_if_it_is_you(name):
    def everything(first):
        session = session_of(whole_game(name) | {"players": [{"name": first}, {"name": "Bo"}]})
        tell = session.game.dialogue().narrate, session.game.dialogue().board
        return [line for view in views_of(session) for f in tell for line in f(view, session.setup)]

    assert [line.replace("Yan", "You") for line in everything("Yan")] == everything("You")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_no_lesson_speaks_of_you_in_the_third_person(game):
    for lesson in lessons_of(game, puzzles=False):
        flow = run_on(Flow.of_lesson(lesson))
        before = game.dialogue().board(flow.public_view(), flow.setup)
        after = run_on(flow, *lesson.challenge.solution).situation()
        words = [
            *before,
            *game.dialogue().board(after.view, after.setup),
            *(e.text for e in after.log),
        ]
        assert not re.search(r"\b[Yy]ou(?:'s| is| has| wins| to| starts)\b", " ".join(words))


@pytest.mark.parametrize("calls", range(12, 50, 4))
def test_a_floaty_hint_gives_its_square_and_its_chance_once(calls):
    hint = hint_of(session_of(whole_game("floaty", calls)))
    assert hint.in_a_line.count(str(hint.move)) == 1
    assert len(re.findall("%|sure", hint.in_a_line)) == 1
    assert not ("sure" in hint.in_a_line and "likelier" in hint.in_a_line)


@pytest.mark.parametrize("change", ["Red 2", "Red 3", "Teal 7", "Red 1-Orange 2", "Rad 1"])
def test_a_layouts_fault_names_no_square(change):
    with pytest.raises(ValueError, match=r"\w") as raised:
        floaty.move(floaty.new_game(), floaty.parse_move(LAYOUT.replace("Red 1", change)))
    fault = game_named("floaty").words().public_fault(raised.value)
    assert not any(word in fault for word in ("Red", "Teal", "rad"))
