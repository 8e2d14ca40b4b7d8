"""What is said in Floaty Fight!"""

import re
from collections import Counter
from collections.abc import Sequence

from boardgames.core.common import IllegalMove
from boardgames.core.floaty import View
from boardgames.core.floaty.bot.hints import Advice
from boardgames.core.floaty.model import Event, Hidden
from boardgames.core.floaty.pool import COLOURS, square_name
from boardgames.wording import counted, listed, owned, sentence

CHARACTERS = {1: "ring", 2: "duck", 3: "crocodile"}
_SQUARE_NAME = re.compile(rf"(?:{'|'.join(COLOURS)}) \d")


def event(happened: Event, names: Sequence[str]) -> str:
    caller, owner = names[happened.seat], names[1 - happened.seat]
    if isinstance(happened, Hidden):
        return sentence(f"{owned(caller)} floaties are hidden.")
    square = square_name(happened.square)
    if happened.found:
        found = CHARACTERS[happened.found.bit_count()]
        return f"Pop! {caller} hit {square} and found {owned(owner)} {found}!"
    if happened.hit:
        return f"Hit! {caller} struck a floaty on {square}."
    return f"Splash! {caller} missed: {square} is only water."


def last_turn(view: View, caller: int, names: Sequence[str]) -> str:
    """Every call of a seat's latest turn, grouped so that the longest turn fits two lines."""
    calls = view.last_turn(caller)
    hits = [square_name(call.square) for call in calls if call.hit]
    found = [call.found.bit_count() for call in calls if call.found]
    deeds = [f"hit {', '.join(hits)}"] if hits else []
    deeds += [f"found {fleet(found)}"] if found else []
    deeds += [f"missed at {square_name(call.square)}" for call in calls if not call.hit]
    return f"{names[caller]} {listed(deeds)}." if deeds else ""


def fleet(lengths: Sequence[int]) -> str:
    counts = sorted(Counter(lengths).items())
    return listed([counted(count, CHARACTERS[length]) for length, count in counts] or ["none"])


def ending(view: View, names: Sequence[str]) -> str:
    if view.result is None:
        return ""
    winner = view.result.winner
    found = len(view.found(1 - winner))
    praise = (
        "Your floaties hid for as long as they could.",
        "You found one, and next time it will be more.",
        "You found two of them: good searching!",
        "You found three of them: good searching!",
        "You found four: that was so close!",
    )[found]
    return (
        f"{names[winner]} wins, with all five floaties found! "
        f"Well played, {names[1 - winner]}. {praise}"
    )


def hint(advice: Advice) -> str:
    chance = advice.chances[advice.square]
    odds = "is sure to hit" if chance == 1 else f"has a {chance:.0%} chance"
    reason = "it goes on from your hit" if advice.follows_hit else "no square is likelier"
    return f"Try {square_name(advice.square)}: {reason}, and it {odds}."


def layout_fault(error: ValueError) -> str:
    """Why a layout was refused, without giving away any square of it."""
    if not isinstance(error, IllegalMove):
        return "Give each floaty's two ends, in a straight line, with commas between floaties."
    reason = str(error)
    if _SQUARE_NAME.search(reason):
        return _SQUARE_NAME.sub("A floaty", reason.partition(":")[0]) + "."
    return reason
