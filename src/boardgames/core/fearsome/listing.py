"""A seat's legal token moves, as a sequence that makes no more than is read of it."""

from collections.abc import Iterator, Sequence
from typing import overload

from boardgames.core.common import squares_in
from boardgames.core.fearsome.model import Position, Token, TokenMove
from boardgames.core.fearsome.routes import Routes, all_routes


class ListedMove(TokenMove):
    """A move from `legal_moves`. It knows where it ends, so making it need not walk its path."""

    __slots__ = ("_at", "_routes", "_stones")

    def __init__(self, routes: Routes, at: int, stones: int) -> None:
        self._routes, self._at, self._stones = routes, at, stones

    @property
    def shows(self) -> int:
        return self._routes.token.shows

    @property
    def path(self) -> str:
        return self._routes.move_to(self._at, self._stones).path

    def end_in(self, position: Position) -> tuple[Token, int, int] | None:
        """The token, its new place and the stones, if this is the position it was listed for."""
        walker = self._routes.walker
        return (walker.token, self._at, self._stones) if position is walker.position else None


class TokenMoves(Sequence[TokenMove]):
    """One move for each outcome of a seat's turn, made when it is read."""

    __slots__ = ("_count", "_routes")

    def __init__(self, position: Position) -> None:
        self._routes = all_routes(position)
        self._count = 0
        for routes in self._routes:
            self._count += routes.count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[TokenMove]:
        for routes in self._routes:
            for stones, places in routes.ends.items():
                for at in squares_in(places):
                    yield ListedMove(routes, at, stones)

    @overload
    def __getitem__(self, index: int) -> TokenMove: ...
    @overload
    def __getitem__(self, index: slice) -> list[TokenMove]: ...
    def __getitem__(self, index: int | slice) -> TokenMove | list[TokenMove]:
        if isinstance(index, slice):
            return list(self)[index]
        if index < 0:
            index += self._count
        for routes in self._routes:
            if 0 <= index < routes.count:
                return ListedMove(routes, *routes.outcome(index))
            index -= routes.count
        raise IndexError("there are not that many moves")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
