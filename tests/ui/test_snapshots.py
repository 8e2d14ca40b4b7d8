"""The main screens, against pictures kept as text. UPDATE_SNAPSHOTS=1 records them anew."""

import hashlib
import os
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.games import whole_game

SCREENS = {
    "menu": (None, ""),
    "floaty-setup": (None, "enter"),
    "fearsome-setup": (None, "right enter"),
    "kit": (None, "right enter up enter"),
    "curtain": (whole_game("floaty", 32), "pause"),
    "calling": (whole_game("floaty", 32), "pause enter"),
    "floaty-end": (whole_game("floaty"), "pause " * 5),
    "building": (whole_game("experienced", 9), "tab"),
    "seven-players": (whole_game("seven", 64), "f"),
    "token-in-hand": (whole_game("experienced", 66), "6 left up f"),
    "monster-looks": (whole_game("experienced", 60), "m right"),
    "fearsome-end": (whole_game("experienced"), "pause " * 5),
}


@pytest.mark.parametrize("size", [(80, 24), (160, 48)], ids=["small", "large"])
@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_looks_as_recorded(home, name, size):
    start, keys = SCREENS[name]
    driver = Driver(home, start, size).press(keys)
    pens = [sorted(row.items()) for row in driver.canvas.glyphs]
    colours = hashlib.sha256(repr((driver.canvas.pixels, pens)).encode()).hexdigest()[:16]
    picture = f"{driver.text}\ncolours: {colours}\n"
    path = Path(__file__).parent / "snapshots" / f"{name}-{size[0]}x{size[1]}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(picture, encoding="utf-8")
    assert picture == path.read_text(encoding="utf-8")
