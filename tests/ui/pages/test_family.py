"""The Family page."""

import re
import shutil
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from boardgames.core import fearsome
from boardgames.games.players import Player
from boardgames.games.registry import all_games, game_named
from boardgames.games.setup import Setup
from boardgames.session.session import Session
from boardgames.storage import people
from boardgames.storage.autosave import Autosave
from boardgames.storage.people import Ticks
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import Graphics
from boardgames.ui.widgets.sticker import SIZES, paint_sticker
from tests.storage.counting import member, table
from tests.support.driver import Driver
from tests.support.games import NAMES, SAMPLES, saves_in, whole_game, write


@pytest.fixture
def page(home):
    shutil.copytree(SAMPLES.with_name("before-ids"), home)
    return Driver(home, places.Family()).wait()


def test_an_empty_page_says_so(home):
    assert "No finished game yet." in Driver(home, places.Family()).press("right left r").text


def test_the_standings_follow_the_period_and_the_game(home):
    write(home / "old.json", whole_game("floaty") | {"played_at": "2020-01-01T12:00Z"})
    page = Driver(home, places.Family()).wait()
    assert "● All time" in page.text
    assert re.search(r"Bo .* 1 point .* 1 win in 1 game .* Ada .* 0 points", page.words)
    assert "our addition" in page.words
    assert "our addition" not in page.click("Floaty Fight!").words
    assert "No finished game yet." in page.click("This year").text


def test_an_album_has_the_rivals_and_says_what_each_sticker_is_for(page):
    words = page.press("right").words
    assert re.search(r"2 wins in 2 games .*\(1 won with help\)", words)
    assert re.search(r"Against Dad .* won 1, lost 0", words)
    assert "Done: Play Floaty Fight! to the end." in page.click_on("Slot", 0).text
    assert "To try: Get a token out" in page.press("right right right").text
    assert "Against Gran" in page.press("up").text
    assert "Against Rosie" in page.click("Against Gran").text


def test_a_person_is_renamed_but_not_to_a_name_that_is_taken(home, page):
    assert "Gran is taken" in page.press("right r").type("gran").press("enter").words
    assert "Family page" not in page.words
    page.press("backspace " * 4).type("[b]Ro").press("enter").wait()
    assert ("[b]Ro" in page.text, "Rosie" in page.text) == (True, False)
    assert table(home).won["[b]Ro"] == 2


def test_two_spellings_are_merged_and_ticks_are_reset(home, page):
    page.click_on("Tab", 5).click("Rename, merge or reset").click("Merge with")
    assert "against each other" not in page.click("Rosie").words
    page.click("Yes, merge").wait()
    assert ("2 wins in 3 games" in page.text, "Rosy" in page.text) == (True, False)
    page.click("Rename, merge or reset").click("Reset the").wait().click("Yes, reset")
    assert not Ticks(Settings(home), member(home, "Rosie")).is_solved("fearsome-move")


def test_merging_two_who_have_met_warns_of_it(page):
    page.click_on("Tab", 2).click("Rename, merge or reset").click("Merge with").press("pause enter")
    assert "Dad and Rosie have played against each other" in page.words


def test_everybody_in_a_large_family_is_reached_by_keys_and_by_clicks(home):
    write(home / "settings" / "people", [{"name": f"Kid {n}"} for n in range(8)])
    page = Driver(home, places.Family()).wait()
    assert page.press("left").text.count("Kid 7") == 2
    page.press("right")
    for _ in range(7):
        page.click_on("#more")
    assert page.text.count("Kid 6") == 2


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("graphics", [Graphics(), Graphics(0)])
def test_every_sticker_looks_different_earned_or_not(size, graphics):
    pictures = set()
    for sticker in (each for game in all_games() for each in game.stickers.album):
        for is_earned in (True, False):
            canvas = Canvas(size, size // 2, 230, graphics)
            paint_sticker(canvas, 0, 0, sticker, is_earned, size)
            pictures.add(str(canvas.rows))
    assert len(pictures) == 24


def play_five(home, names, seed, leaver=None):
    """The easy computer chooses everybody's moves. The `leaver` hands their seat to it."""
    session = Session(game_named("fearsome"), Setup(tuple(map(Player, names)), seed=seed))
    Autosave(home, session, pytest.fail).save()
    save, rng = session.on_change, Random(seed)
    while not session.over:
        if leaver and session.move_count == 30:
            session.reseat(
                tuple(
                    p._replace(bot="easy") if p.name == leaver else p for p in session.setup.players
                )
            )
        tiles = fearsome.drawable(session.state)
        session.push(rng.choice(tiles) if tiles else fearsome.bot_move(session.state, "easy", rng))
    save()


def count_from_the_files(home, new_names):
    """By the rules in the manual, with nothing of the program's but the engine."""
    count = {what: Counter() for what in ("points", "wins", "games", "left", "beat")}
    for save in saves_in(home):
        state = fearsome.new_game(len(save["players"]), **save["options"])
        for move in save["moves"]:
            state = fearsome.move(state, fearsome.parse_move(move))
        out = fearsome.dump(state)["escapes"]
        names = [
            "Computer (easy)" if "bot" in each else new_names.get(each["name"], each["name"])
            for each in save["players"]
        ]
        leavers = [each["player"]["name"] for each in save.get("handovers", ())]
        count["games"].update(names + leavers)
        count["left"].update(leavers)
        count["wins"][names[state.result.winner]] += 1
        for one, other in permutations(range(len(names)), 2):
            times = [[when for when, seat in enumerate(out) if seat == e] for e in (one, other)]
            own, theirs = times
            if len(own) > len(theirs) or (len(own) == len(theirs) and own[-1:] < theirs[-1:]):
                count["points"][names[one]] += 1
                count["beat"][names[one], names[other]] += 1
    return count


def test_after_an_evening_the_page_agrees_with_a_count_from_the_save_files(home, talk):
    settings, names = Settings(home), list(NAMES[:5])
    play_five(home, names, seed=1)
    people.rename(settings, member(home, "Bo"), "Bobby")
    names[1] = "Bobby"
    play_five(home, names, seed=2)
    play_five(home, names, seed=3, leaver="Dev")
    count = count_from_the_files(home, {"Bo": "Bobby"})
    assert (count["left"], count["games"]["Bobby"]) == ({"Dev": 1}, 3)
    assert len(set(count["points"].values())) > 2

    printed, page = talk([], "scores"), Driver(home, places.Family(), size=(150, 50)).wait()
    assert "● Tonight" in page.text
    left = page.app.screen.query_one("#ranks").region.x
    ranks = " ".join(line[left:] for line in page.lines)
    rows = re.findall(r"(\w+)\W+(\d+) points?\W+(\d) wins? in (\d) games( \(1 left)?", ranks)
    assert {name: tuple(figures) for name, *figures in rows} == {
        name: (
            *(str(count[what][name]) for what in ("points", "wins", "games")),
            " (1 left" * count["left"][name],
        )
        for name in names
    }
    points = [int(row[1]) for row in rows]
    assert points == sorted(points, reverse=True)
    for name, *figures in rows:
        assert re.search(rf"{name}: {figures[1]} wins? in 3 games.*, {figures[0]} point", printed)
        page.click_on("Tab", tab_of(page, name))
        right = page.app.screen.query_one("#rivals").region.right
        words = " ".join(line[:right] for line in page.lines)
        shown = re.findall(r"Against (\w+(?: \(easy\))?)\W+won (\d), lost (\d)", words)
        assert {rival: (int(won), int(lost)) for rival, won, lost in shown} == {
            rival: (count["beat"][name, rival], count["beat"][rival, name])
            for rival in count["games"]
            if rival != name and {name, rival} != {"Dev", "Computer (easy)"}
        }


def tab_of(page, name):
    return [each.value.label for each in page.app.screen.query("Tab")].index(name)


def test_enter_is_not_offered_on_the_tab_that_is_open_already(page):
    assert "Choose" not in page.press("right").text.splitlines()[-1]
