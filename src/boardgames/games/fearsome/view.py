"""What a front end knows of a Fearsome game, in its own terms. This game has no secrets."""

from functools import cached_property

from boardgames.core.fearsome import State, board, box, events, previews, rounds
from boardgames.core.fearsome.events import Event
from boardgames.core.fearsome.model import MONSTER, Position, Teleporter, Token
from boardgames.core.fearsome.tokens import movable

__all__ = ["Floor", "Teleporter", "Token", "View", "board", "box", "events"]


class Floor:
    """A position, and what stands where in it."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Floor) and self.position == other.position

    def __hash__(self) -> int:
        return hash(self.position)

    @cached_property
    def stones(self) -> dict[int, str]:
        return previews.stones_in(self.position)

    @cached_property
    def pools(self) -> frozenset[int]:
        return previews.pools_in(self.position)

    @cached_property
    def teleporters(self) -> dict[int, Teleporter]:
        return {each.at: each for each in self.position.setting.teleporters}

    @cached_property
    def last_to_move(self) -> int | None:
        return previews.last_to_move(self.position)

    @cached_property
    def is_walled_off(self) -> bool:
        return previews.exit_is_walled_off(self.position)

    @property
    def building(self) -> bool:
        return self.position.round == 0

    @property
    def monster_to_move(self) -> bool:
        return self.position.turn == MONSTER

    @property
    def movable(self) -> list[Token]:
        """The tokens that the seat to move can pick."""
        return [] if self.building else movable(self.position)

    @property
    def tiles(self) -> tuple[str, ...]:
        """The monster tiles that this round's draw is made from."""
        return self.position.tiles if self.building else rounds.drawable_tiles(self.position)

    @property
    def escapes_needed(self) -> int:
        return box.escapes_needed(self.position.setting.players)

    def token_at(self, square: int) -> Token | None:
        return next((token for token in self.position.tokens if token.at == square), None)

    def is_blocked(self, square: int) -> bool:
        """Whether something stands there that no token can push aside or stop on."""
        is_taken = square == self.position.monster or square in self.teleporters
        return is_taken or self.token_at(square) is not None

    def with_token_at(self, token: Token, square: int) -> "Floor":
        """A picture of a token in mid-walk, which no rule has checked."""
        tokens = (
            each._replace(at=square) if each == token else each for each in self.position.tokens
        )
        return Floor(self.position._replace(tokens=tuple(tokens)))

    def tokens_of(self, seat: int) -> list[Token]:
        """A seat's tokens, in an order that moving and flipping do not change."""
        odd_round = max(1, self.position.round) % 2

        def starting_face(token: Token) -> int:
            return token.other_face if odd_round == token.moved else token.shows

        return sorted(
            (each for each in self.position.tokens if each.seat == seat), key=starting_face
        )


class View(Floor):
    """The floor as a move left it, and what that move did."""

    def __init__(self, state: State) -> None:
        super().__init__(state.position)
        self.state = state

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return self.state.events

    @property
    def drawn_tile(self) -> str | None:
        """The tile, if the last move was the monster's."""
        deeds = (event.deed for event in self.events[:1])
        return next((deed.tile for deed in deeds if isinstance(deed, events.Drew)), None)

    @property
    def is_just_laid(self) -> bool:
        """Whether the last move put down a floor tile."""
        return any(isinstance(event.deed, events.Placed) for event in self.events[:1])

    @property
    def caught(self) -> list[Token]:
        deeds = (event.deed for event in self.events)
        return [deed.token for deed in deeds if isinstance(deed, events.Ate | events.Crushed)]
