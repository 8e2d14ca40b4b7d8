"""Fearsome Floors in lines."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from boardgames.core import fearsome
from boardgames.core.fearsome import Move, board
from boardgames.core.fearsome.model import MonsterMove
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.floors import scattered
from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import FearsomeView, Floor, FloorForecast, forecast_refusal
from boardgames.games.fearsome.walk import Walk
from boardgames.games.players import letters
from boardgames.games.protocol import Command, Prompt, Reply
from boardgames.games.setup import Setup
from boardgames.games.situation import Situation
from boardgames.games.wording import listed

STONE_SIGNS = {"stone": "#", "crystal": "*", "turn-right": "R", "turn-back": "U"}
ARROWS = "^>v<"


def text_board(view: FearsomeView, setup: Setup) -> list[str]:
    position, names, monster = view.position, setup.names, MONSTER.of(setup).title
    mover = names[position.turn] if isinstance(position.turn, int) else monster
    return [
        f"{wording.progress(view)}. {names[position.first]} starts it.",
        *_floor(view, letters(names)),
        "Key: # stone, * crystal, R turn-right, U turn-back, ~ pool, 1 and 2 teleporters.",
        "The exit is at a1, the entrance at p11. Wall letters stand round the edge.",
        wording.square(view, position.monster, names, monster),
        *(_seat_line(view, seat, setup) for seat in range(len(names))),
        f"Tiles left: {', '.join(position.tiles)}.",
        wording.ending(view, names, monster) or f"{mover} to move.",
    ]


def _floor(floor: Floor, initials: tuple[str, ...]) -> list[str]:
    position = floor.position
    signs = {at: "~" if at in floor.pools else "." for at in board.SQUARES}
    signs |= {at: f"{pair}{ARROWS[arrow]}" for at, pair, arrow in floor.teleporters.values()}
    signs |= {at: STONE_SIGNS[kind] for at, kind in floor.stones.items()}
    signs |= {each.at: f"{initials[each.seat]}{each.shows}" for each in position.tokens}
    signs[position.monster] = ARROWS[position.facing] * 2
    columns = range(board.COLUMNS)

    def wall(direction: int) -> str:
        edge = sorted(
            (at for at in board.SQUARES if board.NEXT[direction][at] == board.WALL),
            key=board.column_and_row,
        )
        return " " * 6 + "  ".join(board.wall_letter(at, direction) for at in edge)

    lines = [" " * 6 + "  ".join(wording.COLUMN_NAMES), wall(board.NORTH)]
    for row in range(board.ROWS):
        squares = [board.square_at(x, row) for x in columns if board.is_floor(x, row)]
        indent = "   " * board.column_and_row(squares[0])[0]
        west = board.wall_letter(squares[0], board.WEST)
        east = board.wall_letter(squares[-1], board.EAST)
        cells = "".join(f"{signs[at]:3}" for at in squares)
        lines.append(f"{row + 1:2} {indent}{west}  {cells}{east}")
    return [*lines, wall(board.SOUTH)]


def _seat_line(floor: Floor, seat: int, setup: Setup) -> str:
    position = floor.position
    tokens = [
        f"{token.shows} {wording.place(token.at)}" + (" (moved)" if token.moved else "")
        for token in floor.tokens_of(seat)
    ]
    out = f"{position.escapes.count(seat)} of {floor.escapes_needed} out"
    tally = ", ".join([*tokens, out, f"{position.lost(seat)} lost"])
    return f"{setup.names[seat]} ({letters(setup.names)[seat]}): {tally}."


def _pieces(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    view, names = situation.view, wording.NAMES
    return Reply(
        [
            *(f"{names[at]}: {wording.TILE_NAMES[kind]}" for at, kind in view.stones.items()),
            *(
                f"{names[at]}: teleporter {pair}, arrow {board.LETTERS[arrow]}"
                for at, pair, arrow in view.teleporters.values()
            ),
            f"Pools: {', '.join(names[at] for at in sorted(view.pools)) or 'none'}",
        ]
    )


def _in_words(path: Sequence[str]) -> str:
    return " ".join(wording.NAMES[board.parse_square(square)] for square in path)


def _forecast(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    if refusal := forecast_refusal(situation):
        return Reply([refusal])
    view = situation.view
    forecast, names = FloorForecast(view), situation.names
    caught = {stop.tile: stop.caught for stop in forecast.stops}
    by_tile = [
        f"{wording.tile_name(each.tile)}: {_in_words(each.path)}; catches "
        + listed([wording.token_name(token, names) for token in caught[each.tile]] or ["nobody"])
        for each in fearsome.forecast(view.state).outlooks
    ]
    risks = [f"Danger for {chance}" for chance in wording.chances(forecast, names)]
    lines = [f"{line}." for line in (*dict.fromkeys(by_tile), *risks)]
    return Reply(lines if view.monster_to_move else [*lines, wording.FORECAST_CAVEAT])


def _scatter(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    if situation.view.building:
        return Reply(series=scattered)
    return Reply(["The floor is finished already."])


class FearsomeDialogue:
    move_help: tuple[str, ...] = (
        "To move a token: type the number that it shows, then a letter for each step:",
        "  N, E, S, W, I to come in at p11, X to get out from a1. So 5 INWW, or 5 - to stay.",
        "To place a tile: stone c5, pool-square c5, pool-long c5 E or teleporter-1 c5 N.",
    )
    puzzle_help: tuple[str, ...] = move_help[:2]
    commands: tuple[Command[FearsomeView], ...] = (
        Command("pieces", "the floor tiles' squares, as a list", _pieces),
        Command("forecast", "what the monster would do now", _forecast),
        Command("scatter", "lay the remaining floor tiles at random", _scatter),
    )

    def reworded(self, challenge: Challenge) -> Challenge:
        return challenge

    def prompt(self, view: FearsomeView, setup: Setup) -> Prompt:
        if not isinstance(seat := view.position.turn, int):
            return Prompt("Press Enter to draw the monster's tile:")
        if left := Counter(view.position.setting.unplaced):
            tiles = ", ".join(f"{count} {tile}" for tile, count in left.items())
            return Prompt(f"{setup.names[seat]}, place a tile ({tiles}) or type scatter:")
        numbers = listed([str(token.shows) for token in view.movable], "or")
        return Prompt(f"{setup.names[seat]}, move your {numbers}:")

    def reminder(self, view: FearsomeView, setup: Setup) -> list[str]:
        return []

    def read_move(self, line: str, view: FearsomeView, rng: Random) -> Move | None:
        if view.monster_to_move:
            raise ValueError("Every token has moved: Enter alone draws the tile.")
        move = fearsome.parse_move(line) if line else None
        if isinstance(move, MonsterMove):
            raise ValueError("The monster's tile is drawn for you, at the end of the round.")
        return move

    def moves(self, view: FearsomeView, setup: Setup) -> list[str]:
        if view.building or view.monster_to_move:
            return [self.move_help[2] if view.building else "Enter draws the tile."]
        walks = (
            Walk(view, token.shows, path)
            for token in view.movable
            for paths in Walk(view, token.shows).routes.values()
            for path in paths
        )
        return [f"{walk.move}: {wording.plan(walk.walked)}" for walk in walks]
