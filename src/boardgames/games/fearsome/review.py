"""A Fearsome game's turning points, in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from boardgames.core import fearsome
from boardgames.core.fearsome import State
from boardgames.core.fearsome.board import ESCAPED, OUTSIDE
from boardgames.core.fearsome.bot.review import (
    Catch,
    Cause,
    Feat,
    Played,
    Round,
    Safer,
    progress,
    review_rounds,
)
from boardgames.core.fearsome.model import TokenMove
from boardgames.games.challenge import LEARNER, Challenge
from boardgames.games.fearsome.challenges import COACH, Goal
from boardgames.games.fearsome.wording import NAMES, place
from boardgames.games.review import (
    Chart,
    Finding,
    Kind,
    PlayerReview,
    Review,
    Reviewing,
    weightiest,
)
from boardgames.games.wording import counted, object_name, owned

_KINDS = {
    Cause.LUCK: Kind.BAD_LUCK,
    Cause.RIVAL: Kind.RIVAL,
    Cause.OWN_MOVE: Kind.BETTER_MOVE,
    Cause.NOTHING_SAFER: Kind.NO_WAY_OUT,
    Cause.OTHERS_AT_STAKE: Kind.NO_WAY_OUT,
}
# A catch that could have been avoided has more to teach than one that cost as much and could not.
_AVOIDABLE = 2
_METHOD = "Tiles are counted as the forecast counts them: as if the monster had moved just then."


def review(states: Sequence[State], names: Sequence[str]) -> Reviewing:
    first, last = max(1, states[0].position.round), states[-1].position.round
    played: list[Round] = []
    for each in review_rounds(states):
        played.append(each)
        yield len(played) / (last - first + 1)
    winner = result.winner if (result := states[-1].result) else None
    players = tuple(_player(seat, played, names, seat == winner) for seat in range(len(names)))
    scores = tuple(progress(each.end) for each in played)
    chart = Chart("Percent of the way to winning", "Round", 100, scores, first)
    return Review(players, chart, (_METHOD,) if played else ())


def _player(seat: int, played: Sequence[Round], names: Sequence[str], won: bool) -> PlayerReview:
    feats = [(each, feat) for each in played for feat in each.feats if _is_praise(feat, seat)]
    best = max(feats, key=lambda each: each[1].merit, default=None)
    caught = sum(victim.seat == seat for each in played for victim in each.victims)
    tally = f"The monster caught your tokens {counted(caught, 'time')}."
    return PlayerReview(
        weightiest(_turning_points(seat, played, names, won)),
        _best(*best, names) if best else None,
        (tally if caught else "The monster caught none of your tokens.",),
    )


def _is_praise(feat: Feat, seat: int) -> bool:
    return feat.played.token.seat == seat and bool(feat.gained > 0 or feat.dodged or feat.lured)


def _turning_points(
    seat: int, played: Sequence[Round], names: Sequence[str], won: bool
) -> Iterator[tuple[float, Finding]]:
    for each in played:
        for catch in each.catches:
            if catch.victim.seat == seat:
                weight = catch.loss * (_AVOIDABLE if catch.cause is Cause.OWN_MOVE else 1)
                yield weight, _caught(each, catch, names)
    missed = [pair for each in played for pair in each.missed_wins if pair[0].token.seat == seat]
    if missed and not won:
        yield float("inf"), _missed_win(*missed[-1])


def _caught(round_: Round, catch: Catch, names: Sequence[str]) -> Finding:
    own, culprit, tiles, safer = catch.own, catch.culprit, round_.tiles, catch.safer
    yours = f"on {NAMES[own.at]} your {own.token.shows} was caught by"
    risk = culprit.risks[own.at]
    if catch.cause is Cause.LUCK:
        drawn = "that one" if catch.risk == 1 else "one of them"
        text = f"{yours} only {_share(catch.risk, tiles)}, and {drawn} was drawn."
    elif culprit is own:
        text = f"{yours} {_share(risk, tiles)}. {_instead(catch)}"
    else:
        text = f"{yours} {_share(catch.risk_before, tiles)}"
        mover = "you" if catch.cause is not Cause.RIVAL else object_name(names[culprit.token.seat])
        whose = "your" if catch.cause is not Cause.RIVAL else "a"
        text += f" until {mover} {_went(culprit, whose)}; then by {risk}. {_instead(catch)}"
    chosen = own if culprit.token.seat != own.token.seat else culprit
    challenge = _dodge(catch, safer, tiles) if safer else None
    kind = _KINDS[catch.cause]
    return Finding(own.token.seat, chosen.number, kind, f"Round {round_.number}: {text}", challenge)


def _instead(catch: Catch) -> str:
    shows, safer = catch.culprit.token.shows, catch.safer
    if catch.cause is Cause.RIVAL:
        return "You could not have known."
    if safer is None:
        if catch.cause is Cause.NOTHING_SAFER:
            return f"No move of your {shows} was safer."
        return f"Every safer move of your {shows} put your other tokens in more danger."
    where = _where(safer, catch.culprit)
    if catch.culprit is not catch.own:
        where = f"with the {shows} {where}"
    return f"{where[0].upper()}{where[1:]}, by {safer.risk or 'none'}."


def _where(safer: Safer, played: Played) -> str:
    if safer.at == ESCAPED:
        return "out through the exit"
    same_square = safer.at == played.at
    return place(safer.at) + (" by another path" if same_square else "")


def _share(risk: int, tiles: int) -> str:
    return f"{risk or 'none'} of {counted(tiles, 'tile')}"


def _went(played: Played, whose: str) -> str:
    token = f"{whose} {played.token.shows}"
    if played.at == ESCAPED:
        return f"took {token} out"
    return f"moved {token} to {NAMES[played.at]}" if played.at != OUTSIDE else f"left {token}"


def _best(round_: Round, feat: Feat, names: Sequence[str]) -> Finding:
    played, tiles = feat.played, round_.tiles
    text = f"Round {round_.number}: you {_went(played, 'your')}"
    if feat.gained > 0 and played.at != ESCAPED:
        text += f", {counted(feat.gained, 'step')} nearer the exit"
    text += "."
    if feat.dodged:
        text += f" On {NAMES[played.token.at]} it would have been caught by"
        text += f" {_share(feat.dodged, tiles)}; now by none."
    if lure := feat.lured:
        at = lure.victim.at
        text += f" That took {owned(names[lure.victim.seat])} token on {NAMES[at]} from"
        text += f" {_share(lure.risk_before, tiles)} to {played.risks[at]}, and it was caught."
    return Finding(played.token.seat, played.number, Kind.BEST, text)


def _missed_win(played: Played, move: TokenMove) -> Finding:
    text = f"your {move.shows} could have got out, and that would have won the game."
    challenge = _challenge(
        played,
        move,
        Goal.WIN,
        text="You can win with one move. Find it!",
        success="Out, and the game is yours!",
        retry="Not that one. Which token can reach the exit?",
        hint=f"Count the steps from your {move.shows} to the exit.",
    )
    round_, seat = played.before.round, played.token.seat
    return Finding(seat, played.number, Kind.BETTER_MOVE, f"Round {round_}: {text}", challenge)


def _dodge(catch: Catch, safer: Safer, tiles: int) -> Challenge:
    played = catch.culprit
    shows = played.token.shows
    return _challenge(
        played,
        safer.move,
        Goal.TAKE_LEAST_RISK,
        text=f"Move your {shows} so that your moved tokens are in as little danger as can be.",
        success=f"Safer! In the game, {_share(played.risks[catch.victim.at], tiles)} caught you.",
        retry=f"Your {shows} has a safer move than that. Where would the monster look?",
        hint=f"Your {shows} would be safest {_where(safer, played)}.",
    )


def _challenge(played: Played, move: TokenMove, goal: Goal, **words: Any) -> Challenge:
    return Challenge(
        id=f"fearsome-move-{played.number}",
        title=f"Round {played.before.round}",
        start=_from_the_movers_seat(played),
        solution=(str(move),),
        goal=goal,
        coach=COACH,
        # The forecast would be the answer.
        options={"forecast": False},
        **words,
    )


def _from_the_movers_seat(played: Played) -> dict[str, Any]:
    """The position before the move, with the table turned so that the mover is the learner."""
    data = fearsome.dump(State(played.before))

    def turned(seat: int) -> int:
        return (seat - played.token.seat + LEARNER) % played.before.setting.players

    return data | {
        "first": turned(data["first"]),
        "turn": LEARNER,
        "tokens": [token | {"seat": turned(token["seat"])} for token in data["tokens"]],
        "escapes": list(map(turned, data["escapes"])),
    }
