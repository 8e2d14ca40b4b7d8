"""Floaty Fight! in lines. The scrollback is public, so a pool is printed on request only."""

from collections.abc import Sequence

from boardgames.core.floaty import View, pool
from boardgames.core.floaty.bot import hints
from boardgames.plain.console import Console
from boardgames.plain.game import PlainGame
from boardgames.session.floaty import FloatySession
from boardgames.wording import floaty as wording


def grid(view: View, owner: int) -> list[str]:
    """One seat's pool: `X` a hit, `o` a miss, `#` a floaty that the view may see."""
    marks = {call.square: "X" if call.hit else "o" for call in view.calls[1 - owner]}
    floaties = sum(view.pools[owner])
    lines = ["   " + " ".join(colour[0] for colour in pool.COLOURS[: view.size])]
    for row in range(view.size):
        squares = (pool.square_at(column, row) for column in range(view.size))
        cells = (marks.get(square, "#" if floaties >> square & 1 else ".") for square in squares)
        lines.append(f"{row + 1:2} {' '.join(cells)}")
    return lines


def board(view: View, names: Sequence[str]) -> list[str]:
    if view.hiding and view.turn is not None:
        return [f"{names[view.turn]} is hiding floaties in a {view.size} by {view.size} pool."]
    lines = []
    for caller, name in enumerate(names):
        to_find = wording.fleet(view.to_find(caller))
        lines.append(f"{name}'s calls on {names[1 - caller]}'s pool (still to find: {to_find}):")
        lines += grid(view, 1 - caller)
    lines.append("X is a hit, o a miss" + (", # a floaty." if any(view.pools) else "."))
    return [
        *lines,
        wording.ending(view, names) if view.turn is None else f"{names[view.turn]} to call.",
    ]


class PlainFloaty(PlainGame[FloatySession]):
    MOVE_HELP = (
        "To hide: press Enter (or type random) for a random layout, or type one, such as",
        "  place Red 1, Yellow 1-Green 1, Purple 1-Purple 2, Red 3-Red 5, Yellow 4-Blue 4",
        "To call a square: type its colour and number, such as Red 4 or r4.",
    )

    def __init__(self, session: FloatySession, console: Console) -> None:
        super().__init__(session, console)
        self.commands["pool"] = ("your own floaties, after a warning", self._pool)

    def board(self) -> list[str]:
        return board(self.session.view(None), self.session.names)

    def story(self) -> list[list[str]]:
        names = self.session.names
        return [
            [*(wording.event(event, names) for event in events), *board(view, names)]
            for view, events in self.session.replay()
        ]

    def _take_turn(self) -> None:
        session = self.session
        session.eyes = session.seat
        name, hiding = session.names[session.seat or 0], session.view(None).hiding
        prompt = "type your layout (it stays unseen), or Enter for a random one"
        line = self.console.ask(f"{name}, {prompt if hiding else 'call a square'}:", secret=hiding)
        if self._obey(line):
            return
        if hiding:
            self._hide(line)
        elif line:
            try:
                self._play(session.parse(line))
            except ValueError as error:
                secret = line.lower().startswith("place")
                self.say(wording.layout_fault(error) if secret else str(error))

    def _hide(self, line: str) -> None:
        session = self.session
        try:
            if line.lower() in ("", "random"):
                self._play(session.random_layout(session.rng("layout")))
            else:
                self._play(session.parse("place " + line.lower().removeprefix("place")))
        except ValueError as error:
            self.say(wording.layout_fault(error))

    def _report(self) -> None:
        self.say(*(wording.event(event, self.session.names) for event in self.session.events))

    def _moves(self) -> None:
        if moves := self.session.legal_calls():
            self.say(", ".join(map(str, moves)))
        else:
            self.say(*self.MOVE_HELP[:2])

    def _advice(self) -> str:
        view = self.session.view(self.session.seat)
        if view.hiding:
            return "A random layout is a good one: just press Enter."
        return wording.hint(hints.advise(view, self.session.rng("hint")))

    def _pool(self) -> None:
        seat = self.session.seat or 0
        view = self.session.view(seat)
        if view.hiding:
            self.say("Your floaties are not hidden yet.")
        elif self.console.confirm("Anyone who scrolls back will see your floaties. Show them?"):
            self.say(*grid(view, seat), ", ".join(map(pool.floaty_name, view.pools[seat])))
