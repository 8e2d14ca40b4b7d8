"""Fearsome Floors in lines."""

from collections import Counter

from boardgames.core import fearsome
from boardgames.core.fearsome import State, board, box, stones
from boardgames.core.fearsome.bot import hints
from boardgames.core.fearsome.events import Walked
from boardgames.core.fearsome.model import MonsterMove, Position
from boardgames.core.fearsome.tokens import movable
from boardgames.plain.console import Console
from boardgames.plain.game import PlainGame
from boardgames.session.fearsome import FearsomeSession
from boardgames.wording import fearsome as wording
from boardgames.wording import listed, narration


class PlainFearsome(PlainGame[FearsomeSession]):
    MOVE_HELP = (
        "To move a token: type the number that it shows, then a letter for each step:",
        "  N, E, S, W, I to come in at p11, X to get out from a1. So 5 INWW, or 5 - to stay.",
        "To place a tile: stone c5, pool-square c5, pool-long c5 E or teleporter-1 c5 N.",
    )

    def __init__(self, session: FearsomeSession, console: Console) -> None:
        super().__init__(session, console)
        self.commands["pieces"] = ("the floor tiles' squares, as a list", self._pieces)
        self.commands["forecast"] = ("what the monster would do now", self._forecast)
        self.commands["scatter"] = ("lay the remaining floor tiles at random", self._scatter)

    def board(self) -> list[str]:
        return self._board(self.session.state)

    def story(self) -> list[list[str]]:
        return [[*self._told(state), *self._board(state)] for state in self.session.replay()]

    def _board(self, state: State) -> list[str]:
        position, names = state.position, self.session.names
        monster = self.session.setup.monster.title
        if position.turn is None:
            status = wording.ending(state, names, monster)
        else:
            status = (
                f"{names[position.turn] if isinstance(position.turn, int) else monster} to move."
            )
        return [
            f"{wording.progress(position)}. {names[position.first]} starts it.",
            *self._floor(position),
            "Key: # stone, * crystal, R turn-right, U turn-back, ~ pool, 1 and 2 teleporters.",
            "The exit is at a1, the entrance at p11. Wall letters stand round the edge.",
            wording.square(position, position.monster, names, monster),
            *(self._seat_line(position, seat) for seat in range(len(names))),
            f"Tiles left: {', '.join(position.tiles)}.",
            status,
        ]

    def _floor(self, position: Position) -> list[str]:
        setting = position.setting
        glyphs = {at: "~" if board.BIT[at] & setting.pools else "." for at in board.SQUARES}
        glyphs |= {at: f"{pair}{wording.ARROWS[arrow]}" for at, pair, arrow in setting.teleporters}
        kinds = stones.by_square(position.stones)
        glyphs |= {at: wording.STONE_GLYPHS[kind] for at, kind in kinds.items()}
        letters = self.session.letters
        glyphs |= {each.at: f"{letters[each.seat]}{each.shows}" for each in position.tokens}
        glyphs[position.monster] = wording.ARROWS[position.facing] * 2
        columns = range(board.COLUMNS)

        def wall(direction: int) -> str:
            edge = sorted(
                (at for at in board.SQUARES if board.NEXT[direction][at] == board.WALL),
                key=board.column_and_row,
            )
            return " " * 6 + "  ".join(board.wall_letter(at, direction) for at in edge)

        lines = [
            " " * 6 + "  ".join(chr(ord("a") + column) for column in columns),
            wall(board.NORTH),
        ]
        for row in range(board.ROWS):
            squares = [board.square_at(x, row) for x in columns if board.is_floor(x, row)]
            indent = "   " * board.column_and_row(squares[0])[0]
            west, east = (
                board.wall_letter(squares[0], board.WEST),
                board.wall_letter(squares[-1], board.EAST),
            )
            cells = "".join(f"{glyphs[at]:3}" for at in squares)
            lines.append(f"{row + 1:2} {indent}{west}  {cells}{east}")
        return [*lines, wall(board.SOUTH)]

    def _seat_line(self, position: Position, seat: int) -> str:
        tokens = [
            f"{token.shows} {wording.place(token.at)}" + " (moved)" * token.moved
            for token in position.tokens
            if token.seat == seat
        ]
        needed = box.escapes_needed(position.setting.players)
        tally = f"{position.escapes.count(seat)} of {needed} out, {position.lost(seat)} lost"
        session = self.session
        return f"{session.names[seat]} ({session.letters[seat]}): {', '.join([*tokens, tally])}."

    def _told(self, state: State) -> list[str]:
        names, monster = self.session.names, self.session.setup.monster.title
        events = state.events
        steps = [beat.text for beat in narration.beats(events, names, monster)]
        return [*steps, narration.in_brief(events, names, monster)] if events else []

    def _report(self) -> None:
        self.say(*self._told(self.session.state))

    def _take_turn(self) -> None:
        session = self.session
        if session.monster_to_move:
            self._monsters_turn()
        elif (line := self.console.ask(self._prompt())) and not self._obey(line):
            try:
                move = session.parse(line)
                if isinstance(move, MonsterMove):
                    raise ValueError(
                        "The monster's tile is drawn for you, at the end of the round."
                    )
                self._play(move)
            except ValueError as error:
                self.say(str(error))

    def _monsters_turn(self) -> None:
        # A script should not have to count rounds, so only a person is asked to draw.
        if self.console.interactive and self.session.humans:
            line = self.console.ask("Press Enter to draw the monster's tile:")
            if self._obey(line):
                return
            if line:
                self.say("Every token has moved: Enter alone draws the tile.")
                return
        self._play(self.session.next_tile())
        if not self.session.over:
            self.say(*self.board())

    def _prompt(self) -> str:
        position = self.session.position
        name = self.session.names[self.session.seat or 0]
        if left := Counter(position.setting.unplaced):
            tiles = ", ".join(f"{count} {tile}" for tile, count in left.items())
            return f"{name}, place a tile ({tiles}) or type scatter:"
        return (
            f"{name}, move your {listed([str(token.shows) for token in movable(position)], 'or')}:"
        )

    def _moves(self) -> None:
        state = self.session.state
        if state.position.round == 0 or self.session.monster_to_move:
            self.say(self.MOVE_HELP[2] if state.position.round == 0 else "Enter draws the tile.")
            return
        for move in fearsome.legal_moves(state):
            walked = fearsome.move(state, move).events[0].deed
            if isinstance(walked, Walked):
                self.say(f"{move}: {wording.plan(walked, self.session.names)}")

    def _advice(self) -> str:
        advice = hints.advise(self.session.state, self.session.rng("hint"))
        return f"Try {advice.move}: {wording.hint(advice)}."

    def _pieces(self) -> None:
        position = fearsome.dump(self.session.state)
        self.say(*(f"{at}: {wording.TILE_NAMES[kind]}" for at, kind in position["stones"].items()))
        self.say(
            *(
                f"{tile['at']}: teleporter {tile['pair']}, arrow {tile['arrow']}"
                for tile in position["teleporters"]
            )
        )
        self.say(f"Pools: {', '.join(position['pools']) or 'none'}")

    def _forecast(self) -> None:
        position = self.session.position
        if not self.session.setup.forecast:
            self.say("The forecast is switched off for this game.")
        elif position.round == 0:
            self.say("There is no forecast until the floor is finished.")
        else:
            self.say(*wording.forecast(position, self.session.names))

    def _scatter(self) -> None:
        if self.session.position.round == 0:
            self.session.scatter()
            self.say(*self.board())
        else:
            self.say("The floor is finished already.")
