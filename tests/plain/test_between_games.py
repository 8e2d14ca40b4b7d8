"""What plain mode says after a game, and whom it remembers."""

import sys

import pytest

from boardgames.storage import people
from boardgames.storage.settings import Settings
from tests.support.games import whole_game, write
from tests.support.terminal import COMMAND, Terminal

LAST_CALL = whole_game("floaty")["moves"][-1]


def test_a_newcomer_who_takes_a_seat_is_remembered(talk, home):
    talk(["fearsome", "--players", "Ada,bot:easy"], "seat", "2", "Cleo")
    assert [each.name for each in people.members(Settings(home))] == ["Cleo"]


def test_a_script_gets_the_same_ending_whatever_was_played_before(talk, tmp_path):
    said = talk(["resume", write(tmp_path / "game.json", whole_game("floaty", -1))], LAST_CALL)
    assert ("Bo wins!" in said, "tonight" in said, "sticker" in said) == (True, False, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_people_at_a_terminal_are_told_tonights_points_and_their_stickers(home):
    path = write(home / "game.json", whole_game("floaty", -1))
    with Terminal([COMMAND, "--plain", "resume", str(path)], home) as terminal:
        terminal.expect("Bo, call a square:")
        terminal.send(LAST_CALL, "enter")
        for words in ("Points tonight:", "Ada: 0", "A sticker for Ada", "Bo: 1", "the review?"):
            terminal.expect(words)
        terminal.send("no", "enter")
        assert terminal.finish() == 0
