"""A floor tile in hand, held over a square."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.fearsome import placing, previews
from boardgames.core.fearsome.model import Placement
from boardgames.games.challenge import Hint
from boardgames.games.entry import MakeMove
from boardgames.games.fearsome.entering.looking import Looking
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FearsomeView, Floor, board, events
from boardgames.games.situation import Situation, Status, Tone
from boardgames.words import gettext, said

_MIDDLE = board.square_at(8, 5)


@dataclass(frozen=True)
class Laying(Looking):
    """Choosing a floor tile and where to lay it.

    The pointer can be on a square, or on the name of one of the tiles that are left.
    """

    target: int = _MIDDLE
    tile: str = ""
    turns: int = 0
    hint: Hint | None = None

    @classmethod
    def begun(cls, situation: Situation[FearsomeView]) -> Self:
        """Begins with the first tile that is left, as near as it can lie to the last one laid."""
        view = situation.view
        tile = view.position.setting.unplaced[0]
        laid = (each.deed for each in view.events if isinstance(each.deed, events.Placed))
        near = next((deed.placement.at for deed in laid), _MIDDLE)
        free = [way.at for way in placing.placements(view.position, tile)] or board.SQUARES
        return cls(situation, min(free, key=lambda at: abs(at - near)), tile=tile)

    @property
    def move(self) -> Placement:
        ways = placing.directions(self.tile)
        return Placement(self.tile, self.target, ways[self.turns % len(ways)])

    @property
    def can_turn(self) -> bool:
        return len(placing.directions(self.tile)) > 1

    @property
    def fault(self) -> str | None:
        fault = placing.placement_fault(self.view.position, self.move)
        return said(fault) if fault else None

    @property
    def squares(self) -> frozenset[int]:
        return previews.covered_by(self.move)

    @property
    def preview(self) -> Floor:
        """The floor with the tile on it, if it can lie there."""
        position = self.view.position
        return Floor(position if self.fault else placing.lay(position, self.move))

    def pointed(self, place: object) -> Self:
        return super().pointed(place) if place in board.NAMES else self

    def clicked(self, place: object) -> Self | MakeMove:
        if isinstance(place, str):
            return replace(self, tile=place)
        if place not in board.NAMES:
            raise ValueError(gettext("A tile goes on a square of the floor."))
        return MakeMove(self.pointed(place).move)

    def grabbed(self, place: object) -> Self | None:
        return replace(self, tile=place) if isinstance(place, str) else None

    def dropped(self, place: object) -> Self | MakeMove:
        return self.clicked(place) if place in board.NAMES else self

    def turned(self) -> Self:
        return replace(self, turns=self.turns + 1)

    def with_next_tile(self) -> Self:
        tiles = list(dict.fromkeys(self.view.position.setting.unplaced))
        return replace(self, tile=tiles[(tiles.index(self.tile) + 1) % len(tiles)])

    def hinted(self, hint: Hint) -> Self:
        move = hint.move
        assert isinstance(move, Placement)
        turns = placing.directions(move.tile).index(move.direction)
        return replace(self.pointed(move.at), tile=move.tile, turns=turns, hint=hint)

    def status(self) -> Status:
        prompt = gettext("{name}: place {tile}", name=self.name, tile=wording.TILE_NAMES[self.tile])
        status = Status(prompt, self.seat, enter=gettext("Place"), short=self.name)
        if self.typed is not None:
            return status._replace(detail=self.remark())
        if fault := self.fault:
            return status._replace(detail=fault, tone=Tone.DANGER, enter="")
        if self.preview.is_walled_off:
            return status._replace(detail=wording.WALLED_OFF, tone=Tone.DANGER)
        if self.hint and self.hint.move == self.move:
            return status._replace(detail=self.hint.text)
        return status._replace(extra=wording.TILE_EFFECTS[self.tile])
