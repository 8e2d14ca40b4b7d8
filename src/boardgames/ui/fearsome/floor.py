"""What every page with the dungeon on it shares."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.fearsome import board
from boardgames.core.fearsome.forecasts import Prospects
from boardgames.core.fearsome.model import MONSTER, Position, Token
from boardgames.ui import chrome
from boardgames.ui.drawing.canvas import Canvas, Hotspot, Pen
from boardgames.ui.fearsome.dungeon import lay_out
from boardgames.ui.fearsome.legend import paint_legend
from boardgames.ui.fearsome.outlook import mark_forecast, outlook
from boardgames.ui.fearsome.panel import Panel
from boardgames.ui.fearsome.scene import Scene, paint_scene
from boardgames.ui.page import ARROWS, Command
from boardgames.ui.table import GamePage
from boardgames.wording import fearsome as wording

if TYPE_CHECKING:
    from boardgames.ui.fearsome.table import FearsomeTable


class FloorPage(GamePage["FearsomeTable"]):
    """`cursor` is a square that the player is looking at, which the page describes."""

    cursor: int | None = None
    portrait_in_panel = True

    def scene(self) -> Scene:
        table = self.table
        return Scene(
            table.session.position, table.footprints, trail=table.trail, cursor=self.cursor
        )

    def forecast(self) -> Prospects | None:
        """The forecast to show on this page, if any."""
        return None

    def current_forecast(self) -> Prospects | None:
        return outlook(self.table.session.position) if self.table.forecasting else None

    def chosen(self) -> Token | None:
        """The token to point out in the panel."""
        return None

    def token_clicked(self, token: Token) -> None:
        self.place_clicked(token.at)

    def place_clicked(self, place: int) -> None:
        self.cursor = place if place in board.NAMES else None

    def move_cursor(self, key: str, start: int) -> bool:
        if key not in ARROWS:
            return False
        here = start if self.cursor is None else self.cursor
        there = board.NEXT[list(ARROWS).index(key)][here]
        self.cursor = here if there == board.WALL else there
        return True

    def description(self) -> str:
        if self.cursor is None:
            return ""
        cast, position = self.table.cast, self.scene().position
        text = wording.square(position, self.cursor, cast.names, cast.monster.title)
        if (forecast := self.forecast()) and position.crowd() & board.BIT[self.cursor]:
            risk = sum(count for token, count in forecast.risks.items() if token.at == self.cursor)
            text += f" Caught by {wording.odds(risk, len(forecast.victims))}."
        return text

    def aside(self) -> str:
        position = self.scene().position
        if self.table.coach:
            return f"Round {position.round}, stage {position.stage}"
        return wording.progress(position)

    def paint_board(self, canvas: Canvas) -> None:
        layout, scene, cast = lay_out(canvas), self.scene(), self.table.cast
        if forecast := self.forecast():
            mark_forecast(scene, forecast)
        if coach := self.table.coach:
            scene.stars = board.mask_of(" ".join(coach.challenge.marks))
        paint_scene(canvas, layout, scene, cast)

        def click(x: int, row: int) -> None:
            if (place := layout.place_under(x, row)) is not None:
                self.place_clicked(place)

        canvas.hotspots.append(Hotspot(layout.frame, click))
        panel = Panel(canvas, layout.panel, cast)
        if coach:
            panel.text(coach.challenge.text, Pen(canvas.theme.accent, bold=True))
            panel.gap(always=True)
        self.paint_panel(panel, scene, layout.squares.pictures(canvas))

    def paint_panel(self, panel: Panel, scene: Scene, pictures: bool) -> None:
        position = scene.position
        panel.tiles(position)
        panel.players(self.panel_position(scene), self.chosen(), self.token_clicked)
        self.paint_feature(panel)
        if forecast := self.forecast():
            panel.forecast(forecast, final=position.turn == MONSTER)
        paint_legend(panel, position, pictures)
        if self.portrait_in_panel:
            panel.portrait()

    def panel_position(self, scene: Scene) -> Position:
        """The position whose tokens the panel lists."""
        return scene.position

    def paint_feature(self, panel: Panel) -> None:
        """What this page shows beneath the players, before anything else."""


class StillFloor(FloorPage):
    def __init__(self, table: FearsomeTable, said: chrome.Talk, commands: list[Command]) -> None:
        super().__init__(table)
        self._said, self._commands = said, commands

    def scene(self) -> Scene:
        scene, session = super().scene(), self.table.session
        if self.table.coach and session.last_hunt() is session.state:
            # A lesson ends with the monster's move, so the next round is not shown.
            scene.position = session.state.events[-1].scene
        return scene

    def talk(self) -> chrome.Talk:
        return self._said._replace(detail=self.description() or self._said.detail)

    def own_commands(self) -> list[Command]:
        return [*self._commands, *self.table.review_commands()]
