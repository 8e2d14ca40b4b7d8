"""What is said in Floaty Fight! All of it is plain ASCII, but for the players' names."""

from collections import Counter
from collections.abc import Sequence

from boardgames.games.floaty.view import Answer, View, square_name
from boardgames.games.wording import counted, listed, owned, sentence

CHARACTERS = {1: "ring", 2: "duck", 3: "crocodile"}


def last_move(view: View, names: Sequence[str]) -> str:
    if view.answer:
        return answer(view.answer, names)
    hidden = (sentence(f"{owned(names[each.seat])} floaties are hidden.") for each in view.events)
    return next(hidden, "")


def answer(given: Answer, names: Sequence[str]) -> str:
    caller, owner = names[given.caller], names[1 - given.caller]
    square = square_name(given.square)
    if given.found:
        found = CHARACTERS[given.found.length]
        return f"Pop! {caller} hit {square} and found {owned(owner)} {found}!"
    if given.hit:
        return f"Hit! {caller} struck a floaty on {square}."
    if given.spared:
        return f"Splash! {caller} missed {square}, and spends a second chance."
    return f"Splash! {caller} missed: {square} is only water."


def last_turn(view: View, caller: int, names: Sequence[str]) -> str:
    """Every call of a seat's latest turn, grouped so that the longest turn fits two lines."""
    calls = view.last_turn(caller)
    hits = [square_name(call.square) for call in calls if call.hit]
    found = [call.found.length for call in calls if call.found]
    misses = [square_name(call.square) for call in calls if not call.hit]
    deeds = [f"hit {', '.join(hits)}"] if hits else []
    deeds += [f"found {fleet(found)}"] if found else []
    deeds += [f"missed at {', '.join(misses)}"] if misses else []
    return f"{names[caller]} {listed(deeds)}." if deeds else ""


def fleet(lengths: Sequence[int]) -> str:
    counts = sorted(Counter(lengths).items())
    return listed([counted(count, CHARACTERS[length]) for length, count in counts] or ["none"])


def kind_word(view: View, loser: int, names: Sequence[str]) -> str:
    praise = (
        "Your floaties hid for as long as they could.",
        "You found one, and next time it will be more.",
        "You found two of them: good searching!",
        "You found three of them: good searching!",
        "You found four: that was so close!",
    )[len(view.known.found(loser))]
    return f"Well played, {names[loser]}. {praise}"


def ending(view: View, names: Sequence[str]) -> str:
    if (result := view.known.result) is None:
        return ""
    winner = result.winner
    return (
        f"{names[winner]} wins, with all five floaties found! {kind_word(view, 1 - winner, names)}"
    )
