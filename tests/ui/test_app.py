"""Whole games through the real Textual app."""

import asyncio

from textual import events

from boardgames.core import fearsome
from boardgames.ui import navigation
from boardgames.ui.app import BoardgamesApp
from tests.support.driver import dungeon_cell
from tests.support.games import saves_in

STEPS = {"N": "up", "E": "right", "S": "down", "W": "left", "I": "left", "X": "left"}


class Player:
    """Pilot's keys, with a clock that a test can wind on instead of waiting."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.now = app, pilot, 0.0
        app.shell.clock = lambda: self.now

    async def press(self, *keys):
        # Pilot.press waits for the whole process to fall idle after every key, which is slow.
        self.now += 1
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0)

    async def click(self, x, row):
        # Pilot.click goes straight to the widget, whereas a terminal's clicks come to the app.
        self.app.post_message(events.MouseDown(None, x, row, 0, 0, 1, False, False, False))
        await self.pilot.pause(0)

    async def confirm(self):
        await self.press("enter")

    @property
    def text(self):
        return "\n".join(self.app.surface.render_line(row).text for row in range(24))

    @property
    def session(self):
        return self.app.shell.page.table.session


def play(home, game):
    async def run():
        app = BoardgamesApp(home)
        app.shell.settings.set("speed", "off")
        navigation.main_menu(app.shell)
        async with app.run_test(size=(80, 24)) as pilot:
            await game(Player(app, pilot))

    asyncio.run(run())


def test_a_whole_game_of_floaty_from_the_menu(home):
    async def game(player):
        await player.click(20, 8)
        assert "Who is playing?" in player.text
        await player.pilot.press("enter")
        calls = [iter(f"{colour}{row}" for row in "123456" for colour in "roygbp") for _ in "ab"]
        for _ in range(400):
            if player.session.over:
                break
            if "or type one" in player.text:
                await player.press(*next(calls[player.session.seat]))
            await player.confirm()
        assert "wins, with all five floaties found!" in player.text

    play(home, game)
    assert len(saves_in(home)[0]["moves"]) > 13


def test_a_whole_game_of_fearsome_from_the_menu(home):
    async def game(player):
        await player.pilot.press("right", "enter", "enter")
        session = player.session
        while not session.over:
            if not session.monster_to_move:
                move = fearsome.bot_move(session.state, "easy", session.rng("test"))
                steps = [STEPS[step] for step in move.path] or ["enter"]
                await player.press(str(move.shows), *steps)
            made = len(session.moves())
            await player.confirm()
            assert len(session.moves()) == made + 1
        assert " wins" in player.text

    play(home, game)
    assert len(saves_in(home)[0]["moves"]) > 30


def test_the_click_that_refocuses_the_window_confirms_nothing(home):
    async def game(player):
        await player.pilot.press("right", "enter", "enter", "5")
        square = dungeon_cell(player.app.surface.canvas, "o11")
        await player.click(*square)
        assert "click there again" in player.text
        player.app.post_message(events.AppBlur())
        await player.pilot.pause()
        await player.click(*square)
        assert player.session.moves() == []
        await player.click(*square)
        assert player.session.moves() == ["5 IW"]

    play(home, game)
