"""Looking back at a game of Floaty Fight!"""

from textual.app import ComposeResult

from boardgames.games.floaty.hints import CallHint
from boardgames.games.floaty.view import View, square_name
from boardgames.session.session import ListedMove
from boardgames.ui.floaty.layout import Poolside, calling_scene, cast_of
from boardgames.ui.screens.replay import SteppingScreen
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.move_log import MoveLog
from boardgames.ui.widgets.status import Note, StatusLine


class ReplayScreen(SteppingScreen[View]):
    CSS_PATH = "floaty.tcss"
    DEFAULT_CLASSES = "floaty -replay"

    def compose(self) -> ComposeResult:
        yield from (Poolside(Note(), MoveLog(compact=True)), StatusLine(), KeyBar())

    def line_for(self, move: ListedMove) -> tuple[str, str]:
        if not (answer := self.views[move.number].answer):
            return super().line_for(move)
        deed = "found" if answer.found else "hit" if answer.hit else "missed"
        name = self.session.names[answer.caller]
        words = f"{move.number} {name} {deed} {square_name(answer.square)}"
        return words, words

    def draw(self) -> None:
        view, hint = self.view, self.hint
        caller = view.answer.caller if view.answer and not hint else view.known.turn
        cast = cast_of(self.session.setup)
        scene = calling_scene(view, view.known.first if caller is None else caller, cast, left=0)
        if isinstance(hint, CallHint):
            big = scene.big._replace(stars=frozenset([hint.square]), empty=hint.empty)
            scene = scene._replace(big=big._replace(chances=hint.chances))
        self.query_one(Poolside).show(scene)
