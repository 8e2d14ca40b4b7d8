"""Playing a game: saving it, taking moves back, changing seats, and what follows its end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.games.players import Player
from boardgames.games.protocol import Library
from boardgames.games.setup import Setup
from boardgames.session.flow import Event, Flow, Over, Peeking
from boardgames.session.session import Refused, Session
from boardgames.storage import library
from boardgames.storage.autosave import Autosave
from boardgames.storage.games import SavedGame
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI, Results
from boardgames.ui.pages.dialogs import ChoiceDialog, NameDialog, confirmation
from boardgames.ui.pages.forms import SeatsDialog
from boardgames.ui.play.board import BoardScreen, MenuItem
from boardgames.ui.play.ending import EndingScreen
from boardgames.ui.play.live_game import LiveGame
from boardgames.ui.terminal.guard import TOO_FAST


class PlayScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "rematch", show=False),
        Binding("v,V", "replay", "Replay", key_display="V"),
        Binding("a,A", "review", "Review", key_display="A"),
        Binding("e,E", "results", "Results", key_display="E"),
        Binding("less_than_sign,ctrl+z", "undo", "Undo", show=False),
        Binding("greater_than_sign,ctrl+y", "redo", "Redo", show=False),
        Binding("at", "seats", "Change who plays", show=False),
    ]

    def __init__(self, session: Session[Any], ui: GameUI[Any], opened: SavedGame | None) -> None:
        super().__init__(session, ui)
        self.live, self._opened = LiveGame(Flow(session), ui), opened
        self._autosave: Autosave | None = None

    def compose(self) -> ComposeResult:
        yield self.live

    def on_mount(self) -> None:
        say = partial(self.notify, markup=False, timeout=10)
        for remark in self._opened.remarks if self._opened else ():
            say(remark)
        if self.session.is_practice:
            self.call_after_refresh(self.area.say, "Practice: this game is not saved or scored.")
            return
        self._autosave = Autosave(self.app.home, self.session, say, self._opened)
        self.app.autosaves.append(self._autosave)
        if self._autosave.path is None:
            self._autosave.save()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.live.flow.phase
        if action in ("rematch", "replay", "results"):
            return phase == Over()
        if action == "review":
            return phase == Over() and self.session.game.review is not None
        if action in ("undo", "redo", "seats"):
            return not isinstance(phase, Peeking) and (action != "seats" or phase != Over())
        return True

    def on_live_game_changed(self, message: LiveGame.Changed) -> None:
        self.area.note = self._autosave.error if self._autosave else ""
        if message.new_phase == Over():
            self.app.evening.note(self.session)
            self.action_results()

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_undo(self) -> None:
        self._go_through_history(self.session.undo)

    def action_redo(self) -> None:
        self._go_through_history(self.session.redo)

    def _go_through_history(self, step: Callable[[], str]) -> None:
        try:
            said = step()
        except Refused as refusal:
            self.area.refuse(refusal)
        else:
            self.live.send(Event.CHANGED)
            self.area.say(said)

    def action_seats(self) -> None:
        def reseat(players: tuple[Player, ...] | None) -> None:
            if players and players != self.session.setup.players:
                self.live.change_players(players)

        dialog = SeatsDialog(self.session.setup.players, self.session.game.levels)
        self.app.push_screen(dialog, reseat)

    def menu_items(self) -> Iterator[MenuItem]:
        session = self.session
        if session.game.library and session.preset_moves():
            presets = session.game.library
            yield f"Keep this {presets.noun}", partial(self._keep_preset, presets)
        if not session.over:
            yield "Start the game again", self._ask_to_restart
        if session.is_practice:
            yield "Stop practising", self.go_back
        elif not session.over:
            yield "Give up this game", self._ask_to_give_up

    def _ask_to_give_up(self) -> None:
        def give_up(agreed: bool | None) -> None:
            if agreed:
                self.session.give_up()
                self.go(places.Menu())

        question = "Give up? Nobody wins, and the game can still be replayed from Saved games."
        self.app.push_screen(confirmation(question, "Yes, give up"), give_up)

    def _keep_preset(self, presets: Library[Any]) -> None:
        moves = self.session.preset_moves()

        def keep(name: str) -> str:
            preset = library.keep(self.app.home, self.session.game, name, moves)
            return f"{preset.name} is kept. {presets.warning(preset) or 'Choose it at set-up.'}"

        dialog = NameDialog(f"What shall this {presets.noun} be called?", keep)
        self.app.push_screen(dialog, lambda said: self.area.say(said) if said else None)

    def _ask_to_restart(self) -> None:
        def restart(agreed: bool | None) -> None:
            self._start(self.session.again(next_starts=False) if agreed else None)

        kept = "" if self.session.is_practice else " This one stays among the saved games."
        self.app.push_screen(confirmation(f"Start again?{kept}", "Yes, start again"), restart)

    def _start(self, setup: Setup | None) -> None:
        if setup:
            self.go(places.Play(self.session.followed_by(setup)), instead=True)

    def action_results(self) -> None:
        session, ending = self.session, self.ui.ending
        results = Results(session.replay(), session.setup, self.app.evening.wins(session))
        screen = EndingScreen(session, ending(results) if ending else None)
        self.app.push_screen(screen, lambda again: self._offer_rematch() if again else None)

    def action_rematch(self) -> None:
        if self.app.guard.deliberate:
            self._offer_rematch()
        else:
            self.area.refuse(TOO_FAST)

    def _offer_rematch(self) -> None:
        setup = self.session.again(next_starts=True)
        if handicap := self.app.evening.handicap(self.session, setup):
            helped = replace(setup, options={**setup.options, **handicap.options})
            answers = [(handicap.yes, helped), ("No, the same again", setup)]
            self.app.push_screen(ChoiceDialog(handicap.question, answers), self._start)
        else:
            self._start(setup)

    def action_replay(self) -> None:
        self.go(places.Replay(self.session))

    def action_review(self) -> None:
        self.go(places.Replay(self.session, is_reviewed=True))
