"""What the pools and the column beside them show, as a pure function of an entry."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.entry import Entry
from boardgames.games.floaty import wording
from boardgames.games.floaty.calling import Calling, Marks, marks_of
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import is_shared
from boardgames.games.floaty.view import CallMarks, FloatyView, Pool, parse_square
from boardgames.games.situation import Situation
from boardgames.text import shortened
from boardgames.ui.art.faces import Mood, Who, cast_of
from boardgames.ui.art.palette import GREY, Shades
from boardgames.ui.art.stretched import ICONS
from boardgames.ui.floaty.effects import Effect
from boardgames.ui.floaty.pool import Hearts, PoolScene
from boardgames.ui.widgets.buttons import GO_GREEN, TOOL_BLUE, ButtonFace
from boardgames.words import gettext

_HINT = ButtonFace(ICONS["bulb"], "", TOOL_BLUE, "exclamation_mark")
_PENCIL = ButtonFace(ICONS["pencil"], gettext("Space Pencil"), TOOL_BLUE, "space")
_HIDING_TOOLS = (
    ButtonFace(ICONS["rotate"], gettext("R Rotate"), TOOL_BLUE, "r"),
    ButtonFace(ICONS["die"], gettext("S Shuffle"), TOOL_BLUE, "s"),
)


class Overlay(NamedTuple):
    """One frame of an animation: an `effect`, or so many of the rival's calls still `untold`."""

    effect: Effect | None = None
    untold: int = 0


class Stock(NamedTuple):
    """The shelf. Floaties of these `lengths` are on it, and the others are shown as shadows."""

    lengths: tuple[int, ...]
    colour: Shades
    caption: str


class PoolsScene(NamedTuple):
    """Everything on the play screen but its status line.

    `who` is the player on the card, and `corner` the buttons beside it. Where there is no `small`
    pool, its place holds the `note`, the `tools` and the `onward` button.
    """

    who: Who
    big: PoolScene
    stock: Stock
    small: PoolScene | None = None
    big_is_right: bool = True
    goes_again: bool = False
    passes_to: Who | None = None
    corner: tuple[ButtonFace, ...] = ()
    tools: tuple[ButtonFace, ...] = ()
    onward: ButtonFace | None = None
    clicks_made: int | None = None
    note: str = ""
    effect: Effect | None = None


def pool_of(view: FloatyView, owner: int, cast: Sequence[Who]) -> PoolScene:
    title = wording.pool_title(shortened(cast[owner].name, 16))
    return PoolScene(view.pool(owner), cast[owner].colour, title, GREY)


def is_peek(situation: Situation[FloatyView]) -> bool:
    is_alone = situation.viewer is not None and not situation.view.known.hiding
    return is_alone and is_shared(situation.setup)


def _actor(situation: Situation[FloatyView]) -> int:
    """Whose doings are shown."""
    view = situation.view
    if situation.finding:
        return situation.finding.seat
    if situation.looks_back and view.events:
        return view.events[-1].seat
    return view.known.first if view.known.turn is None else view.known.turn


def searcher(situation: Situation[FloatyView]) -> int:
    """Whose calls the big pool shows. Against a computer it always shows the person's."""
    people = situation.setup.humans
    return people[0] if len(people) == 1 and situation.step is None else _actor(situation)


def big_is_right(situation: Situation[FloatyView]) -> bool:
    """On a shared screen each pool keeps its side. Otherwise the viewer's own is on the left."""
    keeps_its_side = is_shared(situation.setup) or situation.step is not None
    return situation.view.known.hiding or not (keeps_its_side and searcher(situation))


def scene(entry: Entry[FloatyView], overlay: Overlay) -> PoolsScene:
    situation, cast = entry.situation, cast_of(entry.situation.setup)
    if isinstance(entry, Hiding):
        return _hiding(entry, cast)
    shown = _calling(situation, cast, marks_of(entry), overlay.untold)
    shown = shown._replace(effect=overlay.effect)
    if is_peek(situation) and shown.small:
        own = shown.small._replace(banner=shown.big.banner, is_pale=False)
        other = shown.big._replace(is_pale=True)
        return shown._replace(big=own, small=other)
    if situation.finding and isinstance(reviewed := situation.finding.marks, CallMarks):
        return shown._replace(big=_with_review(shown.big, reviewed))
    return _with_call(shown, entry) if isinstance(entry, Calling) else shown


def _with_review(big: PoolScene, marks: CallMarks) -> PoolScene:
    """Only what the caller could see, so that the reasons can be followed."""
    tags = {marks.played: gettext("Played")} | (
        {} if marks.better is None else {marks.better: gettext("Better")}
    )
    return big._replace(
        pool=big.pool._replace(layout=()),
        stars=frozenset(tags) - {marks.played},
        title=marks.caption or (gettext("Dark water must be empty") if marks.empty else big.title),
        empty=marks.empty - marks.room,
        free=marks.room,
        flagged=marks.cause,
        tags=tags,
    )


def _hiding(entry: Hiding, cast: Sequence[Who]) -> PoolsScene:
    view = entry.situation.view
    who, big = cast[view.seat_to_move], pool_of(view, view.seat_to_move, cast)
    pool = Pool(big.pool.size, entry.placed)
    big = big._replace(pool=pool, banner=who.colour.bright, cursor=entry.target)
    heading = gettext("Still to hide") if entry.waiting or entry.held else gettext("All hidden")
    shown = PoolsScene(who, big, Stock(entry.waiting, who.colour, heading), tools=_HIDING_TOOLS)
    if not entry.held:
        return shown._replace(onward=ButtonFace(ICONS["tick"], gettext("Done"), GO_GREEN, "enter"))
    free = view.water.free_squares(entry.placed)
    return shown._replace(big=big._replace(free=free, held=entry.held, held_fits=not entry.fault))


def _calling(
    situation: Situation[FloatyView], cast: Sequence[Who], marks: Marks, untold: int
) -> PoolsScene:
    view, challenge, known = situation.view, situation.challenge, situation.view.known
    caller, actor, answer = searcher(situation), _actor(situation), situation.view.answer
    who, owner = cast[actor], 1 - caller
    is_own_turn = known.turn == caller and answer is not None and answer.caller == caller
    is_passing = situation.looks_back and known.turn == 1 - actor and not challenge
    is_calling = is_own_turn or (is_passing and actor == caller)
    are_resting = is_calling and any(each.spared for each in view.last_turn(caller))
    big = pool_of(view, owner, cast)._replace(
        banner=cast[caller].colour.bright if actor == caller else GREY,
        hearts=Hearts(known.chances_left[caller], known.second_chances[caller], are_resting),
        empty=marks.shaded.get(caller, frozenset()),
        pencil=marks.pencil,
        stars=frozenset(map(parse_square, challenge.marks if challenge else ())),
    )
    small = pool_of(view, caller, cast)._replace(is_pale=True)
    small = small._replace(banner=GREY if actor == caller else who.colour.bright)
    if answer and answer.caller == caller:
        big = big._replace(latest=answer.square)
    elif answer:
        told = small.pool.answers[: len(small.pool.answers) - untold]
        latest = told[-1].square if untold < len(view.last_turn(owner)) else None
        small = small._replace(pool=small.pool._replace(answers=told), latest=latest)
    if who.is_computer and not situation.looks_back:
        who = who._replace(mood=Mood.THINKING)
    elif answer and answer.caller == actor:
        who = who._replace(mood=Mood.GLAD if answer.hit else Mood.SORRY)
    if situation.viewer in marks.covered and not is_peek(situation):
        small = small._replace(pool=small.pool._replace(layout=()))
    found = tuple(floaty.length for floaty in big.pool.found)
    if cast[owner].is_computer and situation.setup.tally.of("exposed", owner):
        name = shortened(cast[owner].name, 16)
        big = big._replace(title=gettext("{name}'s pool (no longer secret)", name=name))
    return PoolsScene(
        who,
        big,
        Stock(found, cast[owner].colour, gettext("Found {count} of 5", count=len(found))),
        small=None if challenge else small,
        big_is_right=big_is_right(situation),
        goes_again=is_own_turn and situation.step is None,
        passes_to=cast[1 - actor] if is_passing and situation.step is None else None,
    )


def _with_call(shown: PoolsScene, entry: Calling) -> PoolsScene:
    situation, challenge = entry.situation, entry.situation.challenge
    big = shown.big._replace(cursor=entry.target, is_selected=entry.is_selected)
    if hint := entry.hint:
        chances = hint.chances if entry.shows_chances or situation.step is not None else {}
        big = big._replace(stars=frozenset([hint.square]), empty=entry.empty, chances=chances)
    may_hint = situation.setup.players[situation.view.seat_to_move].hints
    is_puzzle = situation.is_graded_puzzle
    return shown._replace(
        big=big,
        corner=(_HINT,) * may_hint,
        tools=(_PENCIL,) * is_puzzle,
        clicks_made=int(entry.is_selected) if challenge and not is_puzzle else None,
    )
