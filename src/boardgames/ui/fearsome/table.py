"""The flow of a Fearsome game."""

from functools import partial

from boardgames.core.fearsome import Move, State, board
from boardgames.core.fearsome.model import TokenMove
from boardgames.session.fearsome import FearsomeSession
from boardgames.ui.chrome import Talk
from boardgames.ui.drawing import monsters
from boardgames.ui.drawing.palette import WHITE, mix
from boardgames.ui.fearsome import film
from boardgames.ui.fearsome.building import BuildingPage
from boardgames.ui.fearsome.ending import EndPage, ReplayPage
from boardgames.ui.fearsome.floor import StillFloor
from boardgames.ui.fearsome.hunt import DrawPage, FilmPage, ReviewPage
from boardgames.ui.fearsome.scene import Cast, trail_of
from boardgames.ui.fearsome.turn import TurnPage
from boardgames.ui.page import Command, Page
from boardgames.ui.shell import Shell
from boardgames.ui.table import Table
from boardgames.wording import narration


class FearsomeTable(Table[FearsomeSession]):
    KEYS = (
        "Pick a token: press its number, or click it (beside the board, too).",
        "Walk it with the arrows; left steps in at the entrance and out at the",
        "exit. Backspace takes a step back, and Enter makes the move.",
        "Or click a marked square to try it, and click it again to go there.",
        "Where routes push different stones, Space shows the next one.",
        "With no token in hand, the arrows look round and describe each square.",
        "A token shows its player's letter and its number. Beside the board, a",
        "house means waiting outside, a tick moved, OUT escaped and x lost.",
        "Among the monster's tiles, 1h and 2h are the hit tiles.",
    )

    def __init__(self, shell: Shell, session: FearsomeSession) -> None:
        super().__init__(shell, session)
        self.forecasting = False
        self.trail = 0
        self.building_site = board.parse_square("h6")
        hunt = session.last_hunt()
        self.footprints = film.footprints(hunt.events) if hunt else 0

    @property
    def cast(self) -> Cast:
        session = self.session
        colours = [self.colour(seat) for seat in range(len(session.players))]
        return Cast(session.names, session.letters, colours, session.setup.monster, not self.coach)

    @property
    def monster_colour(self) -> int:
        return mix(monsters.COLOURS[self.session.setup.monster.colour], WHITE, 0.35)

    def next_page(self) -> Page:
        session = self.session
        # A small board has no coordinates, so the last move must show on it.
        self.trail = sum(trail_of(event.deed) for event in session.state.events)
        if session.over:
            return EndPage(self)
        if (seat := session.seat) is None:
            page = DrawPage(self)
            if not session.humans or (self.coach and self.coach.showing):
                page.after(0.05 + self.shell.pace, self.draw)
            return page
        if session.bot_to_move:
            return self.waiting_page()
        return BuildingPage(self, seat) if session.position.round == 0 else TurnPage(self, seat)

    def still_page(self, said: Talk, commands: list[Command]) -> Page:
        return StillFloor(self, said, commands)

    def replay_page(self) -> Page:
        return ReplayPage(self)

    def _play(self, move: Move) -> None:
        self.session.play(move)
        cast = self.cast
        self.news = narration.in_brief(self.session.state.events, cast.names, cast.monster.title)

    def commit(self, move: Move) -> None:
        """Make a move that a person has entered, and so has seen already."""
        self._play(move)
        self.advance()

    def perform(self, move: Move) -> None:
        before, seat = self.session.position, self.session.seat or 0
        self._play(move)
        frames = (
            list(film.walk_frames(before, move, self.news)) if isinstance(move, TokenMove) else []
        )
        self._screen(frames, f"{self.session.names[seat]} moves.", self.colour(seat))

    def draw(self) -> None:
        self._play(self.session.next_tile())
        happened = self.session.state.events
        self.footprints = film.footprints(happened)
        frames = list(film.hunt_frames(happened, self.cast))
        if not self.shell.pace and any(frame.shows_a_catch for frame in frames):
            self.shell.chime()
        self._screen(frames, f"{self.cast.monster.title} is on the prowl!", self.monster_colour)

    def _screen(self, frames: list[film.Frame], prompt: str, colour: int) -> None:
        if frames and self.shell.pace:
            self.shell.show(FilmPage(self, frames, prompt, colour))
        else:
            self.advance()

    def forecast_commands(self) -> list[Command]:
        return [Command("f", "Forecast", self._toggle_forecast)] * self.session.setup.forecast

    def _toggle_forecast(self) -> None:
        self.forecasting = not self.forecasting

    def review_commands(self, hunt: State | None = None) -> list[Command]:
        """The way to step through a monster's move: the latest, unless another is given."""
        if (shown := hunt or self.session.last_hunt()) is None:
            return []
        fresh = hunt is not None or shown is self.session.state
        label = "Why?" if fresh else "The monster's last move"
        return [Command("m", label, partial(self._review, shown), in_menu=not fresh)]

    def _review(self, hunt: State) -> None:
        self.shell.open(ReviewPage(self, list(film.hunt_frames(hunt.events, self.cast))))
