"""Why a move or a draw changed a player's chance, in a few sentences with counts of tiles."""

from collections.abc import Sequence
from enum import Enum, auto
from operator import sub
from statistics import fmean

from boardgames.analysis.fearsome.chances import ROUGHLY, catches, prospects
from boardgames.core.fearsome import forecasts
from boardgames.core.fearsome.model import MonsterMove, Position, Token
from boardgames.core.fearsome.rules import advance
from boardgames.games.fearsome.teaching.weighing import WeighedMove
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.telling.wording import NAMES, your_token
from boardgames.games.fearsome.view import Floor, FloorForecast, board, path_of
from boardgames.games.fearsome.walk import Reason
from boardgames.words import gettext, ngettext, paragraph

# Two moves must differ by this many expected catches before the catches count as the reason.
_TELLING = 0.15
# A step or two does not explain a large loss, and would teach a player to run blindly.
_TELLING_STEPS = 3


class _Idea(Enum):
    """What the better move does that the played one did not."""

    EXIT = auto()
    SAFETY = auto()
    TRAP = auto()
    PLACE = auto()


_NUDGES = {
    _Idea.EXIT: gettext("One of your tokens can get out. Is it best to do that now?"),
    _Idea.SAFETY: gettext(
        "Keep your tokens out of the monster's way, whatever the later moves may be."
    ),
    _Idea.TRAP: gettext("Can you lead the monster to a rival?"),
    _Idea.PLACE: gettext("Think about where your tokens will stand when the next round begins."),
}


def _is_kept_back(played: WeighedMove, better: WeighedMove) -> bool:
    """Whether the played token could have got out, and the better move leaves it that chance."""
    return played.walk.shows != better.walk.shows and board.ESCAPED in played.walk.routes


def _idea(played: WeighedMove, better: WeighedMove) -> _Idea:
    if (better.gets_out or _is_kept_back(played, better)) and not played.gets_out:
        return _Idea.EXIT
    danger = played.own_losses - better.own_losses
    prey = better.rivals_losses - played.rivals_losses
    if max(danger, prey) < _TELLING:
        return _Idea.PLACE
    return _Idea.SAFETY if danger >= prey else _Idea.TRAP


def nudge(played: WeighedMove, better: WeighedMove) -> str:
    """A first hint at the better move, which names no token and no square."""
    return _NUDGES[_idea(played, better)]


def what_was_played(move: WeighedMove) -> str:
    if move.gets_out:
        return gettext("You took your {shows} out.", shows=move.walk.shows)
    if move.walk.path:
        return gettext("You put {token}.", token=move.moved_token)
    return gettext("You left {token}.", token=move.moved_token)


def _advice(played: WeighedMove, better: WeighedMove) -> str:
    is_same_token, token = better.walk.shows == played.walk.shows, better.moved_token
    if is_same_token and better.walk.at == played.walk.at and better.walk.path:
        return gettext("It was better to go by another route.")
    if better.gets_out:
        advice = gettext("It was better to take your {shows} out.", shows=better.walk.shows)
    elif better.walk.path:
        advice = gettext("It was better to put {token}.", token=token)
    else:
        advice = gettext("It was better to leave {token}.", token=token)
    wait = gettext("Your {shows} could wait.", shows=played.walk.shows)
    return advice if is_same_token else paragraph(advice, wait)


def why_worse(played: WeighedMove, better: WeighedMove, at_the_draw: Position | None) -> Reason:
    """`at_the_draw` is the position in which the round really ended, if it did end."""
    shows, advice = better.walk.shows, _advice(played, better)
    match _idea(played, better):
        case _Idea.EXIT if better.wins:
            text = gettext("Your {shows} could have got out, and won the game.", shows=shows)
            return Reason(text)
        case _Idea.EXIT if _is_kept_back(played, better):
            kept = played.walk.shows
            text = gettext("Your {shows} could have got out in this round.", shows=kept)
            return Reason(paragraph(text, advice))
        case _Idea.EXIT:
            return Reason(gettext("Your {shows} could have got out.", shows=shows))
        case _Idea.SAFETY:
            return _danger(played, better, at_the_draw)
        case _Idea.TRAP:
            trap = _trap(played, better)
            return trap._replace(text=paragraph(advice, trap.text))
    if shows == played.walk.shows and (ground := better.gained - played.gained) >= _TELLING_STEPS:
        return Reason(paragraph(advice, _nearer(ground)))
    return Reason(paragraph(advice, gettext("That helps in the rounds to come.")))


def _nearer(steps: int) -> str:
    return ngettext(
        "That is {count} step nearer the exit.", "That is {count} steps nearer the exit.", steps
    )


def _danger(played: WeighedMove, better: WeighedMove, at_the_draw: Position | None) -> Reason:
    def added(token: Token) -> float:
        return played.likely_risk(token) - better.likely_risk(token)

    advice = _advice(played, better)
    victim = max(played.settled(own=True), key=added, default=None)
    if victim is None or added(victim) < _TELLING:
        if _tiles_against(played, played.seat):
            return Reason(paragraph(_in_the_end(played, played.seat), advice))
        return Reason(paragraph(gettext("The moves still to come made this risky."), advice))
    now, name = played.risks.get(victim.at, 0), played.name(victim)
    otherwise = better.risks.get(better.walk.at if victim.at == played.walk.at else victim.at, 0)
    if now > otherwise:
        if better.walk.shows == played.walk.shows and better.walk.at != played.walk.at:
            advice = _with(better, otherwise)
        return _showing(paragraph(played.tiles_catch(now, victim), advice), victim, played.after)
    if at_the_draw and (later := catches(at_the_draw)[victim]) > now:
        facts = {"later": later, "tiles": played.tiles, "token": name}
        text = gettext("After the later moves, {later} of {tiles} tiles caught {token}.", **facts)
        return _showing(paragraph(text, advice), victim, at_the_draw)
    text = gettext("A later move could turn the monster on {token}.", token=name)
    return Reason(paragraph(text, advice), victim.at)


def _trap(played: WeighedMove, better: WeighedMove) -> Reason:
    """What the better move would have done to the rivals."""

    def added(token: Token) -> float:
        return better.likely_risk(token) - played.likely_risk(token)

    victim = max(better.settled(own=False), key=added, default=None)
    if victim is None or added(victim) < _TELLING:
        gains = map(sub, better.prospects.dangers, played.prospects.dangers)
        _, seat = max((gain, seat) for seat, gain in enumerate(gains) if seat != played.seat)
        if _tiles_against(better, seat) <= (otherwise := _tiles_against(played, seat)):
            return Reason(gettext("Then the monster is likelier to get your rivals' tokens."))
        return Reason(paragraph(_in_the_end(better, seat), _as_played(otherwise)))
    now, otherwise = better.risks.get(victim.at, 0), played.risks.get(victim.at, 0)
    if now > otherwise:
        text = paragraph(better.tiles_catch(now, victim), _as_played(otherwise))
        return _showing(text, victim, better.after)
    text = gettext("Then the monster is likelier to get {token}.", token=better.name(victim))
    return Reason(text, victim.at)


def _tiles_against(move: WeighedMove, seat: int) -> int:
    """How many tiles should catch any of a seat's tokens, once the round is played out."""
    return round(move.prospects.dangers[seat] * move.tiles)


def _in_the_end(move: WeighedMove, seat: int) -> str:
    facts = {"risk": _tiles_against(move, seat), "tiles": move.tiles, "name": move.names[seat]}
    if seat == move.seat:
        return gettext(
            "Once all have moved, {risk} of {tiles} tiles should catch one of yours.", **facts
        )
    return gettext(
        "Once all have moved, {risk} of {tiles} tiles should catch one of {name}'s.", **facts
    )


def _as_played(tiles: int) -> str:
    if not tiles:
        return gettext("As played, none does.")
    return ngettext("As played, {count} does.", "As played, {count} do.", tiles)


def _with(move: WeighedMove, tiles: int) -> str:
    """How many tiles make a catch after this move. It follows a sentence on how many do without."""
    token = move.moved_token
    if not tiles:
        return gettext("With {token}, none does.", token=token)
    return ngettext("With {token}, {count} does.", "With {token}, {count} do.", tiles, token=token)


def _showing(text: str, victim: Token, position: Position) -> Reason:
    """A reason that comes with the monster's way to the victim, to draw on the board."""
    return Reason(text, victim.at, path_of(FloorForecast(Floor(position)).walk_to(victim)))


def why_good(move: WeighedMove) -> Reason | None:
    """None if there is nothing plain to point to."""
    walk, played = move.walk, what_was_played(move)
    if move.gets_out:
        return Reason(played)
    for token, before, after in walk.risk_changes:
        settled = next((each for each in move.after.tokens if each.at == token.at), token)
        if settled.moved and token.seat != move.seat and after > before:
            return _showing(paragraph(played, move.tiles_catch(after, token)), settled, move.after)
        if settled.moved and token.seat == move.seat and after < before:
            return Reason(paragraph(move.tiles_catch(before, token), _with(move, after)))
    if (dodged := walk.forecast_before.risks[walk.token]) > (left := move.risks.get(walk.at, 0)):
        was = wording.tiles_catch(dodged, move.tiles, your_token(walk.shows, walk.token.at))
        return _showing(paragraph(was, _with(move, left)), walk.token, walk.floor.position)
    danger, seat = max((each, n) for n, each in enumerate(move.prospects.dangers) if n != move.seat)
    if 2 * danger > 1:
        if any(2 * move.likely_risk(e) > 1 for e in move.settled(own=True) if e.at == walk.at):
            played = gettext("You gave up {token}.", token=move.moved_token)
        return Reason(paragraph(played, _in_the_end(move, seat)))
    return Reason(paragraph(played, _nearer(move.gained))) if move.gained > 0 else None


def why_unlucky(before: Position, tile: str, seat: int, names: Sequence[str]) -> str:
    """Names the token whose fate cost the seat its chance. Empty if no one token did."""
    if (token := _decisive_token(before, tile, seat)) is None:
        return ""
    count, tiles = catches(before)[token], len(Floor(before).tiles)
    facts = {"tiles": tiles, "square": NAMES[token.at], "name": names[token.seat]}
    if token.seat != seat:
        return gettext(
            "{risk} of {tiles} tiles would have caught {name}'s token on {square}, "
            "but another was drawn.",
            risk=count,
            **facts,
        )
    return ngettext(
        "Only {count} of {tiles} tiles caught your token on {square}, and that one was drawn.",
        "{count} of {tiles} tiles caught your token on {square}, and one of them was drawn.",
        count,
        **facts,
    )


def _decisive_token(before: Position, tile: str, seat: int) -> Token | None:
    """The seat's own token that the tile caught, or a rival's that it spared, that mattered most.

    Each such token splits the tiles in two: those that give it the same fate, and the others. The
    decisive one is the token whose split best tells the seat's good draws from its bad ones.
    """
    victims = forecasts.victims(before)
    chances = {
        each: prospects(advance(before, MonsterMove(each)), ROUGHLY).chances for each, _ in victims
    }
    caught = dict(victims)[tile]
    fall = fmean(chances[each][seat] for each, _ in victims) - chances[tile][seat]
    splits = []
    for token in catches(before):
        same = [chances[t][seat] for t, hit in victims if (token in hit) == (token in caught)]
        other = [chances[t][seat] for t, hit in victims if (token in hit) != (token in caught)]
        if other and (token in caught) == (token.seat == seat):
            gap = fmean(other) - fmean(same)
            # Of tokens that split the tiles alike, the leader's is the one that matters.
            weight = len(same) * len(other) * gap * abs(gap), chances[tile][token.seat]
            # It is luck only if a third of the tiles differ, and that explains half of the fall.
            splits.append((weight, token, 3 * len(other) >= len(victims) and 2 * gap >= fall > 0))
    _, decisive, is_telling = max(splits, default=((0, 0), None, False))
    return decisive if is_telling else None
