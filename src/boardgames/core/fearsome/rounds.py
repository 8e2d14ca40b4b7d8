"""Whose turn comes next, when a round or the game ends, and who has won."""

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.model import MONSTER, Position, Result, Token


def drawable_tiles(position: Position) -> tuple[str, ...]:
    """The tiles that this round's draw is made from."""
    if position.round > 1:
        return position.tiles
    return tuple(tile for tile in position.tiles if not box.MONSTER_TILES[tile].hits)


def after_token(position: Position, token: Token, at: int, stones: int) -> Position:
    """The position once a token has ended its move on `at`, leaving the stones as given."""
    setting, round_, first, _, tiles, monster, facing, before, escapes, _ = position
    tokens = list(before)
    tokens.remove(token)
    if at == ESCAPED:
        escapes = (*escapes, token.seat)
    else:
        tokens.append(token.flipped(at))
        tokens.sort()
    over = not tokens or (at == ESCAPED and _has_enough(escapes, token.seat, setting.players))
    turn = None if over else _next_seat(tokens, escapes, round_, token.seat + 1, setting.players)
    after = Position(
        setting, round_, first, turn, tiles, monster, facing, tuple(tokens), escapes, stones
    )
    return _monsters_turn(after) if turn is None and not over else after


def after_placement(position: Position, seat: int) -> Position:
    following = (seat + 1) % position.setting.players
    if position.setting.unplaced:
        return position._replace(turn=following)
    return _open_round(position, 1, following, position.tiles)


def after_monster(position: Position, tile: str) -> Position:
    """`position` has the floor as the monster left it."""
    tiles = list(position.tiles)
    tiles.remove(tile)
    if position.round == box.LAST_ROUND or not position.tokens:
        return position._replace(turn=None, tiles=tuple(tiles))
    if position.round == box.LAST_ROUND_OF_STAGE_ONE or not tiles:
        tiles = list(box.full_pile(position.setting.three_hits))
    first = (position.first + 1) % position.setting.players
    return _open_round(position, position.round + 1, first, tuple(tiles))


def result(position: Position) -> Result | None:
    if position.turn is not None:
        return None
    escapes, leader, most = position.escapes, None, 0
    for index, seat in enumerate(escapes):
        if (count := escapes[: index + 1].count(seat)) > most:
            leader, most = seat, count
    if most >= box.escapes_needed(position.setting.players):
        return Result(leader, "escaped")
    return Result(leader, "last-round" if position.tokens else "no-tokens-left")


def _has_enough(escapes: tuple[int, ...], seat: int, players: int) -> bool:
    return escapes.count(seat) >= box.escapes_needed(players)


def _next_seat(
    tokens: list[Token], escapes: tuple[int, ...], round_: int, start: int, players: int
) -> int | None:
    """The first seat, from `start` on, that still has a token to move in this round."""
    seats = {token.seat for token in tokens if not token.moved}
    if round_ == 1:
        moves = [token.seat for token in tokens if token.moved] + list(escapes)
        seats = {seat for seat in seats if moves.count(seat) < box.MOVES_IN_ROUND_ONE}
    for seat in range(start, start + players):
        if seat % players in seats:
            return seat % players
    return None


def _open_round(position: Position, round_: int, first: int, tiles: tuple[str, ...]) -> Position:
    tokens = sorted([Token(seat, shows, at, False) for seat, shows, at, _ in position.tokens])
    seat = _next_seat(tokens, position.escapes, round_, first, position.setting.players)
    opened = position._replace(
        round=round_, first=first, turn=seat, tiles=tiles, tokens=tuple(tokens)
    )
    return _monsters_turn(opened) if seat is None else opened


def _monsters_turn(position: Position) -> Position:
    if position.round == 1:
        flipped = (each if each.moved else each.flipped(each.at) for each in position.tokens)
        position = position._replace(tokens=tuple(sorted(flipped)))
        if not drawable_tiles(position):
            position = position._replace(tiles=box.full_pile(position.setting.three_hits))
    return position._replace(turn=MONSTER)
