"""Following a game of Fearsome Floors: the board, the log, the forecast and the ending."""

from collections import Counter
from collections.abc import Sequence

from textual import getters
from textual.app import ComposeResult
from textual.widget import Widget

from boardgames.games.fearsome import narration, wording
from boardgames.games.fearsome.forecast import Forecast
from boardgames.games.fearsome.view import View, board
from boardgames.session.lesson import Lesson
from boardgames.session.session import Session
from boardgames.storage import openings
from boardgames.storage.games import SavedGame
from boardgames.ui.fearsome import animation
from boardgames.ui.fearsome.ending import Daylight, Outcome
from boardgames.ui.fearsome.journal import Journal, LogScreen
from boardgames.ui.fearsome.layout import DungeonAndPanel
from boardgames.ui.fearsome.portrait import COLOURS
from boardgames.ui.fearsome.replay import HuntScreen
from boardgames.ui.fearsome.scene import Cast, Scene, scene_after
from boardgames.ui.screens.dialogs import NameDialog
from boardgames.ui.screens.game import GameScreen, Mode
from boardgames.ui.widgets.controls import NameInput
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.status import Note, Status, StatusLine, Tone


class DungeonScreen(GameScreen[View], inherit_bindings=False):
    """All that needs no piece in hand. `cursor` is the place being described."""

    CSS_PATH = "fearsome.tcss"
    DEFAULT_CLASSES = "fearsome"
    layout_widget = getters.query_one(DungeonAndPanel)

    def __init__(
        self, session: Session[View], opened: SavedGame | None, lesson: Lesson | None
    ) -> None:
        super().__init__(session, opened, lesson)
        self.view, self.cast = session.view(), Cast.of(session.setup)
        self.journal = Journal()
        self.cursor: int | None = None
        self.shows_forecast = self._shows_walls = False
        self._frames: list[animation.Frame] = []
        self._before, self._aside = self.view, ""

    def compose(self) -> ComposeResult:
        yield (layout := DungeonAndPanel())
        yield from (StatusLine(), layout.key)
        field = NameInput(placeholder="Type a square, like c5, or exit. Then Enter.")
        field.disabled = True
        yield field
        yield KeyBar(id="keys")
        yield Note()

    @property
    def shows_danger(self) -> bool:
        return bool(self.session.setup.options["forecast"])

    def catch_up(self) -> None:
        self._before, self.view = self.view, self.session.view()
        self.cast = Cast.of(self.session.setup)
        self.cursor = None
        self.journal.follow(self.session, self.cast)
        told = narration.in_brief(self.view, self.cast.names, self.cast.monster.title)
        # The log has a player's move too, so that is never worth a note over the panel.
        self.news, self._aside = (told, "") if self.view.drawn_tile else ("", told)

    def frames_for_move(self) -> Sequence[float]:
        if self.view.caught:
            self.app.chime()
        is_own_move = self._before.position.turn in self.session.setup.humans
        if is_own_move and not (self.lesson and self.lesson.showing):
            return []
        self._frames = animation.frames_of(self._before, self.view, self.cast)
        return [frame.seconds for frame in self._frames]

    def draw(self) -> None:
        if self.frame is not None:
            scene = self._frames[self.frame].scene
        else:
            scene = self.scene()
            self.query_one(MoveLog).show(self.journal.lines)
        self.layout_widget.show(scene._replace(all_walls=self._shows_walls))

    def still_scene(self) -> Scene:
        """The floor as it stands, with no forecast."""
        marks = self.lesson.challenge.marks if self.lesson else ()
        return scene_after(self.view, self.cast)._replace(
            caught=self.journal.caught_last,
            cursor=self.cursor,
            stars=frozenset(map(board.parse_square, marks)),
        )

    def scene(self) -> Scene:
        if self.shows_forecast and not self.view.building and not self.session.over:
            return self.still_scene().with_forecast(Forecast(self.view))
        return self.still_scene()

    def pointed_at(self) -> str:
        assert self.cursor is not None
        return wording.square(self.view, self.cursor, self.cast.names, self.cast.monster.title)

    def turn_detail(self) -> str:
        if self.cursor is not None:
            return self.pointed_at()
        if self.shows_forecast and not self.view.building:
            return wording.in_danger(Forecast(self.view), self.cast.names)
        return self.news

    def watching_status(self) -> Status:
        frame, mover = self._frames[self.frame or 0], self._before.position.turn
        if isinstance(mover, int):
            return Status(f"{self.cast.names[mover]} moves", self.colour_of(mover), frame.text)
        colour = COLOURS[self.cast.monster.colour][0]
        tone = Tone.ERROR if frame.is_catch else Tone.PLAIN
        return Status(self.cast.monster.title, colour, frame.text, tone)

    def status(self) -> Status:
        status = super().status()
        if self.mode is Mode.OVER and self.cursor is not None:
            return status._replace(detail=self.pointed_at())
        return status if status.detail or status.extra else status._replace(extra=self._aside)

    def actions(self) -> set[str]:
        offered = super().actions() | {"log", "walls", "hunt", "keep_floor"}
        if self.mode is Mode.OVER:
            return offered | {"arrow"}
        return offered | {"forecast" if self.shows_danger else "refuse_forecast"}

    def action_forecast(self) -> None:
        self.shows_forecast = not self.shows_forecast
        self.redraw()

    def action_refuse_forecast(self) -> None:
        self.refuse("The forecast is switched off in this game.")

    def action_walls(self) -> None:
        self._shows_walls = not self._shows_walls
        self.redraw()

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.journal.lines))

    def on_option_list_option_selected(self) -> None:
        self.query_one(MoveLog).highlighted = None
        self.action_log()

    def action_hunt(self) -> None:
        if hunt := self.journal.last_hunt:
            frames = animation.hunt_frames(self.session.replay(hunt)[0], self.cast)
            self.app.push_screen(HuntScreen(self.session, frames))
        else:
            self.refuse("The monster has not moved yet.")

    def menu_items(self) -> list[tuple[str, str]]:
        keeping = [("Keep this floor", "keep_floor")] if self.session.prepared_opening() else []
        return [*keeping, *super().menu_items()]

    def action_keep_floor(self) -> None:
        def keep(name: str) -> str:
            moves = self.session.prepared_opening()
            return openings.keep(self.app.home, self.session.game, name, moves).name

        def kept(name: str | None) -> None:
            self.news = f"{name} is kept: choose it when you set a game up." if name else self.news
            self.redraw()

        self.app.push_screen(NameDialog("What shall this floor be called?", keep), kept)

    def ending(self) -> tuple[Widget, str]:
        caught = Counter(token.seat for token in self.journal.caught)
        outcome = Outcome(self.view, self.cast, caught, self.app.evening.wins(self.session))
        words = wording.ending(self.view, self.cast.names, self.cast.monster.title)
        return Daylight(outcome), words
