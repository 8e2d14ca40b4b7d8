"""Fearsome Floors in plain mode: the board as text, the prompts, and its own commands."""

import re
from collections import Counter
from random import Random

from boardgames.core import fearsome
from boardgames.core.fearsome import Move, board, box
from boardgames.core.fearsome.model import MonsterMove, Token
from boardgames.games.challenge import Challenge
from boardgames.games.fearsome.floors import scattered
from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.telling import narration, wording
from boardgames.games.fearsome.telling.wording import NAMES
from boardgames.games.fearsome.view import FearsomeView, Floor, FloorForecast, forecast_refusal
from boardgames.games.fearsome.walk import Walk
from boardgames.games.players import letters
from boardgames.games.protocol import Command, Prompt, Reply
from boardgames.games.setup import Setup
from boardgames.games.situation import Situation
from boardgames.words import (
    ENGLISH,
    gettext,
    labelled,
    language,
    listed,
    ngettext,
    one_of,
    paragraph,
    pgettext,
)

STONE_SIGNS = {"stone": "#", "crystal": "*", "turn-right": "R", "turn-back": "U"}
ARROWS = "^>v<"


def _board(view: FearsomeView, setup: Setup) -> list[str]:
    position, names, monster = view.position, setup.names, MONSTER.of(setup).title
    mover = names[position.turn] if isinstance(position.turn, int) else monster
    return [
        paragraph(_progress(view), gettext("{name} starts it.", name=names[position.first])),
        *_floor(view, letters(names)),
        gettext("Key: # stone, * crystal, R turn-right, U turn-back, ~ pool, 1 and 2 teleporters."),
        gettext("The exit is at a1, the entrance at p11. Wall letters stand round the edge."),
        wording.square(view, position.monster, names, monster),
        *(_seat_line(view, seat, setup) for seat in range(len(names))),
        gettext("Tiles left: {tiles}.", tiles=", ".join(map(wording.tile_face, position.tiles))),
        wording.ending(view, setup) or gettext("{name} to move.", name=mover),
    ]


def _progress(floor: Floor) -> str:
    if floor.building:
        return ngettext(
            "Building the floor, {count} tile to place.",
            "Building the floor, {count} tiles to place.",
            len(floor.position.setting.unplaced),
        )
    facts = {"number": floor.position.round, "last": box.LAST_ROUND}
    if floor.position.stage == 1:
        return gettext("Round {number} of {last}, stage 1: caught tokens start again.", **facts)
    return gettext("Round {number} of {last}, stage 2: caught tokens are lost.", **facts)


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
    out = gettext(
        "{out} of {needed} out", out=position.escapes.count(seat), needed=floor.escapes_needed
    )
    lost = ngettext("{count} lost", "{count} lost", position.lost(seat))
    tally = ", ".join([*(_token(each) for each in position.tokens if each.seat == seat), out, lost])
    return f"{setup.names[seat]} ({letters(setup.names)[seat]}): {tally}."


def _token(token: Token) -> str:
    if token.at == board.OUTSIDE:
        name = gettext("{shows} outside", shows=token.shows)
    else:
        name = gettext("{shows} on {square}", shows=token.shows, square=NAMES[token.at])
    return gettext("{token} (moved)", token=name) if token.moved else name


def _pieces(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    """Each tile is called what it is called in a move."""
    view = situation.view
    lines = [f"{NAMES[at]}: {kind}" for at, kind in view.stones.items()]
    for at, pair, arrow in view.teleporters.values():
        facts = {"square": NAMES[at], "pair": pair, "arrow": board.LETTERS[arrow]}
        lines.append(gettext("{square}: teleporter {pair}, arrow {arrow}", **facts))
    pools = ", ".join(NAMES[at] for at in sorted(view.pools)) or gettext("none")
    return Reply([*lines, gettext("Pools: {squares}", squares=pools)])


def _forecast(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    if refusal := forecast_refusal(situation):
        return Reply([refusal])
    view, names = situation.view, situation.names
    forecast, lines = FloorForecast(view), []
    for tile, squares, caught in {stop.tile: stop for stop in forecast.stops}.values():
        victims = [wording.token_name(token, names) for token in caught]
        facts = {
            "tile": wording.drawn_name(tile),
            "path": " ".join(NAMES[at] for at in squares),
            "victims": listed(victims) if victims else gettext("nobody"),
        }
        lines.append(gettext("{tile}: {path}; catches {victims}.", **facts))
    lines += [wording.in_danger(forecast, each, names) for each, _ in forecast.risks.most_common()]
    if not view.monster_to_move:
        lines.append(gettext("Others' moves can still change this."))
    return Reply(lines)


def _scatter(situation: Situation[FearsomeView]) -> Reply[FearsomeView]:
    if situation.view.building:
        return Reply(series=scattered)
    return Reply([gettext("The floor is finished already.")])


def _in_notation(line: str) -> str:
    """What was typed, with the directions that end it in English letters."""
    if language() == ENGLISH:
        return line
    # Translators: the capitals that a player may type for north, east, south and west.
    letters = dict(zip(map(ord, pgettext("typed", "NESW")), "NESW", strict=False))
    return re.sub(r"(?<=\d)\D+$", lambda ways: ways[0].upper().translate(letters), line)


class FearsomeDialogue:
    """Fearsome's `Dialogue`."""

    move_help: tuple[str, ...] = (
        gettext("To move a token: type the number that it shows, then a letter for each step:"),
        gettext(
            "  N, E, S, W, I to come in at p11, X to get out from a1. So 5 INWW, or 5 - to stay."
        ),
        gettext("To place a tile: stone c5, pool-square c5, pool-long c5 E or teleporter-1 c5 N."),
    )
    puzzle_help: tuple[str, ...] = move_help[:2]
    commands: tuple[Command[FearsomeView], ...] = (
        Command("pieces", gettext("the floor tiles' squares, as a list"), _pieces),
        Command("forecast", gettext("what the monster would do now"), _forecast),
        Command("scatter", gettext("lay the remaining floor tiles at random"), _scatter),
    )

    board = staticmethod(_board)
    narrate = staticmethod(narration.story)

    def reworded(self, challenge: Challenge) -> Challenge:
        return challenge

    def prompt(self, view: FearsomeView, setup: Setup) -> Prompt:
        if not isinstance(seat := view.position.turn, int):
            return Prompt(gettext("Press Enter to draw the monster's tile:"))
        name = setup.names[seat]
        if left := Counter(view.position.setting.unplaced):
            tiles = ", ".join(f"{count} {tile}" for tile, count in left.items())
            return Prompt(
                gettext("{name}, place a tile ({tiles}) or type scatter:", name=name, tiles=tiles)
            )
        numbers = one_of(str(token.shows) for token in view.movable)
        return Prompt(gettext("{name}, move your {numbers}:", name=name, numbers=numbers))

    def reminder(self, view: FearsomeView, setup: Setup) -> list[str]:
        return []

    def read_move(self, line: str, view: FearsomeView, rng: Random) -> Move | None:
        if view.monster_to_move:
            raise ValueError(gettext("Every token has moved: Enter alone draws the tile."))
        move = fearsome.parse_move(_in_notation(line)) if line else None
        if isinstance(move, MonsterMove):
            raise ValueError(
                gettext("The monster's tile is drawn for you, at the end of the round.")
            )
        return move

    def moves(self, view: FearsomeView, setup: Setup) -> list[str]:
        if view.building or view.monster_to_move:
            return [self.move_help[2] if view.building else gettext("Enter draws the tile.")]
        walks = (
            Walk(view, token.shows, path)
            for token in view.movable
            for paths in Walk(view, token.shows).routes.values()
            for path in paths
        )
        return [labelled(str(walk.move), wording.plan(walk.walked)) for walk in walks]
