"""Why a move or a draw changed a player's chance, as one sentence with counts of tiles."""

from collections.abc import Sequence
from enum import Enum
from operator import sub

from boardgames.analysis.fearsome.chances import catches
from boardgames.core.fearsome import forecasts
from boardgames.core.fearsome.model import Position, Token
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.telling.wording import NAMES, odds
from boardgames.games.fearsome.view import Floor, FloorForecast, board, path_of
from boardgames.games.fearsome.walk import Reason
from boardgames.games.wording import counted, owned

# A difference of so many tokens that can be expected to be caught is a reason.
_TELLING = 0.15
# A step or two does not explain a large loss, and would teach a player to run blindly.
_TELLING_STEPS = 3


class _Fault(Enum):
    """Each value is the idea that the better move has."""

    EXIT = "One of your tokens can get out. Is it best to do that now?"
    DANGER = "Keep your tokens out of the monster's way, whatever the later moves may be."
    TRAP = "Can you lead the monster to a rival?"
    PLACE = "Think about where your tokens will stand when the next round begins."


def _is_kept_back(played: WeighedMove, better: WeighedMove) -> bool:
    """Whether the token played could have got out, and the better move leaves it that chance."""
    return played.walk.shows != better.walk.shows and board.ESCAPED in played.walk.routes


def _fault_of(played: WeighedMove, better: WeighedMove) -> _Fault:
    if (better.gets_out or _is_kept_back(played, better)) and not played.gets_out:
        return _Fault.EXIT
    danger = played.own_losses - better.own_losses
    prey = better.rivals_losses - played.rivals_losses
    if max(danger, prey) < _TELLING:
        return _Fault.PLACE
    return _Fault.DANGER if danger >= prey else _Fault.TRAP


def idea_of(played: WeighedMove, better: WeighedMove) -> str:
    return _fault_of(played, better).value


def why_worse(played: WeighedMove, better: WeighedMove, at_the_draw: Position | None) -> Reason:
    """`at_the_draw` is how the round really ended, if it did."""
    shows = better.walk.shows
    match _fault_of(played, better):
        case _Fault.EXIT if _is_kept_back(played, better) and not better.wins:
            first = f"it was best to {_move_words(better)} first"
            return Reason(f"Your {played.walk.shows} could have got out in this round; {first}.")
        case _Fault.EXIT:
            return Reason(f"Your {shows} could have got out{', and won the game' * better.wins}.")
        case _Fault.DANGER:
            return _danger(played, better, at_the_draw)
        case _Fault.TRAP:
            return _trap(played, better)
    if shows == played.walk.shows and (ground := better.gained - played.gained) >= _TELLING_STEPS:
        return Reason(f"Your {shows} would be {ground} steps nearer the exit {better.where}.")
    return Reason(f"For the rounds to come, it was better to {_move_words(better, played)}.")


def _move_words(move: WeighedMove, other: WeighedMove | None = None) -> str:
    verb = "put" if move.walk.path else "leave"
    return f"{'take' if move.gets_out else verb} {_token_words(move, other)}"


def _token_words(move: WeighedMove, other: WeighedMove | None = None) -> str:
    """Like "your 4 on f8", with whatever else sets it apart from the `other` move."""
    words = f"your {move.walk.shows} {move.where}"
    if other and other.walk.shows != move.walk.shows:
        return f"{words} before moving your {other.walk.shows}"
    return f"{words} by another route" if other and other.walk.at == move.walk.at else words


def _danger(played: WeighedMove, better: WeighedMove, at_the_draw: Position | None) -> Reason:
    def added(token: Token) -> float:
        return played.likely_risk(token) - better.likely_risk(token)

    instead = f"it was safer to {_move_words(better, played)}"
    victim = max(played.settled(own=True), key=added, default=None)
    if victim is None or added(victim) < _TELLING:
        if not _tiles_against(played, played.seat):
            return Reason(f"With the moves still to come, {instead}.")
        return Reason(f"As played, {_in_the_end(played, played.seat, 'yours')}; {instead}.")
    now, name = played.risks.get(victim.at, 0), played.name(victim)
    is_held = victim.at == played.walk.at
    otherwise = better.risks.get(better.walk.at if is_held else victim.at, 0)
    if now > otherwise:
        text = f"{played.tiles_catch(now)} {name}; "
        is_comparable = better.walk.shows == played.walk.shows
        text += _with(better, played, otherwise) if is_comparable else instead
        return _showing(f"{text}.", victim, played.after)
    if at_the_draw and (later := catches(at_the_draw)[victim]) > now:
        caught = f"{odds(later, len(played.walk.floor.tiles))} tiles caught {name}"
        return _showing(f"After the later moves, {caught}; {instead}.", victim, at_the_draw)
    return Reason(f"A later move could turn the monster on {name}; {instead}.", victim.at)


def _trap(played: WeighedMove, better: WeighedMove) -> Reason:
    def added(token: Token) -> float:
        return better.likely_risk(token) - played.likely_risk(token)

    start = f"It was better to {_move_words(better, played)}:"
    victim = max(better.settled(own=False), key=added, default=None)
    if victim is None or added(victim) < _TELLING:
        gains = map(sub, better.prospects.dangers, played.prospects.dangers)
        _, seat = max((gain, seat) for seat, gain in enumerate(gains) if seat != played.seat)
        whose, otherwise = owned(played.names[seat]), _tiles_against(played, seat)
        if _tiles_against(better, seat) <= otherwise:
            return Reason(f"{start} then the monster is likelier to get your rivals' tokens.")
        return Reason(
            f"{start} {_in_the_end(better, seat, whose)}, instead of {otherwise or 'none'}."
        )
    now, otherwise = better.risks.get(victim.at, 0), played.risks.get(victim.at, 0)
    if now > otherwise:
        text = f"{start} then {better.tiles_catch(now)} {better.name(victim)}"
        return _showing(f"{text}, instead of {otherwise or 'none'}.", victim, better.after)
    return Reason(f"{start} then the monster is likelier to get {better.name(victim)}.", victim.at)


def _tiles_against(move: WeighedMove, seat: int) -> int:
    return round(move.prospects.dangers[seat] * len(move.walk.floor.tiles))


def _in_the_end(move: WeighedMove, seat: int, whose: str) -> str:
    share = odds(_tiles_against(move, seat), len(move.walk.floor.tiles))
    return f"once all have moved, {share} tiles should catch one of {whose}"


def _with(move: WeighedMove, other: WeighedMove | None, tiles: int) -> str:
    does = {0: "none does", 1: "1 does"}.get(tiles, f"{tiles} do")
    return f"with {_token_words(move, other)}, {does}"


def _showing(text: str, victim: Token, position: Position) -> Reason:
    return Reason(text, victim.at, path_of(FloorForecast(Floor(position)).walk_to(victim)))


def why_good(move: WeighedMove) -> Reason | None:
    """None if there is nothing plain to point to."""
    start = f"With {_token_words(move)}"
    if move.gets_out:
        return Reason(f"You took your {move.walk.shows} out.")
    for token, before, after in move.effects:
        settled = next((each for each in move.after.tokens if each.at == token.at), token)
        if settled.moved and token.seat != move.seat and after > before:
            text = f"{start}, {move.tiles_catch(after)} {move.name(token)}."
            return _showing(text, settled, move.after)
        if settled.moved and token.seat == move.seat and after < before:
            was = f"{move.tiles_catch(before)} {move.name(token)}"
            return Reason(f"{was}, but {_with(move, None, after)}.")
    walk, left = move.walk, move.risks.get(move.walk.at, 0)
    if (dodged := walk.forecast_before.risks[walk.token]) > left:
        was = f"{move.tiles_catch(dodged)} your {walk.shows} on {NAMES[walk.token.at]}"
        return _showing(f"{was}, but {_with(move, None, left)}.", walk.token, walk.floor.position)
    danger, seat = max((each, n) for n, each in enumerate(move.prospects.dangers) if n != move.seat)
    if 2 * danger > 1:
        is_given = any(
            2 * move.likely_risk(e) > 1 for e in move.settled(True) if e.at == move.walk.at
        )
        start = f"You gave up {_token_words(move)}:" if is_given else f"{start},"
        return Reason(f"{start} {_in_the_end(move, seat, owned(move.names[seat]))}.")
    if move.gained <= 0:
        return None
    nearer = f"{counted(move.gained, 'step')} nearer the exit"
    return Reason(f"You found a good square for your {move.walk.shows} {move.where}, {nearer}.")


def why_unlucky(before: Position, tile: str, seat: int, names: Sequence[str]) -> str:
    """Empty unless a third of the tiles would have caught other tokens than the one drawn."""
    outlooks, counts = forecasts.victims(before), catches(before)
    caught, tiles = dict(outlooks)[tile], len(outlooks)
    if own := [each for each in caught if each.seat == seat and 3 * counts[each] <= 2 * tiles]:
        token = min(own, key=counts.__getitem__)
        share = f"{'Only ' * (2 * counts[token] <= tiles)}{odds(counts[token], tiles)} tiles"
        drawn = "that one" if counts[token] == 1 else "one of them"
        return f"{share} caught your token on {NAMES[token.at]}, and {drawn} was drawn."
    likely = (each for each, count in counts.items() if 3 * count >= tiles)
    if spared := [each for each in likely if each.seat != seat and each not in caught]:
        token = max(spared, key=counts.__getitem__)
        who = f"{owned(names[token.seat])} token on {NAMES[token.at]}"
        return f"{odds(counts[token], tiles)} tiles would have caught {who}, but another was drawn."
    return ""
