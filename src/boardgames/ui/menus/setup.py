"""Setting up a game. The focus starts on Start, so Enter alone takes what is offered."""

from dataclasses import replace
from functools import partial
from typing import Any

from boardgames.session import new_session
from boardgames.session.looks import Looks
from boardgames.session.players import Player, default_name, display_names, with_colours
from boardgames.session.setup import SEATS, TITLES
from boardgames.storage import setups
from boardgames.ui import navigation
from boardgames.ui.drawing.canvas import Area, Canvas
from boardgames.ui.form import YES_NO, Field, Form, Row, button, choice
from boardgames.ui.menus import posters
from boardgames.ui.menus.kit import Kit
from boardgames.ui.menus.seats import seat_rows
from boardgames.ui.page import Command
from boardgames.ui.shell import Shell


class SetupForm(Form):
    game: str
    width = 72

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.heading = f"{TITLES[self.game]}  Who is playing?"
        self.setup = setups.remembered(shell.settings, self.game)
        self.players = list(self.setup.players)

    def commands(self) -> list[Command]:
        return [Command("f2", "Start", self._start), *super().commands()]

    def decorate(self, canvas: Canvas, body: Area) -> Area:
        height = min(20, body.height - 2 * len(self.rows()) - 1)
        if height < 8:
            return body
        posters.paint(canvas, self.game, body._replace(height=height), self.setup.monster)
        return body._replace(row=body.row + height, height=body.height - height)

    def change(self, key: str, value: Any) -> None:
        self.setup = replace(self.setup, **{key: value})

    def set_option(self, key: str, value: Any) -> None:
        self.change("options", self.setup.options | {key: value})

    def option(self, label: str, key: str, options: dict[Any, str], note: str) -> Row:
        field = choice(self.setup.options[key], options, partial(self.set_option, key), note)
        return Row(label, [field])

    def seats(self) -> dict[int, str]:
        return dict(enumerate(display_names(self.players)))

    def start_row(self) -> Row:
        return button(
            "Start the game",
            self._start,
            "Enter starts. To change something first, use the arrows or click.",
        )

    def _start(self) -> None:
        self.change("players", tuple(self.players))
        setups.remember(self.shell.settings, self.setup)
        navigation.play(self.shell, new_session(self.setup))


class FloatySetup(SetupForm):
    game = "floaty"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._floated: int | None = None

    def rows(self) -> list[Row]:
        floaters: dict[int | None, str] = {None: "We don't know"} | self.seats()
        seatings = {False: "Pass the laptop", True: "Side by side"}
        seating_note = (
            "Pass the laptop, and you see your own pool on your turn. "
            "Side by side, you both watch and nobody has to pass it."
        )
        younger = self.option("Then who is younger?", "first", self.seats(), "They call first.")
        sizes = {size: f"{size} by {size}" for size in (6, 7, 8)}
        corners_note = "A house rule: floaties may lie corner to corner."
        return [
            self.start_row(),
            *seat_rows(self.players),
            Row(
                "Who last floated on a floaty?",
                [choice(self._floated, floaters, self._set_floated, "They call first.")],
            ),
            *([younger] if self._floated is None else []),
            Row(
                "Seating",
                [
                    choice(
                        self.setup.side_by_side,
                        seatings,
                        partial(self.change, "side_by_side"),
                        seating_note,
                    )
                ],
            ),
            self.option("Pool", "size", sizes, "A bigger pool makes a longer game."),
            self.option("Corners may touch", "corners_may_touch", YES_NO, corners_note),
        ]

    def _set_floated(self, seat: int | None) -> None:
        self._floated = seat
        self.set_option("first", seat or 0)


class FearsomeSetup(SetupForm):
    game = "fearsome"

    def rows(self) -> list[Row]:
        counts = {count: str(count) for count in SEATS[self.game]}
        floors = {False: "Basic", True: "Experienced: build it yourselves"}
        floor_note = "The experienced game adds crystals, turning stones and teleporters."
        deadly_note = (
            "Yes: a stone that the monster pushes crushes a token. No: it shoves it along."
        )
        forecast_note = "One key shows what the monster would do. Say No to work it out yourselves."
        kit = Kit(self.shell, self.setup.monster, self._keep_monster)
        return [
            self.start_row(),
            Row("Players", [choice(len(self.players), counts, self._set_count)]),
            *seat_rows(self.players),
            self.option(
                "Who starts", "first", self.seats(), "After each round the next seat starts."
            ),
            self.option("Floor", "experienced", floors, floor_note),
            self.option(
                "A hungrier monster", "three_hits", YES_NO, "Swaps the 5 for a 3 hits tile."
            ),
            self.option("Deadly stones", "deadly_stones", YES_NO, deadly_note),
            Row(
                "Forecast",
                [
                    choice(
                        self.setup.forecast, YES_NO, partial(self.change, "forecast"), forecast_note
                    )
                ],
            ),
            Row(
                "Monster",
                [
                    Field(
                        f"{self.setup.monster.title}: build your own",
                        run=partial(self.shell.open, kit),
                    )
                ],
            ),
        ]

    def _keep_monster(self, looks: Looks) -> None:
        self.change("monster", looks)
        last = setups.remembered(self.shell.settings, self.game)
        setups.remember(self.shell.settings, replace(last, monster=looks))

    def _set_count(self, count: int) -> None:
        newcomers = [Player(default_name(seat)) for seat in range(len(self.players), count)]
        self.players = list(with_colours(self.players[:count] + newcomers))
        self.set_option("first", min(self.setup.options["first"], count - 1))
