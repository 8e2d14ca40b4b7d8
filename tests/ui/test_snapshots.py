"""The main screens, against SVG pictures. UPDATE_SNAPSHOTS=1 records them anew."""

import os
import re
from pathlib import Path

import pytest

from tests.support.driver import Driver
from tests.support.games import save, whole_game

SMALL, WIDE = (80, 24), (120, 30)
# Where to start, the keys to press, the size, and perhaps some words to click after that.
SCREENS = {
    "menu": (None, "", SMALL),
    "floaty-setup": (None, "enter", SMALL),
    "fearsome-setup": (None, "right enter", SMALL),
    "kit": (None, "right enter", SMALL, "The monster"),
    "house-rules": (None, "right enter", SMALL, "House"),
    "faces": (None, "enter n A d a enter", SMALL),
    "trail": (None, "", SMALL, "Learn to play"),
    "settings": (None, "", SMALL, "Settings"),
    "family": (whole_game("floaty"), "pause f", SMALL),
    "curtain": (whole_game("floaty", 32), "pause", SMALL),
    "hiding": (save("floaty"), "tab space right", SMALL),
    "calling": (whole_game("floaty", 32), "tab pause pause pause", SMALL),
    "floaty-end": (whole_game("floaty"), "pause", SMALL),
    "building": (whole_game("experienced", 9), "tab", SMALL),
    "seven-players": (whole_game("seven", 64), "", SMALL),
    "token-in-hand": (whole_game("experienced", 66), "6 left up f", WIDE),
    "fearsome-end": (whole_game("experienced"), "pause", SMALL),
}


@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_looks_as_recorded(home, name):
    start, keys, size, *clicks = SCREENS[name]
    driver = Driver(home, start, size).press(keys)
    for words in clicks:
        driver.click(words)
    picture = driver.svg()
    # Rich adds a web font, and a serial number that differs from run to run.
    picture = re.sub(r"\s*@font-face \{.*?\}|terminal-\d+-", "", picture, flags=re.DOTALL)
    path = Path(__file__).parent / "snapshots" / f"{name}.svg"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(picture, encoding="utf-8")
    assert picture == path.read_text(encoding="utf-8")
