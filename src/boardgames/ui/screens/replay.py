"""Stepping through a game, whichever game it is."""

from textual import events, getters
from textual.binding import Binding
from textual.widgets import OptionList

from boardgames.games.protocol import Hint
from boardgames.games.wording import sentence
from boardgames.session.session import ListedMove, Refused, Session
from boardgames.storage import summaries
from boardgames.ui import places
from boardgames.ui.screens.base import back_key
from boardgames.ui.screens.board import BoardScreen, View
from boardgames.ui.widgets.move_log import LogLine, MoveLog
from boardgames.ui.widgets.status import Status

_SECONDS_A_MOVE = 0.9
_ACTIONS = {"step", "jump", "landmark", "play", "hint", "practise", "review", "back"}


class SteppingScreen(BoardScreen[View], inherit_bindings=False):
    """Shows `view`, which is the game after `step` moves."""

    BINDINGS = [
        Binding("left", "step(-1)", "Back", key_display="←"),
        Binding("right", "step(1)", "On", key_display="→"),
        Binding("space", "play", "Play", key_display="Space", tooltip="Play or stop"),
        Binding("n,N,right_square_bracket", "landmark(1)", "Next event", key_display="N"),
        Binding("b,B,left_square_bracket", "landmark(-1)", "Event before", key_display="B"),
        Binding("p,P", "practise", "Play from here", key_display="P"),
        Binding("exclamation_mark", "hint", "Hint"),
        Binding("a,A", "review", "Review", show=False, key_display="A"),
        Binding("up", "step(-10)", "Ten moves back or on", show=False, key_display="↑↓"),
        Binding("down", "step(10)", show=False),
        Binding("home", "jump(0)", "The start", show=False, key_display="Home"),
        Binding("end", "jump(-1)", "The end", show=False, key_display="End"),
        Binding("question_mark,f1", "help", "Help"),
        Binding("tab", "menu", "More", key_display="Tab"),
        back_key("Leave", "back"),
    ]
    move_list = getters.query_one(MoveLog)

    def __init__(self, session: Session[View], step: int) -> None:
        super().__init__(session)
        self.views, self.moves = session.replay(), session.move_list()
        self.step = step
        self.hint: Hint | None = None
        self._is_playing = False
        self._typed = ""

    @property
    def view(self) -> View:
        return self.views[self.step]

    def line_for(self, move: ListedMove) -> tuple[str, str]:
        """A move in full, and for a narrow list."""
        return f"{move.number} {move.text}", move.text

    def on_mount(self) -> None:
        lines = [LogLine("The start", "The start", self.colour_of(None))]
        for move in self.moves:
            colour = self.colour_of(move.seat)
            lines.append(LogLine(*self.line_for(move), colour, bool(move.landmark)))
        self.move_list.show(lines)
        self._show(self.step)

    def actions(self) -> set[str]:
        return _ACTIONS

    def status(self) -> Status:
        move = self.moves[self.step - 1] if self.step else None
        told = move.text if move else "Left and right step. Type a move's number to jump to it."
        if self.session.over and self.step == len(self.moves):
            told += f" {sentence(summaries.how_far(self.session))}."
        return Status(
            f"Replay: move {self.step} of {len(self.moves)}",
            self.colour_of(move.seat if move else None),
            f"{self.hint.text} {self.hint.detail}" if self.hint else told,
        )

    def _show(self, step: int, plays_on: bool = False) -> None:
        self.stop_waiting()
        self.step, self.hint = max(0, min(step, len(self.moves))), None
        self.move_list.highlighted = self.step
        self._is_playing = plays_on and self.step < len(self.moves)
        if self._is_playing:
            self.later(_SECONDS_A_MOVE * max(self.app.pace, 0.2), self._play_on)
        self.redraw()

    def _play_on(self) -> None:
        self._show(self.step + (not self.app.output_is_behind), plays_on=True)

    def takes_key(self, event: events.Key) -> bool:
        digit = event.key if event.key in tuple("0123456789") else ""
        longer = self._typed + digit
        self._typed = digit and (longer if int(longer) <= len(self.moves) else digit)
        if digit:
            self._show(int(self._typed))
        return bool(digit)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._show(event.option_index)

    def action_step(self, moves: int) -> None:
        self._show(self.step + moves)

    def action_jump(self, step: int) -> None:
        self._show(step % len(self.views))

    def action_landmark(self, way: int) -> None:
        marked = [move.number for move in self.moves if move.landmark]
        if ahead := [number for number in marked if (number - self.step) * way > 0]:
            self._show(ahead[0] if way > 0 else ahead[-1])
        else:
            self.refuse(f"No marked move comes {'after' if way > 0 else 'before'} this one.")

    def action_play(self) -> None:
        self._show(self.step % max(1, len(self.moves)), plays_on=not self._is_playing)

    def action_hint(self) -> None:
        def show(hint: Hint) -> None:
            self.hint = hint
            self.redraw()

        try:
            self.in_background(self.session.replay_hint_job(self.step), show, "hint")
        except Refused as refusal:
            self.refuse(refusal)

    def action_practise(self) -> None:
        try:
            self.go(places.Play(self.session.practice(self.step)))
        except Refused as refusal:
            self.refuse(refusal)

    def action_review(self) -> None:
        self.go(places.Review(self.session), instead=True)

    async def action_back(self) -> None:
        await self.run_action("app.go_back")
