"""Pointing at the dungeon's squares with nothing in hand, and calling for the monster's tile."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from boardgames.games.entry import Entry, MakeMove
from boardgames.games.fearsome.options import FORECAST_ON, MONSTER
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FearsomeView, Token, board, forecast_of, forecast_refusal
from boardgames.games.situation import Situation, Status
from boardgames.words import gettext, pgettext, spellings

_LONGEST_PLACE = 8


def typed_place(text: str) -> int:
    """A square's name, or a word for the exit. Raises ValueError."""
    is_exit = text.strip().lower() in ("exit", "out", "x", *spellings(pgettext("typed", "exit")))
    return board.ESCAPED if is_exit else board.parse_square(text)


def shows_forecast(situation: Situation[FearsomeView]) -> bool:
    return FORECAST_ON.of(situation.setup) and not forecast_refusal(situation)


@dataclass(frozen=True)
class Looking(Entry[FearsomeView]):
    """Pointing at the floor with nothing in hand. Fearsome's other entries build on it.

    `target` is a square, the start or the exit. `typed` is what the player has typed of a square's
    name so far, or None while they are not typing one.
    """

    target: int | None = None
    typed: str | None = None

    @property
    def view(self) -> FearsomeView:
        return self.situation.view

    @property
    def seat(self) -> int:
        seat = self.view.position.turn
        assert isinstance(seat, int)
        return seat

    @property
    def name(self) -> str:
        return self.situation.names[self.seat]

    @property
    def monster(self) -> str:
        return MONSTER.of(self.situation.setup).title

    def pointed(self, place: object) -> Self:
        place = place.at if isinstance(place, Token) else place
        return replace(self, target=place if isinstance(place, int) else None, typed=None)

    def arrowed(self, way: int) -> Self:
        if self.target is None or self.target not in board.NAMES:
            on_floor = (token.at for token in self.view.movable if token.at in board.NAMES)
            return self.pointed(next(on_floor, board.ENTRANCE))
        beyond = board.NEXT[way][self.target]
        return self if beyond == board.WALL else self.pointed(beyond)

    def typing(self, text: str | None) -> Self:
        entry = self
        with suppress(ValueError):
            entry = self.pointed(typed_place(text or ""))
        return replace(entry, typed=text and text[:_LONGEST_PLACE])

    def confirmed(self) -> Self | MakeMove:
        return self.clicked(self.target if self.typed is None else typed_place(self.typed))

    def clicked(self, place: object) -> Self | MakeMove:
        return self.pointed(place)

    def status(self) -> Status:
        return Status(detail=self.remark())

    def remark(self) -> str:
        """What is being typed, what is pointed at, or who is in danger."""
        names = self.situation.names
        if self.typed is not None:
            return gettext("Go to a square, like c5, or exit: {typed}_", typed=self.typed)
        token = None if self.target not in board.NAMES else self.view.token_at(self.target)
        if shows_forecast(self.situation):
            forecast = forecast_of(self.view.position)
            if self.target is None or token in forecast.risks:
                return wording.in_danger(forecast, token, names)
        if self.target is None:
            return ""
        return wording.square(self.view, self.target, names, self.monster)

    def telling_the_last_move(self, status: Status) -> Status:
        """Adds news of the last move to a status that has nothing else to say.

        The board shows a player's move anyway, so that is told only where there is room.
        """
        situation = self.situation
        if status.detail or not situation.log:
            return status
        if hunt := situation.fresh_chance:
            caught, fate = wording.catches(hunt, situation.names, self.monster)
            return status._replace(detail=caught, extra=fate)
        return status._replace(extra=status.extra or situation.log[-1].text)


@dataclass(frozen=True)
class DrawingATile(Looking):
    """The monster's turn. It chooses the move None, which asks for a tile to be drawn."""

    def clicked(self, place: object) -> MakeMove:
        return MakeMove(None)

    def status(self) -> Status:
        prompt = gettext("{name}'s turn", name=self.monster)
        status = Status(prompt, None, self.remark(), enter=gettext("Draw a tile"))
        return self.telling_the_last_move(status)
