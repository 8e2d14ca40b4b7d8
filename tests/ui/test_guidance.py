"""The voice and the hand, which guide a child who cannot read."""

import json
import tomllib
from itertools import dropwhile

import miniaudio
import pytest

from boardgames.games.fearsome.guide import FearsomeGuide
from boardgames.games.floaty.challenges import lessons
from boardgames.games.floaty.view import COLOURS as COLUMNS
from boardgames.games.floaty.view import parse_square
from boardgames.games.guide import to_player
from boardgames.games.players import COLOURS, FACES, Player
from boardgames.games.registry import all_games
from boardgames.games.setup import Setup
from boardgames.session.lesson import Lesson
from boardgames.storage import people
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.sound import RATE, VOICE, Mixer, clip_seconds
from boardgames.ui.widgets.board import KeyPlace
from boardgames.ui.widgets.hand import SECONDS_IDLE, TRIES, Hand
from tests.support.driver import Driver, close_all
from tests.support.games import LAYOUT, TWIN_LAYOUT, save, session_of, whole_game

LINES = tomllib.loads((VOICE / "lines.toml").read_text(encoding="utf-8"))
FLOATY = next(game for game in all_games() if game.name == "floaty")
CUT = "|"
CAT_AND_BEAR = [{"name": "Ada", "face": "cat"}, {"name": "Bo", "face": "bear"}]
ADA_AND_ROBOT = [{"name": "Ada"}, {"name": "Computer", "bot": "gentle"}]


@pytest.fixture
def heard(monkeypatch):
    """The clips that reach the speaker, with a mark wherever the voice is cut off."""
    clips = []

    def hush(mixer):
        clips.extend([CUT] if clips and clips[-1] != CUT else [])

    monkeypatch.setattr("boardgames.ui.sound.Speaker.say", lambda _, said: clips.extend(said))
    monkeypatch.setattr("boardgames.ui.sound.Speaker.play", lambda _, sound: None)
    monkeypatch.setattr(Mixer, "hush", hush)
    return clips


def speaking(home, start, **more):
    return Driver(home, start, **{"sound": "on", "voice": "on"} | more)


def side_by_side(layout=LAYOUT, **more):
    return save("floaty", [LAYOUT, layout], side_by_side=True, players=CAT_AND_BEAR, **more)


def fingertip(driver):
    """The cell that the hand points at, or None if there is no hand."""
    return next((hand.fingertip for hand in driver.app.screen.query(Hand)), None)


def wait_for_the_hand(driver, seconds=20):
    for _ in range(2 * seconds):
        if tip := fingertip(driver.wait(0.5)):
            return tip
    return None


def test_every_line_is_recorded_as_it_is_written_and_all_are_small():
    clips = json.loads((VOICE / "clips.json").read_bytes())
    assert {name: clip["words"] for name, clip in clips.items()} == LINES
    assert {path.stem for path in VOICE.glob("*.ogg")} == set(LINES)
    assert sum(path.stat().st_size for path in VOICE.iterdir()) < 1_500_000
    for name, seconds in clip_seconds().items():
        recorded = miniaudio.vorbis_get_file_info(str(VOICE / f"{name}.ogg"))
        assert recorded.duration == pytest.approx(seconds, abs=0.02)


def test_every_call_every_player_and_every_step_of_floatys_lessons_has_a_line():
    wanted = {f"{colour.lower()}-{row}" for colour in COLUMNS for row in range(1, 9)}
    wanted |= {each.id + end for each in lessons() for end in ("", "-success", "-retry")}
    for face in FACES:
        for colour in COLOURS:
            for other in Player("Bo"), Player("Bo", bot="easy"):
                setup = Setup((Player("Ada", colour=colour, face=face), other))
                wanted |= {to_player(line, setup, 0) for line in ("turn", "pass", "wins")}
    assert wanted - set(LINES) == set()


def test_players_who_share_a_face_go_by_their_colours():
    players = [Player("", None, *looks) for looks in [("red", True, "cat"), ("sky", True, "cat")]]
    setup = Setup((*players, Player("", colour="gold", face="frog"), Player("", "easy")))
    named = [to_player("turn", setup, seat) for seat in range(4)]
    assert named == ["turn-red", "turn-sky", "turn-frog", "turn-robot"]


def test_the_mixer_says_clips_in_order_until_it_is_hushed():
    def sounding(*utterances):
        mixer = Mixer()
        for clips in utterances:
            mixer.read(100)
            mixer.hush()
            mixer.say(clips)
        return [each for _ in range(3 * RATE // 800) for each in mixer.read(800) if each]

    assert sounding(["red-4", "hit"]) == sounding(["red-4"]) + sounding(["hit"]) != []
    assert sounding(["miss"], ["hit"]) == sounding(["hit"])


def test_words_that_come_while_the_mixer_is_speaking_wait_their_turn():
    at_once, one_by_one = Mixer(), Mixer()
    at_once.say(["red-4", "hit"])
    one_by_one.say(["red-4"])
    assert one_by_one.read(800) == at_once.read(800)
    one_by_one.say(["hit"])
    assert one_by_one.read(2 * RATE) == at_once.read(2 * RATE)


def test_a_move_is_one_utterance_and_the_next_cuts_it_off(home, heard):
    driver = speaking(home, side_by_side(options={"second_chances": [1, 0]}))
    for call in ("y1", "g1", "o6", "b2"):
        driver.type(call).press("enter").wait(0.3)
    driver.wait(2)
    assert " ".join(heard) == (
        "turn-cat | yellow-1 hit go-again | green-1 found-duck go-again"
        " | orange-6 second-chance go-again | blue-2 miss turn-bear"
    )


@pytest.mark.parametrize("settings", [{"sound": "off"}, {"voice": "off"}])
def test_the_voice_needs_both_settings(home, heard, settings):
    speaking(home, side_by_side(), **settings).type("y1").press("enter pause")
    assert heard == []


def test_a_newcomer_who_switches_the_sound_on_hears_the_screens_line_once(home, heard):
    driver = Driver(home).click_on("SpeakerButton").wait()
    assert heard == ["menu"]
    driver.click("Learn to play").wait()
    assert heard == ["menu", CUT, "trail"]


def test_the_trail_says_its_line_once_when_it_turns_the_voice_on(home, heard):
    Driver(home).click("Learn to play").wait()
    assert " ".join(heard).rpartition(CUT)[2].split() == ["trail"]


@pytest.mark.parametrize("is_remembered", [False, True])
def test_the_sound_comes_on_alone_for_a_family_or_if_the_voice_was_refused(home, is_remembered):
    if is_remembered:
        people.welcomed(Settings(home), [Player("Ada")], Setup((Player("", "easy"),)))
    Driver(home, **{} if is_remembered else {"voice": "off"}).press("*")
    assert [Settings(home).choice(key) for key in ("sound", "voice")] == ["on", "off"]


def test_the_curtain_is_announced_after_the_miss_and_does_not_cut_it_off(home, heard):
    driver = speaking(home, save("floaty", [LAYOUT, LAYOUT], players=CAT_AND_BEAR))
    driver.press("tab pause").type("o6").press("enter").wait(3).press("tab")
    assert " ".join(heard) == (
        "pass-cat look-away | turn-cat | orange-6 miss pass-bear look-away | turn-bear"
    )


def test_the_computer_waits_for_the_voice_but_a_key_does_not(tmp_path, heard):
    def moves_soon_after_a_miss(keys):
        game = save("floaty", [LAYOUT, LAYOUT], players=ADA_AND_ROBOT)
        driver = speaking(tmp_path / str(len(keys)), game, speed="off").press("tab pause")
        return len(driver.type("o6").press(f"enter pause {keys} pause").session.moves())

    assert moves_soon_after_a_miss("") == 3 < moves_soon_after_a_miss("x")


def test_neither_the_voice_nor_the_hand_depends_on_the_secret(tmp_path, heard):
    def witnessed(layout):
        heard.clear()
        game = side_by_side(layout, shading=[True, True], options={"second_chances": [1, 0]})
        driver, seen = speaking(tmp_path / layout[-6:], game, speed="off"), []
        # Every call has the same answer in both pools.
        for square in ("Red 1", "Yellow 1", "Purple 6", "Red 6"):
            seen += [wait_for_the_hand(driver), driver.picture]
            driver.press("! pause" if square == "Red 6" else "").click_square(square, times=2)
        seen += [wait_for_the_hand(driver), driver.picture]
        close_all()
        return list(heard), seen

    said, seen = witnessed(LAYOUT)
    assert (said, seen) == witnessed(TWIN_LAYOUT)
    assert {"hint", "found-ball", "hit", "second-chance", "miss", "pick-a-square"} <= set(said)
    assert all(seen)


def test_what_is_said_while_hiding_is_the_same_wherever_the_floaties_are(tmp_path, heard):
    def said(seed):
        heard.clear()
        driver = speaking(tmp_path / str(seed), save("floaty", players=ADA_AND_ROBOT, seed=seed))
        tips = []
        for _ in range(3):
            tips.append(wait_for_the_hand(driver))
            driver.click_at(*tips[-1])
        close_all()
        return tips[0], list(heard)

    (one, first), (other, second) = said(1), said(2)
    assert one != other
    assert first == second
    assert "put-it-down" in first


def test_a_hand_that_points_at_a_floaty_is_gone_before_the_screen_is_the_others(tmp_path):
    def sent_to_ada(seed):
        driver = Driver(tmp_path / str(seed), side_by_side(seed=seed) | {"moves": [LAYOUT]})
        tip, driver.app.frames = wait_for_the_hand(driver.press("tab")), []
        driver.press("enter pause")
        frames = [frame.render_segments(driver.app.console) for frame in driver.app.frames]
        return tip, [*dropwhile(lambda frame: "Ada's turn" not in frame, frames)]

    (one, first), (other, second) = sent_to_ada(1), sent_to_ada(2)
    assert one != other
    assert first == second != []


def test_clicking_only_where_the_hand_points_hides_and_calls(home, heard):
    driver = speaking(home, save("floaty", players=ADA_AND_ROBOT))
    # A floaty, its new place and Done; then a square, and the same square again.
    tips = [driver.click_at(*(tip := wait_for_the_hand(driver))) and tip for _ in range(5)]
    assert tips[3] == tips[4]
    assert driver.session.moves()[2] == "Red 1"


@pytest.mark.parametrize("looks", [{}, {"ascii": True}])
def test_the_hand_lifts_the_curtain_and_lets_every_click_through(home, looks):
    driver = Driver(home, save("floaty", [LAYOUT, LAYOUT]), **looks)
    before, tip = driver.picture, wait_for_the_hand(driver)
    hand = driver.app.screen.query_one(Hand)
    assert driver.picture != before
    assert driver.app.screen.get_widget_at(*hand.region.center)[0] is not hand
    assert driver.click_at(*tip).flow.viewer == 0


def test_the_screen_shows_unchanged_around_the_hand_even_in_sixteen_colours(home):
    def papers(strip):
        return [each.style.bgcolor for each in strip for _ in each.text]

    driver = Driver(home, side_by_side(), colours=16)
    before = driver.strips
    wait_for_the_hand(driver)
    # Only the thumb reaches into the hand's top row, and it leaves the cells' upper halves clear.
    top = driver.app.screen.query_one(Hand).region.y
    assert driver.strips[top].text != before[top].text
    assert papers(driver.strips[top]) == papers(before[top])


@pytest.mark.parametrize("looks", [{}, {"ascii": True}])
def test_the_hand_leaves_the_endings_words_whole(home, looks):
    driver = Driver(home, whole_game("floaty", 9) | {"given_up": True}, **looks)
    assert driver.app.screen.query_one(".-next").region.contains(*wait_for_the_hand(driver))
    for _ in range(2):
        text = driver.wait(0.4).text
        assert all(each in text for each in ("Play again", "Esc Board", "F Family", "nobody wins"))


def test_the_hand_rests_after_a_few_tries_and_leaves_no_trace(home):
    driver = Driver(home, side_by_side())
    before = driver.picture
    shown = "".join("x" if fingertip(driver.wait(1)) else " " for _ in range(30))
    assert len(shown.split()) == TRIES
    assert shown.index("x") >= SECONDS_IDLE - 1
    driver.app.frames = []
    assert driver.wait(60).app.sent == ""
    assert driver.picture == before


def test_a_key_sends_the_hand_away_and_the_pointer_does_not(home):
    driver = Driver(home, side_by_side())
    assert wait_for_the_hand(driver) == fingertip(driver.hover(*driver.cell_of("Blue 5")).wait())
    assert fingertip(driver.press("down")) is None


def test_the_hand_stops_for_whoever_knows_and_still_comes_for_the_other(home):
    driver = Driver(home, side_by_side(), speed="off")
    for square in ("Red 3", "Red 4"):
        driver.wait().click_square(square, times=2)
    assert wait_for_the_hand(driver)
    for square in ("Red 5", "Red 1"):
        driver.wait().click_square(square, times=2)
    assert wait_for_the_hand(driver, 6) is None
    assert wait_for_the_hand(driver.click_square("Orange 6", times=2))


def test_whoever_has_finished_a_game_gets_no_hand_in_a_later_sitting_unless_they_are_little(home):
    def gets_the_hand(*names, **more):
        players = [{"name": name} for name in names]
        game = side_by_side(**more) | {"players": players}
        return bool(wait_for_the_hand(Driver(home, game), 6))

    assert gets_the_hand("Ada", "Bo")
    Driver(home, whole_game("floaty")).wait()
    assert not gets_the_hand("Ada", "Cleo")
    assert gets_the_hand("Cleo", "Ada")
    assert gets_the_hand("Ada", "Bo", shading=[True, False], options={"second_chances": [6, 0]})


@pytest.mark.parametrize("lesson", lessons()[2:4], ids=lambda lesson: lesson.id)
def test_in_a_lesson_the_hand_points_at_a_star_and_never_at_the_answer(home, heard, lesson):
    driver = speaking(home, places.Learn(Lesson(FLOATY, lesson)), speed="off")
    tip = wait_for_the_hand(driver, 14)
    assert heard[0] == lesson.id
    pointed_at = driver.area.query_one("Poolside").place_at(*tip)
    stars = [parse_square(mark) for mark in lesson.marks]
    assert pointed_at == (stars[0] if stars else KeyPlace("exclamation_mark"))
    for square in lesson.solution:
        driver.wait().click_square(square, times=2)
    driver.wait(2)
    assert heard[-2:] == ["lesson-solved", f"{lesson.id}-success"]
    screen = driver.app.screen
    assert driver.click_at(*wait_for_the_hand(driver)).wait().app.screen is not screen


def test_the_winner_is_named_and_the_loser_cheered_before_the_ending_speaks(home, heard):
    *moves, last = whole_game("floaty")["moves"]
    game = whole_game("floaty", len(moves)) | {"side_by_side": True, "players": CAT_AND_BEAR}
    driver = speaking(home, game, speed="off").type(last).press("enter pause")
    assert heard[-3:] == [["wins-cat", "wins-bear"][driver.session.winner], "cheer-both", "ending"]
    assert driver.app.screen.query_one(".-next").region.contains(*wait_for_the_hand(driver))


@pytest.mark.parametrize("has_a_child", [False, True])
def test_fearsome_speaks_and_points_only_for_a_little_child(home, heard, has_a_child):
    players = [{"name": "Ada"}, {"name": "Computer", "bot": "easy"}]
    game = save("fearsome", players=players, little_child=[has_a_child] + [False] * 6)
    driver = speaking(home, game)
    tip = wait_for_the_hand(driver, 12)
    assert heard == (["turn-you", "steps", CUT, "pick-a-token"] if has_a_child else [])
    assert bool(tip and driver.click_at(*tip).entry.walk) == has_a_child


def test_a_whole_game_of_fearsome_says_each_of_its_few_lines():
    game = whole_game("basic")
    session = session_of(game | {"moves": [], "little_child": [True] * 7})
    guide, said = FearsomeGuide(), set()
    for move in game["moves"]:
        session.play(session.game.rules.parse_move(move))
        situation = session.situation(None)
        said |= {*guide.move(situation), *guide.position(situation)}
    few = {"steps", "numbers-flip", "draw-a-tile", "monster-moves", "caught", "escaped"}
    assert few | {to_player("wins", session.setup, session.winner)} <= said <= set(LINES)
