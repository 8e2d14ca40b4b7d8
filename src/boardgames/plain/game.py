"""A whole game in plain mode, saved as it goes."""

from contextlib import suppress
from pathlib import Path

from boardgames.games.entry import Reseat, Signal
from boardgames.games.players import default_name, parse_player
from boardgames.plain.console import Console, Leave
from boardgames.plain.review import print_review
from boardgames.plain.table import Commands, Table
from boardgames.session.flow import Flow, Over
from boardgames.session.new_games import computers, preset_moves, with_seat_taken
from boardgames.session.referee import OpenReferee
from boardgames.session.session import Session
from boardgames.storage import library, people
from boardgames.storage.autosave import Autosave
from boardgames.storage.games import SavedGame, latest_unfinished
from boardgames.storage.scores import after_game
from boardgames.storage.settings import Settings
from boardgames.words import gettext, labelled, listed


def play(home: Path, session: Session, console: Console, opened: SavedGame | None = None) -> None:
    console.say(*(opened.remarks if opened else ()))
    autosave = Autosave(home, session, console.say, opened)
    autosave.save()
    game = PlainGame(home, session, console, autosave)
    try:
        with suppress(Leave):
            game.run()
    finally:
        if unsaved := autosave.close():
            console.say(unsaved)
    if unsaved or game.flow.is_finished:
        return
    if (latest := latest_unfinished(home)) and latest.path == autosave.path:
        console.say(gettext("The game is saved: boardgames resume carries it on."))
    else:
        console.say(gettext("The game is saved as {path}.", path=autosave.path))


class PlainGame(Table):
    def __init__(self, home: Path, session: Session, console: Console, autosave: Autosave) -> None:
        flow = Flow(session, OpenReferee())
        own: Commands = {
            "hint": (gettext("a good move, and why"), self._hint),
            "undo": (gettext("take back your last move"), lambda: self.say(flow.send(Signal.UNDO))),
            "redo": (gettext("make it again"), lambda: self.say(flow.send(Signal.REDO))),
            "seat": (gettext("hand a seat to a computer or a person"), self._seat),
            "give up": (gettext("stop for good; the game can still be replayed"), self._give_up),
        }
        super().__init__(flow, console, own)
        if self.game.library:
            meaning = gettext("keep the floor that was laid, to play on again")
            self.commands["keep"] = meaning, self._keep
        self._home, self._session, self._autosave = home, session, autosave
        self._settings = Settings(home, console.say)
        self._reminded_at = -1
        self._error_said = ""

    def run(self) -> None:
        flow, names = self.flow, listed(self.flow.setup.names)
        self.say(gettext("{game} with {names}.", game=self.game.title, names=names))
        self.say(gettext("Type help for the commands."))
        self._board()
        was_finished = flow.is_finished
        self._play_on()
        self._board()
        if flow.phase == Over(is_given_up=True):
            self.say(gettext("The game was given up. Nobody wins."))
            return
        self.say(*filter(None, [flow.setup.tally.help_used(flow.setup.names)]))
        if self._has_audience and not was_finished:
            self._tell_tonights_news()
        is_offered = self._has_audience and self.game.teaching
        if is_offered and self.console.confirm(gettext("Look at the review?")):
            print_review(self._session, self.console)

    def _tell_tonights_news(self) -> None:
        self.say(gettext("Points tonight:"))
        news = after_game(self._home, self._settings, self._session)
        for name, each in zip(self.flow.setup.names, news, strict=True):
            self.say(labelled(name, str(each.tonight.points)))
            for sticker in each.stickers:
                self.say(labelled(gettext("A sticker for {names}", names=name), sticker.task))

    @property
    def _has_audience(self) -> bool:
        return self.console.interactive and bool(self.flow.setup.humans)

    def _waits_for_chance(self) -> bool:
        # A script should not have to count the rounds.
        return self._has_audience

    def _narrate(self) -> None:
        super()._narrate()
        if self._session.log()[-1].seat is None and not self._session.over:
            self._board()
        self._report_saving()

    def _report_saving(self, again: bool = False) -> None:
        if (error := self._autosave.error) != self._error_said or (error and again):
            self.say(error or gettext("The game is being saved again."))
        self._error_said = error

    def _ask(self) -> str:
        # A person sees a failed save above every prompt, but a script is told only once.
        self._report_saving(again=self._has_audience)
        if self._has_audience and self._reminded_at != self._session.move_count:
            self.say(*self.dialogue.reminder(self.flow.situation().view, self.flow.setup))
            self._reminded_at = self._session.move_count
        return super()._ask()

    def _meaning_of_quit(self) -> str:
        if self._autosave.error:
            return super()._meaning_of_quit()
        return gettext("stop for now; the game is saved")

    def _hint(self) -> None:
        hint = self.flow.hint_job()()
        self.flow.send(Signal.HINT_SEEN)
        self.say(hint.in_a_line)

    def _keep(self) -> None:
        if not (self.game.library and (moves := preset_moves(self._session))):
            self.say(
                gettext("Only a floor that was laid in this game can be kept, once it is finished.")
            )
            return
        name = self.console.ask(gettext("What shall the floor be called?"))
        kept = library.keep(self._home, self.game, name, moves)
        self.say(gettext("Kept as {name}: choose it at set-up, or with --floor.", name=kept.name))
        self.say(*filter(None, [self.game.library.warning(kept)]))

    def _give_up(self) -> None:
        if self.console.confirm(gettext("Give up? Nobody wins.")):
            self.flow.send(Signal.GIVE_UP)

    def _seat(self) -> None:
        players, names = self.flow.setup.players, self.flow.setup.names
        seats = {str(seat + 1): seat for seat in range(len(players))}
        self.say(*(f"{number}: {names[seat]}" for number, seat in seats.items()))
        if (seat := seats.get(self.console.ask(gettext("Which seat?")))) is None:
            self.say(gettext("The seats are 1 to {last}; nothing has changed.", last=len(players)))
            return
        question = gettext("Who takes it? A name, {computers}:", computers=computers(self.game))
        try:
            taker = parse_player(self.console.ask(question) or default_name(seat), self.game.levels)
        except ValueError as error:
            self.say(gettext("Nothing has changed: {cause}.", cause=error))
            return
        players = with_seat_taken(players, seat, taker)
        self.flow.send(Reseat(people.welcomed(self._settings, players, self.flow.setup)))
