"""Whose turn comes next, when a round or the game ends, and who has won."""

from boardgames.core.fearsome import box
from boardgames.core.fearsome.board import ESCAPED
from boardgames.core.fearsome.model import MONSTER, Position, Result, Token, Turn, new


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
    has_won = False
    if at == ESCAPED:
        escapes = (*escapes, token.seat)
        has_won = escapes.count(token.seat) >= box.escapes_needed(setting.players)
    else:
        tokens.append(token.flipped(at))
        tokens.sort()
    turn = None if has_won or not tokens else _next_turn(tokens, escapes, round_, token.seat + 1)
    after = new(
        Position,
        (setting, round_, first, turn, tiles, monster, facing, tuple(tokens), escapes, stones),
    )
    return _end_round_one(after) if round_ == 1 and turn == MONSTER else after


def turns_left(position: Position) -> tuple[int, ...]:
    """The seats that have yet to move a token in this round, in order."""
    turns = []
    while position.round and isinstance(seat := position.turn, int):
        turns.append(seat)
        token = next(each for each in position.tokens if each.seat == seat and not each.moved)
        position = after_token(position, token, token.at, position.stones)
    return tuple(turns)


def after_placement(position: Position, seat: int) -> Position:
    following = (seat + 1) % position.setting.players
    if position.setting.unplaced:
        return position._replace(turn=following)
    return _open_round(position, 1, following, position.tiles)


def after_monster(position: Position, tile: str) -> Position:
    """Discards the tile and opens the next round. `position` is as the monster left the floor."""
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


def _next_turn(tokens: list[Token], escapes: tuple[int, ...], round_: int, start: int) -> Turn:
    """The first seat, from `start` round the table, with a token to move; or else the monster."""
    if round_ == 1:
        moves = [token.seat for token in tokens if token.moved] + list(escapes)
        tokens = [token for token in tokens if moves.count(token.seat) < box.MOVES_IN_ROUND_ONE]
    turn: Turn = MONSTER
    for token in tokens:
        if not token.moved:
            if token.seat >= start:
                return token.seat
            if turn is MONSTER:
                turn = token.seat
    return turn


def _open_round(position: Position, round_: int, first: int, tiles: tuple[str, ...]) -> Position:
    setting, _, _, _, _, monster, facing, before, escapes, stones = position
    tokens = sorted([new(Token, (seat, shows, at, False)) for seat, shows, at, _ in before])
    turn = _next_turn(tokens, escapes, round_, first)
    opened = Position(
        setting, round_, first, turn, tiles, monster, facing, tuple(tokens), escapes, stones
    )
    return _end_round_one(opened) if round_ == 1 and turn == MONSTER else opened


def _end_round_one(position: Position) -> Position:
    """Turns over the tokens that were kept back, as each seat moves only two in round 1."""
    flipped = (each if each.moved else each.flipped(each.at) for each in position.tokens)
    tiles = position.tiles
    if not drawable_tiles(position):
        tiles = box.full_pile(position.setting.three_hits)
    return position._replace(tokens=tuple(sorted(flipped)), tiles=tiles)
