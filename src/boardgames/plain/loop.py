"""A game in plain mode: its loop, and the commands that a lesson lacks."""

from functools import partial
from pathlib import Path

from boardgames.games.players import default_name, handed_over, parse_player
from boardgames.games.wording import listed
from boardgames.plain.console import Console, Leave
from boardgames.plain.table import Commands, Table
from boardgames.session.seating import computers
from boardgames.session.session import Refused, Session
from boardgames.storage import library
from boardgames.storage.autosave import Autosave


class PlainGame(Table):
    def __init__(
        self, home: Path, session: Session[object], console: Console, autosave: Autosave
    ) -> None:
        own: Commands = {
            "hint": ("a good move, and why", self._hint),
            "undo": ("take back your last move", lambda: self.say(session.undo())),
            "redo": ("make it again", lambda: self.say(session.redo())),
            "seat": ("hand a seat to a computer or a person", self._seat),
            "give up": ("stop for good; the game can still be replayed", self._give_up),
        }
        super().__init__(session, console, own)
        self._autosave = autosave
        if self.game.library:
            noun = self.game.library.noun
            meaning = f"keep the {noun} that was laid, to play on again"
            self.commands["keep"] = meaning, partial(self._keep, home, noun)
        self._reminded_at = -1
        self._error_said = ""

    def run(self) -> None:
        session = self.session
        self.say(f"{self.game.title} with {listed(session.names)}.", "Type help for the commands.")
        self._board()
        while not session.over:
            self._report_saving()
            if session.bot_to_move:
                self._play(session.bot_job()())
                continue
            try:
                self._take_turn()
            except Refused as refusal:
                self.say(str(refusal))
        self._board()
        self.say(*filter(None, [session.setup.tally.help_used(session.names)]))

    def _report_saving(self) -> None:
        """A person sees a failed save above every prompt; a script is told once."""
        error = self._autosave.error
        if error != self._error_said:
            self.say(error or "The game is being saved again.")
        elif error and self._has_audience and not self.session.bot_to_move:
            self.say(error)
        self._error_said = error

    def _take_turn(self) -> None:
        session, chance = self.session, self.session.chance_move()
        # A script should not have to count rounds, so only a person is asked to let chance move.
        line = self._ask() if chance is None or self._has_audience else ""
        if chance is not None and not line:
            self._play(chance)
            if not session.over:
                self._board()
        else:
            self._obey(line)

    @property
    def _has_audience(self) -> bool:
        return self.console.interactive and bool(self.session.setup.humans)

    def _ask(self) -> str:
        session = self.session
        if session.seat is not None:
            session.admit(session.seat)
        if self._has_audience and self._reminded_at != session.move_count:
            self.say(*self.dialogue.reminder(session.view(), session.setup))
            self._reminded_at = session.move_count
        return super()._ask()

    def _is_saved(self) -> bool:
        return not self._autosave.error

    def _hint(self) -> None:
        hint = self.session.hint_job()()
        self.session.note_hint()
        self.say(f"{hint.text} {hint.detail}".strip())

    def _keep(self, home: Path, noun: str) -> None:
        if not (moves := self.session.preset_moves()):
            self.say(f"Only a {noun} that was laid in this game can be kept, once it is finished.")
            return
        name = self.console.ask(f"What shall the {noun} be called?")
        try:
            kept = library.keep(home, self.game, name, moves)
        except library.NotKept as error:
            self.say(str(error))
        else:
            self.say(f"Kept as {kept.name}: choose it at set-up, or with --{noun}.")
            if self.game.library and (warning := self.game.library.warning(kept)):
                self.say(warning)

    def _give_up(self) -> None:
        if self.console.confirm("Give up? Nobody wins."):
            self.session.give_up()
            raise Leave

    def _seat(self) -> None:
        players = list(self.session.setup.players)
        seats = {str(seat + 1): seat for seat in range(len(players))}
        self.say(*(f"{number}: {self.session.names[seat]}" for number, seat in seats.items()))
        if (seat := seats.get(self.console.ask("Which seat?"))) is None:
            self.say(f"The seats are 1 to {len(players)}; nothing has changed.")
            return
        answer = self.console.ask(f"Who takes it? A name, {computers(self.game)}:")
        try:
            taker = parse_player(answer or default_name(seat), self.game.levels)
        except ValueError as error:
            self.say(f"Nothing has changed: {error}.")
            return
        player = players[seat] if taker.bot else players[seat]._replace(name=taker.name)
        players[seat] = handed_over(player, seat, taker.bot)
        self.session.change(players=tuple(players))
