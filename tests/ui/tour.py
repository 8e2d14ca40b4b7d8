"""A walk through every screen at 80x24, in the language that is spoken when this is imported."""

import json
import re
import shutil
from pathlib import Path
from unittest import mock

from boardgames.games.floaty.wording import COLOUR_LETTERS
from boardgames.games.registry import all_games
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.pages.book import RulebookScreen
from boardgames.words import gettext
from tests.support import garbage
from tests.support.driver import Driver, close_all
from tests.support.games import (
    SAMPLES,
    advice_case,
    from_move,
    lessons_of,
    save,
    session_of,
    whole_game,
    write,
)

FLOATY, FEARSOME = all_games()
# Between cells of different colours.
SEAM = "\N{ZERO WIDTH SPACE}"


def wordiest(game, part, puzzles=False):
    lessons = lessons_of(game, puzzles)
    return places.Learn(max(lessons, key=lambda each: len(getattr(each.challenge, part))))


def review_of(data):
    return places.Replay(session_of(data), is_reviewed=True)


def a_family(home):
    write(home / "over.json", whole_game("floaty"))
    write(home / "begun.json", whole_game("experienced", 66))


def one_lesson_to_go(home):
    """For a guest, who is asked their name because two people are remembered."""
    shutil.copytree(
        SAMPLES / "settings", home / "settings", ignore=lambda _, names: set(names) - {"people"}
    )
    *others, last = lessons_of(FLOATY, puzzles=False)
    for lesson in others:
        Settings(home).mark_solved(lesson.challenge.id)
    return places.Learn(last)


# Where each walk starts: a place, a saved game, or a function that fills the data folder first.
# Then its steps, after each of which the screen is read. A step is some keys, or a click: on
# `<selector index>`, or on the translation of 'some words'.
WALKS = {
    "newcomer": (None, "?, enter, pagedown, escape <MenuButton 3>"),
    "family": (
        a_family,
        "<MenuButton 1>, right, <Slot 0>, r, escape <#change 0>, down down enter,"
        "escape escape <MenuButton 2>, delete",
    ),
    "floaty's set-up": (
        places.SetUp(FLOATY),
        "n, A d a enter, escape, 'Help a child', escape 'House rules'",
    ),
    "set-up": (places.SetUp(FEARSOME), "left, enter, escape 'House rules', <FloorButton 0>"),
    "trails": (places.Lessons(FLOATY), "g, down down down"),
    "puzzles": (places.Lessons(FEARSOME, puzzles=True), "tab x enter"),
    "floaty's lesson": (wordiest(FLOATY, "text"), "!, +, escape"),
    "last lesson": (one_lesson_to_go, "g r e e n 2 enter g r e e n 3 enter, escape pause enter"),
    "lesson": (wordiest(FEARSOME, "text"), "+, enter, ?"),
    "puzzle": (wordiest(FEARSOME, "hint", puzzles=True), "!"),
    "hiding": (save("floaty"), "tab, space right, c"),
    "calling": (
        whole_game("floaty", 32),
        "tab, !, g 9 enter, escape ., tab pause escape, down enter, enter, escape @",
    ),
    "floaty's end": (whole_game("floaty"), "s, escape v, end l"),
    "building": (whole_game("experienced", 9), "s"),
    "moving": (whole_game("experienced", 66), "6 left up, f, escape !, g, escape m right"),
    "seven": (whole_game("seven", 64), "f"),
    "end": (whole_game("experienced"), "k"),
    "floaty's review": (review_of(advice_case("floaty-no-reason")), "enter, enter enter"),
    "review": (review_of(from_move(advice_case("could-have-known"), 82)), "enter enter, t"),
}


def take(driver, step):
    for selector, index, words, key in re.findall(r"<(\S+) (\d)>|'(.+?)'|(\S+)", step):
        if selector:
            driver.wait().click_on(selector, int(index))
        elif words:
            driver.wait().click(gettext(words).split()[0])
        else:
            driver.press(key)
    driver.wait(2)


def stops(folder, walks):
    for name, (start, steps) in walks.items():
        home = folder / name
        driver = Driver(home, start(home) if callable(start) else start, speed="off")
        for number, step in enumerate(["", *steps.split(",")]):
            take(driver, step)
            yield f"{name} {number}", driver
        close_all()
        garbage.sweep()


def read(driver):
    """What is on the screen. A dialog cuts what lies behind it, so only its own box is read."""
    screen = driver.app.screen
    x, y, width, height = next(iter(screen.query(".dialog")), screen).region
    rows = (strip.crop(x, x + width) for strip in driver.strips[y : y + height])
    books = (
        [game.read_rulebook() for game in all_games()] if isinstance(screen, RulebookScreen) else ()
    )
    return {
        "kinds": [kind.__name__ for kind in type(screen).__mro__],
        "text": "\n".join(SEAM.join(segment.text for segment in row) for row in rows),
        "scrolls": any(each.show_vertical_scrollbar for each in screen.query("*")),
        "besides": " ".join([*COLOUR_LETTERS, *books]),
    }


def report(folder):
    """Prints every stop as JSON."""
    garbage.collect_rarely()
    with mock.patch("boardgames.ui.sound.BACKENDS", ("NULL",)):
        print(json.dumps({name: read(driver) for name, driver in stops(Path(folder), WALKS)}))
