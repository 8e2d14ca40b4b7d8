"""Playing a game: saving it, taking moves back, changing seats, and what follows its end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.games.entry import Reseat, Signal
from boardgames.games.players import Player
from boardgames.games.protocol import Library
from boardgames.games.setup import Setup
from boardgames.session.flow import Flow, Over, Peeking
from boardgames.session.rematch import again, followed_by
from boardgames.session.seating import preset_moves
from boardgames.session.session import Session
from boardgames.storage import library
from boardgames.storage.autosave import Autosave
from boardgames.storage.games import SavedGame
from boardgames.ui import places
from boardgames.ui.game_ui import GameUI, Results
from boardgames.ui.pages.dialogs import ChoiceDialog, NameDialog, confirmation
from boardgames.ui.pages.looks import SeatsDialog
from boardgames.ui.play.board import BoardScreen, MenuItem
from boardgames.ui.play.ending import EndingScreen
from boardgames.ui.play.live_game import LiveGame
from boardgames.words import gettext, paragraph


class PlayScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "rematch", show=False),
        Binding("v,V", "replay", gettext("Replay"), key_display="V"),
        Binding("a,A", "review", gettext("Review"), key_display="A"),
        Binding("e,E", "results", gettext("Results"), key_display="E"),
        Binding("less_than_sign,ctrl+z", "undo", gettext("Undo"), show=False),
        Binding("greater_than_sign,ctrl+y", "redo", gettext("Redo"), show=False),
        Binding("at", "seats", gettext("Change who plays"), show=False),
    ]

    def __init__(self, session: Session, ui: GameUI[Any], opened: SavedGame | None) -> None:
        super().__init__(session.game, ui)
        # The session is for the autosave and for what follows. Only the flow changes it.
        self.session = session
        self.live, self._opened = LiveGame(Flow(session), ui), opened
        self._autosave: Autosave | None = None

    def compose(self) -> ComposeResult:
        yield self.live

    def on_mount(self) -> None:
        # The autosave may outlive this screen, and must not keep it in memory.
        say = partial(self.app.notify, markup=False, timeout=10)
        for remark in self._opened.remarks if self._opened else ():
            say(remark)
        if self.session.original:
            self.call_after_refresh(
                self.area.say, gettext("Practice: this game is not saved or scored.")
            )
            return
        self._autosave = Autosave(self.app.home, self.session, say, self._opened)
        self.app.autosaves.append(self._autosave)
        if self._autosave.path is None:
            self._autosave.save()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.live.flow.phase
        is_over = isinstance(phase, Over)
        if action in ("rematch", "replay"):
            return is_over
        if action in ("results", "review"):
            return phase == Over() and (action == "results" or self.game.teaching is not None)
        if action in ("undo", "redo", "seats"):
            return not isinstance(phase, Peeking) and not (action == "seats" and is_over)
        return True

    def on_live_game_phase_began(self, message: LiveGame.PhaseBegan) -> None:
        self.area.note = self._autosave.error if self._autosave else ""
        if message.phase == Over():
            self.app.evening.note(self.session)
            self.action_results()

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_undo(self) -> None:
        self.live.send(Signal.UNDO)

    def action_redo(self) -> None:
        self.live.send(Signal.REDO)

    def action_seats(self) -> None:
        def reseat(players: tuple[Player, ...] | None) -> None:
            if players and players != self.session.setup.players:
                self.live.send(Reseat(players))

        self.app.push_screen(SeatsDialog(self.session.setup.players, self.game.levels), reseat)

    def menu_items(self) -> Iterator[MenuItem]:
        is_over = self.live.flow.is_finished
        if (presets := self.game.library) and preset_moves(self.session):
            yield gettext("Keep this floor"), partial(self._keep_preset, presets)
        if not is_over:
            yield gettext("Start the game again"), self._ask_to_restart
        if self.session.original:
            yield gettext("Stop practising"), self.go_back
        elif not is_over:
            yield gettext("Give up this game"), self._ask_to_give_up

    def _ask_to_give_up(self) -> None:
        question = gettext("Give up? The game ends for good, and nobody wins.")
        self.app.push_screen(
            confirmation(question, gettext("Yes, give up")),
            lambda agreed: self.live.send(Signal.GIVE_UP) if agreed else None,
        )

    def _keep_preset(self, presets: Library[Any]) -> None:
        moves = preset_moves(self.session)

        def keep(name: str) -> str:
            preset = library.keep(self.app.home, self.session.game, name, moves)
            return paragraph(
                gettext("{name} is kept.", name=preset.name),
                presets.warning(preset) or gettext("Choose it at set-up."),
            )

        dialog = NameDialog(gettext("What shall this floor be called?"), keep)
        self.app.push_screen(dialog, lambda said: self.area.say(said) if said else None)

    def _ask_to_restart(self) -> None:
        def restart(agreed: bool | None) -> None:
            self._start(again(self.session, next_starts=False) if agreed else None)

        question = gettext("Start again? This one stays among the saved games.")
        if self.session.original:
            question = gettext("Start again?")
        self.app.push_screen(confirmation(question, gettext("Yes, start again")), restart)

    def _start(self, setup: Setup | None) -> None:
        if setup:
            self.go(places.Play(followed_by(self.session, setup)), instead=True)

    def action_results(self) -> None:
        session, ending = self.session, self.ui.ending
        views = list(map(session.view_after, range(session.move_count + 1)))
        results = Results(views, session.setup, self.app.evening.wins(session))
        screen = EndingScreen(session, ending(results) if ending else None)
        self.app.push_screen(screen, lambda wanted: self._offer_rematch() if wanted else None)

    def action_rematch(self) -> None:
        if self.app.is_meant(self.area.refuse):
            self._offer_rematch()

    def _offer_rematch(self) -> None:
        setup = again(self.session, next_starts=True)
        if handicap := self.app.evening.handicap(self.session, setup):
            helped = replace(setup, options={**setup.options, **handicap.options})
            answers = [(handicap.yes, helped), (gettext("No, the same again"), setup)]
            self.app.push_screen(ChoiceDialog(handicap.question, answers), self._start)
        else:
            self._start(setup)

    def action_replay(self) -> None:
        self.go(places.Replay(self.session))

    def action_review(self) -> None:
        self.go(places.Replay(self.session, is_reviewed=True))
