"""Why a move or a draw changed a player's chance, in things on the board."""

from collections.abc import Sequence

from boardgames.analysis.fearsome import causes
from boardgames.analysis.fearsome.causes import Peril
from boardgames.analysis.fearsome.chances import catches, dangers_next_round
from boardgames.core.fearsome.bot.features import rounds_to_go
from boardgames.core.fearsome.forecasts import victims
from boardgames.core.fearsome.model import Position, Token
from boardgames.games.fearsome.teaching.weighing import WeighedMove, counted_by_owner, owned
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.telling.wording import NAMES
from boardgames.games.fearsome.view import Floor, FloorForecast, board, box, path_of
from boardgames.games.fearsome.walk import Reason
from boardgames.words import gettext, listed, ngettext, paragraph

# A step or two does not explain a large loss, and would teach a player to run blindly.
_TELLING_STEPS = 3
# The next round is played out only a dozen times, so a smaller difference in danger may be noise.
_TELLING_LATER = 0.3


def what_was_played(move: WeighedMove) -> str:
    facts = {"name": move.names[move.seat], "shows": move.walk.shows}
    if move.gets_out:
        return gettext("{name} takes the {shows} out.", **facts)
    if move.walk.at == board.OUTSIDE:
        return gettext("{name} leaves the {shows} outside.", **facts)
    if move.walk.path:
        return gettext("{name} puts the {shows} on {square}.", square=NAMES[move.walk.at], **facts)
    return gettext("{name} leaves the {shows} on {square}.", square=NAMES[move.walk.at], **facts)


def why_worse(played: WeighedMove, better: WeighedMove) -> tuple[Reason, str]:
    """The reason, and a first hint at the better move that names no token and no square."""
    advice, seat, shows = _advice(played, better), played.seat, better.walk.shows
    # The better move may leave the played token its way out, and move another first.
    is_kept_back = played.walk.shows != shows and board.ESCAPED in played.walk.routes
    if (better.gets_out or is_kept_back) and not played.gets_out:
        if better.wins:
            text = gettext("Your {shows} could have got out, and won the game.", shows=shows)
        elif is_kept_back:
            text = gettext("Your {shows} could have got out this round.", shows=played.walk.shows)
            text = paragraph(text, advice)
        else:
            text = gettext("Your {shows} could have got out.", shows=shows)
        return Reason(text), gettext("One of your tokens can get out. Is it best to do that now?")
    peril = causes.gravest_peril(played.after, better.after, seat)
    if peril and peril.seat == seat:
        danger = _in_peril(peril, played, played.after, seat)
        text = paragraph(danger.text, advice, _makes_it(peril.fewer), _cover(better))
        return danger._replace(text=text), gettext("Keep your tokens out of the monster's way.")
    if peril:
        trap = _in_peril(peril, better, better.after, seat)
        text = paragraph(advice, trap.text, _without_it(peril.fewer))
        return trap._replace(text=text), gettext("Can you lead the monster to a rival?")
    nudge = gettext("Think about where your tokens will stand when the next round begins.")
    return Reason(paragraph(advice, _quiet_gain(played, better))), nudge


def _advice(played: WeighedMove, better: WeighedMove) -> str:
    shows, token = better.walk.shows, better.moved_token
    if shows != played.walk.shows:
        if better.gets_out:
            return gettext("It was better to take your {shows} out first.", shows=shows)
        return gettext("It was better to begin with {token}.", token=token)
    if better.walk.at == played.walk.at:
        # Two routes to one place differ only in where they leave the stones.
        stones, others = Floor(better.after).stones, Floor(played.after).stones
        if kept := [NAMES[at] for at in stones if stones[at] != others.get(at)]:
            return ngettext(
                "It was better to go by a route that leaves a stone on {squares}.",
                "It was better to go by a route that leaves stones on {squares}.",
                len(kept),
                squares=listed(kept),
            )
        gone = listed(NAMES[at] for at in others if at not in stones)
        return gettext("It was better to go by a route that clears {squares}.", squares=gone)
    if better.gets_out:
        return gettext("It was better to take your {shows} out.", shows=shows)
    if better.walk.path:
        return gettext("It was better to put {token}.", token=token)
    return gettext("It was better to leave {token}.", token=token)


def _in_peril(peril: Peril, move: WeighedMove, position: Position, you: int | None) -> Reason:
    """The larger count of a peril, with the monster's way to the victim to draw on the board."""
    if token := peril.token:
        text = wording.tiles_catch(peril.more, move.tiles, move.name(token, is_told=you is None))
        return Reason(text, token.at, path_of(FloorForecast(Floor(position)).walk_to(token)))
    facts = {"risk": peril.more, "tiles": move.tiles, "name": move.names[peril.seat]}
    yours = gettext("Once all have moved, {risk} of {tiles} tiles should catch you.", **facts)
    theirs = gettext("Once all have moved, {risk} of {tiles} tiles should catch {name}.", **facts)
    return Reason(yours if peril.seat == you else theirs)


def _makes_it(tiles: int) -> str:
    if not tiles:
        return gettext("Then no tile would.")
    return ngettext("Then only {count} tile would.", "Then only {count} tiles would.", tiles)


def _without_it(tiles: int) -> str:
    if not tiles:
        return gettext("Without that move, no tile would.")
    return ngettext(
        "Without that move, only {count} tile would.",
        "Without that move, only {count} tiles would.",
        tiles,
    )


def _cover(move: WeighedMove) -> str:
    if not (found := causes.cover(move.after, move.seat)):
        return ""
    stone, token = found
    facts = {"stone": NAMES[stone], "square": NAMES[token.at]}
    return gettext("The stone on {stone} is your cover on {square}.", **facts)


def _quiet_gain(played: WeighedMove, better: WeighedMove) -> str:
    """What the better move gains where this round's catches are much the same."""
    seat, following = played.seat, played.after.round + 1
    slow, fast = (causes.steps_left(each.after, seat) for each in (played, better))
    rounds = {
        face: [following + rounds_to_go(face, each.get(face, 0))[0] for each in (slow, fast)]
        for face in slow
    }
    sooner = [early for late, early in rounds.values() if early < min(late, box.LAST_ROUND + 1)]
    if sooner and all(early <= late for late, early in rounds.values()):
        return gettext("At full speed, a token then gets out sooner: in round {n}.", n=min(sooner))
    old, new = dangers_next_round(played.after), dangers_next_round(better.after)
    gains = [(new[each] - old[each]) * (-1 if each == seat else 1) for each in range(len(old))]
    if (gain := max(gains)) >= _TELLING_LATER:
        whose = gains.index(gain)
        odds = {"new": new[whose], "old": old[whose], "name": played.names[whose]}
        if whose == seat:
            return gettext("Your risk of a catch next round is {new:.0%}, not {old:.0%}.", **odds)
        return gettext("{name}'s risk of a catch next round is {new:.0%}, not {old:.0%}.", **odds)
    if (steps := sum(slow.values()) - sum(fast.values())) >= _TELLING_STEPS:
        return gettext("You should end the round {count} steps nearer the exit.", count=steps)
    return gettext("The expert's trials favour it, though no one thing on the board shows why.")


def what_it_did(move: WeighedMove, seat: int, helps: bool, doomed: Sequence[Token]) -> Reason:
    """How a move helped a seat or harmed it, told to the whole table.

    `doomed` are the tokens that it got caught. The text is empty if there is nothing to point to.
    """
    before, played = move.walk.floor.position, what_was_played(move)
    worse, better = (before, move.after) if helps else (move.after, before)
    peril = causes.gravest_peril(worse, better, seat)
    # One catch is told better by its peril, and catches explain only a swing in their direction.
    if len(doomed) > bool(peril) and any((token.seat == seat) != helps for token in doomed):
        caught = ngettext(
            "That gets {owners} tokens caught.",
            "That gets {count} tokens caught: {owners}.",
            len(doomed),
            owners=counted_by_owner(doomed, move.names),
        )
        path = path_of(FloorForecast(Floor(move.after)).walk_to(doomed[-1]))
        return Reason(paragraph(played, caught), doomed[-1].at, path)
    if peril and (peril.seat == seat) == helps:
        lifted = _in_peril(peril, move, before, None)
        return lifted._replace(text=paragraph(lifted.text, played, _makes_it(peril.fewer)))
    if peril:
        brought = _in_peril(peril, move, move.after, None)
        return brought._replace(text=paragraph(played, brought.text, _without_it(peril.fewer)))
    return Reason(played if move.gets_out and helps == (seat == move.seat) else "")


def what_it_drew(before: Position, tile: str, token: Token, names: Sequence[str]) -> str:
    """The fate of the token that mattered most, and all the catches that the board shows."""
    caught, drawn = dict(victims(before))[tile], wording.drawn_name(tile)
    odds = wording.tiles_catch(
        catches(before)[token], len(Floor(before).tiles), owned(token, names)
    )
    fate = gettext("The tile drawn, {drawn}, does not.", drawn=drawn)
    if token in caught:
        fate = gettext("The tile drawn, {drawn}, does.", drawn=drawn)
    if not set(caught) - {token}:
        return paragraph(odds, fate)
    toll = gettext("It catches {owners} tokens.", owners=counted_by_owner(caught, names))
    return paragraph(odds, fate, toll)
