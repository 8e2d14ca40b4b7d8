"""Keys that arrive together, before the screen that the first one opens has been laid out."""

from random import Random

import pytest

from boardgames.games.registry import game_named
from boardgames.ui import places
from tests.support.driver import Driver
from tests.support.games import save, whole_game, write

FEARSOME, FLOATY = game_named("fearsome"), game_named("floaty")
MOVING = "pageup pagedown home end up down left right"
KEYS = f"{MOVING} enter enter enter space tab tab shift+tab backspace delete a".split()
# Between them, these have every kind of Textual's controls that the program uses.
PAGES = {
    "settings": (None, "Settings"),
    "set-up": (places.SetUp(FLOATY), "Player 1"),
    "house rules": (places.SetUp(FEARSOME), "House"),
    "monster kit": (places.SetUp(FEARSOME), "The monster"),
    "people": (places.SetUp(FLOATY), "More"),
    "saved games": (places.SavedGames(), ""),
    "family": (places.Family(), ""),
    "rulebook": (places.Rulebook(FLOATY), ""),
    "puzzles": (places.Lessons(FEARSOME, puzzles=True), ""),
}


@pytest.mark.parametrize(("key", "level"), [("pageup", None), ("pagedown", "hard")])
def test_paging_in_a_list_that_has_only_just_opened_goes_to_its_end(home, key, level):
    players = [{"name": "Computer", "bot": "easy"}, {"name": "Bo"}]
    write(home / "settings" / "setup-floaty", save("floaty") | {"players": players})
    driver = Driver(home, places.SetUp(FLOATY)).click_on("FaceButton")
    driver.press("tab")
    driver.press(f"enter {key} enter", gap=0).wait()
    assert driver.press("escape").press_play().session.setup.players[0].bot == level


@pytest.mark.parametrize("page", PAGES)
def test_no_burst_of_keys_ends_the_program(home, page):
    write(home / "settings" / "people", [{"name": f"Cousin {n}"} for n in range(30)])
    write(home / "archive" / "finished.json", whole_game("floaty"))
    for number in range(3):
        # These are listed but do not open, so Enter stays on the list.
        write(home / f"{number}.json", [])
    (place, button), rng = PAGES[page], Random(page)
    driver = Driver(home, place)
    screen = (driver.click(button) if button else driver).app.screen
    for _ in range(6):
        opening = f"{rng.choice(['enter', 'tab', 'tab enter'])} {rng.choice(MOVING.split())}"
        driver.press(" ".join([opening, *rng.choices(KEYS, k=3)]), gap=0).wait(0.3)
        assert driver.app.return_code is None
        if screen not in driver.app.screen_stack:
            # The next burst could find the menu's Quit button.
            break
        if driver.app.screen is not screen:
            driver.press("escape")
