"""The few lines that are said in Fearsome Floors, when a little child has a seat."""

from collections.abc import Sequence

from boardgames.games.entry import Entry
from boardgames.games.fearsome.entering.moving import Moving
from boardgames.games.fearsome.options import OPTIONS
from boardgames.games.fearsome.view import FearsomeView, board, events
from boardgames.games.guide import Cue, Guide, Speech, to_player
from boardgames.games.options import little_children
from boardgames.games.situation import Situation


class FearsomeGuide(Guide[FearsomeView]):
    def move(self, situation: Situation[FearsomeView]) -> Speech:
        children, view = little_children(OPTIONS, situation.setup), situation.view
        if children and view.drawn_tile:
            return ("monster-moves",)
        deed = view.events[0].deed
        if not isinstance(deed, events.Walked) or deed.token.seat not in children:
            return ()
        if deed.trail[-1] == board.ESCAPED:
            return ("escaped",)
        return ("numbers-flip",) if view.position.round == 1 else ()

    def position(self, situation: Situation[FearsomeView]) -> Speech:
        view, setup = situation.view, situation.setup
        if not (children := little_children(OPTIONS, setup)) or view.building:
            return ()
        if result := view.state.result:
            return () if result.winner is None else (to_player("wins", setup, result.winner),)
        if view.monster_to_move:
            return ("draw-a-tile",)
        lines = ["caught"] if any(token.seat in children for token in view.caught) else []
        if (seat := view.position.turn) in children:
            lines.append(to_player("turn", setup, seat))
            lines += ["steps"] if view.position.round == 1 else []
        return tuple(lines)

    def cues(self, entry: Entry[FearsomeView]) -> Sequence[Cue]:
        """Only picking a token is pointed at: a square would be advice on where to go."""
        view, children = entry.situation.view, little_children(OPTIONS, entry.situation.setup)
        if not isinstance(entry, Moving) or entry.walk or view.position.turn not in children:
            return ()
        token = entry.offered
        return [Cue(("pick-a-token",), token if token.at == board.OUTSIDE else token.at)]
