"""Looking back: at a whole game of Fearsome Floors, or at one move of the monster's."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.games.fearsome import wording
from boardgames.games.fearsome.entry import TokenMove, Walk
from boardgames.games.fearsome.forecast import Forecast
from boardgames.games.fearsome.view import View
from boardgames.session.session import ListedMove, Session
from boardgames.ui.fearsome.animation import Frame
from boardgames.ui.fearsome.journal import lines_for
from boardgames.ui.fearsome.layout import DungeonAndPanel
from boardgames.ui.fearsome.scene import Cast, scene_after
from boardgames.ui.fearsome.walking import with_walk
from boardgames.ui.screens.base import back_key
from boardgames.ui.screens.board import BoardScreen
from boardgames.ui.screens.replay import SteppingScreen
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.status import Note, Status, StatusLine


def _widgets() -> ComposeResult:
    layout = DungeonAndPanel()
    yield from (layout, StatusLine(), layout.key, KeyBar(id="keys"), Note())


class ReplayScreen(SteppingScreen[View], inherit_bindings=False):
    CSS_PATH = "fearsome.tcss"
    DEFAULT_CLASSES = "fearsome"
    BINDINGS = [
        *SteppingScreen.BINDINGS[:3],
        Binding("f,F", "forecast", "Forecast", key_display="F"),
        Binding("w,W", "walls", "Wall letters", key_display="W", show=False),
        *SteppingScreen.BINDINGS[3:],
    ]

    def __init__(self, session: Session[View], step: int) -> None:
        super().__init__(session, step)
        self.cast = Cast.of(session.setup)
        self._shows_forecast = self._shows_walls = False
        self._pointer: int | None = None

    def compose(self) -> ComposeResult:
        return _widgets()

    def line_for(self, move: ListedMove) -> tuple[str, str]:
        return super().line_for(move)[0], lines_for(self.views[move.number], self.cast)[-1].brief

    def actions(self) -> set[str]:
        return super().actions() | {"forecast", "walls"}

    @property
    def _forecast(self) -> Forecast | None:
        is_on = self._shows_forecast and not self.view.building
        return Forecast(self.view) if is_on and self.view.position.turn is not None else None

    def draw(self) -> None:
        scene = scene_after(self.view, self.cast)
        scene = scene._replace(cursor=self._pointer, all_walls=self._shows_walls)
        if self.hint and isinstance(move := self.hint.move, TokenMove):
            walk = Walk(self.view, move.shows, move.path)
            scene, _ = with_walk(scene, walk, True, self._shows_forecast)
        elif forecast := self._forecast:
            scene = scene.with_forecast(forecast)
        self.query_one(DungeonAndPanel).show(scene)

    def status(self) -> Status:
        status, names = super().status(), self.cast.names
        if self._pointer is not None:
            said = wording.square(self.view, self._pointer, names, self.cast.monster.title)
            return status._replace(detail=said)
        if not self.hint and (forecast := self._forecast):
            return status._replace(detail=wording.in_danger(forecast, names), extra=status.detail)
        return status

    def on_board_hovered(self, event: Board.Hovered) -> None:
        self._pointer = event.place if isinstance(event.place, int) else None
        self.redraw()

    def takes_key(self, event: events.Key) -> bool:
        self._pointer = None
        return super().takes_key(event)

    def action_forecast(self) -> None:
        self._shows_forecast = not self._shows_forecast
        self.redraw()

    def action_walls(self) -> None:
        self._shows_walls = not self._shows_walls
        self.redraw()


class HuntScreen(BoardScreen[View], inherit_bindings=False):
    DEFAULT_CLASSES = "fearsome"
    BINDINGS = [
        Binding("left", "step(-1)", "Back", key_display="←"),
        Binding("right,space", "step(1)", "On", key_display="→"),
        Binding("enter,m,M", "close", show=False),
        Binding("question_mark,f1", "help", "Help"),
        back_key("Leave", "close()"),
    ]

    def __init__(self, session: Session[View], frames: Sequence[Frame]) -> None:
        super().__init__(session)
        # One for each line of the story: the last, which shows it done.
        self._frames = list({frame.text: frame for frame in frames}.values())
        self._index = 0

    def compose(self) -> ComposeResult:
        return _widgets()

    def on_mount(self) -> None:
        self.redraw()

    def actions(self) -> set[str]:
        return {"step", "close"}

    def draw(self) -> None:
        self.query_one(DungeonAndPanel).show(self._frames[self._index].scene)

    def status(self) -> Status:
        return Status("← → step", detail=self._frames[self._index].text)

    def action_step(self, way: int) -> None:
        self._index = max(0, min(self._index + way, len(self._frames) - 1))
        self.redraw()

    def action_close(self) -> None:
        self.dismiss()
