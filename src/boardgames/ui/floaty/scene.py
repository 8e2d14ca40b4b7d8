"""What the pools and all that stands beside them show, as a pure function of an entry."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardgames.games.entry import Entry
from boardgames.games.floaty.calling import Calling, Marks, marks_of
from boardgames.games.floaty.hiding import Hiding
from boardgames.games.floaty.options import OPTIONS, is_shared
from boardgames.games.floaty.view import CallMarks, FloatyView, Pool, parse_square
from boardgames.games.options import little_children
from boardgames.games.situation import Situation
from boardgames.text import shortened
from boardgames.ui.art.faces import Mood, Who, cast_of
from boardgames.ui.floaty.effects import Effect
from boardgames.ui.floaty.panels import Card, Hearts, Stock
from boardgames.ui.floaty.pool import PoolScene
from boardgames.ui.widgets.buttons import GO_GREEN, SLATE, ButtonFace
from boardgames.words import gettext

# Each icon is a name in the `pool-extras` sheet, less its size.
_PENCIL = ButtonFace("pencil", gettext("Space Pencil"), SLATE, "space")
_ROTATE = ButtonFace("rotate", gettext("Rotate"), SLATE, "r")
_SHUFFLE = ButtonFace("shuffle", gettext("Shuffle"), SLATE, "s")


class Overlay(NamedTuple):
    """One frame of an animation: an `effect`, or so many of the rival's calls still `untold`."""

    effect: Effect | None = None
    untold: int = 0


class News(Enum):
    """What a miss did to a caller who has hearts."""

    RESCUE = auto()
    SECOND_MISS = auto()


class PoolsScene(NamedTuple):
    """Everything on the play screen but its status line.

    `cards` are by seat. The `actor` is on the card that is shown, and the `seeker` has the shelf.
    Where there is no `small` pool, its place holds the `note` and the `buttons`.
    """

    cards: tuple[Card, ...]
    actor: int
    seeker: int
    big: PoolScene
    small: PoolScene | None = None
    big_is_right: bool = True
    is_shared: bool = False
    is_lesson: bool = False
    may_hint: bool = False
    is_sound_on: bool = False
    buttons: tuple[ButtonFace, ...] = ()
    note: str = ""
    news: News | None = None
    effect: Effect | None = None

    @property
    def card(self) -> Card:
        return self.cards[self.actor]


def pool_of(view: FloatyView, owner: int, cast: Sequence[Who]) -> PoolScene:
    title = gettext("{name}'s pool", name=shortened(cast[owner].name, 16))
    return PoolScene(view.pool(owner), owner, cast[owner], title)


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


def _seeker(situation: Situation[FloatyView]) -> int:
    """Whose calls the big pool shows. Against a computer it always shows the person's."""
    people = situation.setup.humans
    return people[0] if len(people) == 1 and situation.step is None else _actor(situation)


def big_is_right(situation: Situation[FloatyView]) -> bool:
    """On a shared screen each player keeps their side. Otherwise the card is on the left."""
    keeps_its_side = is_shared(situation.setup) or situation.step is not None
    return situation.view.known.hiding or not (keeps_its_side and _seeker(situation))


def _stars(situation: Situation[FloatyView]) -> frozenset[int]:
    return frozenset(map(parse_square, situation.challenge.marks if situation.challenge else ()))


def _caption(situation: Situation[FloatyView], words: str) -> str:
    """Where a little child plays, the shelves have only pictures."""
    return "" if little_children(OPTIONS, situation.setup) else words


def scene(entry: Entry[FloatyView], overlay: Overlay) -> PoolsScene:
    situation, cast = entry.situation, cast_of(entry.situation.setup)
    if isinstance(entry, Hiding):
        return _hiding(entry, cast)
    shown = _calling(situation, cast, marks_of(entry), overlay)
    if is_peek(situation) and shown.small:
        own, other = shown.small._replace(is_resting=False), shown.big._replace(is_resting=True)
        return shown._replace(big=own, small=other, is_shared=False, news=None)
    if situation.finding and isinstance(reviewed := situation.finding.marks, CallMarks):
        return shown._replace(big=_with_review(shown.big, reviewed))
    return _with_call(shown, entry) if isinstance(entry, Calling) else shown


def _with_review(big: PoolScene, marks: CallMarks) -> PoolScene:
    """Only what the caller could see, so that the reasons can be followed."""
    better = {} if marks.better is None else {marks.better: gettext("Better")}
    return big._replace(
        pool=big.pool._replace(layout=()),
        hint=marks.better,
        title=marks.caption or (gettext("Dark water must be empty") if marks.empty else big.title),
        empty=marks.empty - marks.room,
        lit=marks.room,
        flagged=marks.cause,
        tags={marks.played: gettext("Played")} | better,
    )


def _hiding(entry: Hiding, cast: Sequence[Who]) -> PoolsScene:
    situation, view = entry.situation, entry.situation.view
    seat, touched = view.seat_to_move, entry.last_touched
    free = view.water.free_squares(entry.placed) if entry.held else view.water.squares
    big = pool_of(view, seat, cast)._replace(
        pool=Pool(view.known.size, entry.placed),
        cursor=entry.target,
        empty=frozenset(view.water.squares).difference(free),
        held=entry.held,
        landing=entry.landing,
        lit=frozenset(touched.squares if touched else ()),
        flagged=frozenset(at for floaty in entry.in_the_way for at in floaty.squares),
    )
    heading = gettext("Still to hide") if entry.waiting else gettext("All hidden")
    card = Card(cast[seat], Stock(entry.waiting, seat, _caption(situation, heading)))
    icon, label = ("onward", gettext("Put down")) if entry.held else ("tick", gettext("Done"))
    buttons = _ROTATE, _SHUFFLE, ButtonFace(icon, label, GO_GREEN, "enter")
    is_lesson = situation.challenge is not None
    return PoolsScene((card, card), seat, seat, big, is_lesson=is_lesson, buttons=buttons)


def _card(situation: Situation[FloatyView], cast: Sequence[Who], seat: int, flying: int) -> Card:
    """The last `flying` floaties that were found have not yet reached the shelf."""
    view, known, who = situation.view, situation.view.known, cast[seat]
    found = [floaty.length for floaty in view.pool(1 - seat).found]
    caption = _caption(situation, gettext("Found {count} of 5", count=len(found)))
    answer = view.answer if view.answer and view.answer.caller == seat else None
    is_live = situation.step is None and not situation.setup.is_given_up
    is_passing = answer and situation.looks_back and known.turn == 1 - seat
    is_calling = answer and (known.turn == seat or is_passing)
    are_resting = bool(is_calling) and any(each.spared for each in view.last_turn(seat))
    if who.is_computer and known.turn == seat and not situation.looks_back:
        who = who._replace(mood=Mood.THINKING)
    elif answer and is_calling:
        # A lesson's star may be a miss, and then the learner has done just as they were asked.
        is_sorry = is_passing and answer.square not in _stars(situation)
        who = who._replace(mood=Mood.SORRY if is_sorry else Mood.GLAD)
    return Card(
        who,
        Stock(tuple(found[: len(found) - flying]), 1 - seat, caption),
        Hearts(known.chances_left[seat], known.second_chances[seat], are_resting),
        goes_again=bool(answer) and known.turn == seat and is_live,
        passes_to=cast[1 - seat] if is_passing and is_live and not situation.challenge else None,
    )


def _news(card: Card, view: FloatyView) -> News | None:
    if card.who.is_computer or not view.answer:
        return None
    if card.goes_again and view.answer.spared:
        return News.RESCUE
    is_asleep = card.hearts.are_resting and card.hearts.left
    return News.SECOND_MISS if card.passes_to and is_asleep else None


def _calling(
    situation: Situation[FloatyView], cast: Sequence[Who], marks: Marks, overlay: Overlay
) -> PoolsScene:
    view, challenge, effect = situation.view, situation.challenge, overlay.effect
    seeker, actor = _seeker(situation), _actor(situation)
    owner, is_flying = 1 - seeker, bool(effect and effect.answer.found)
    cards = tuple(_card(situation, cast, seat, is_flying and seat == actor) for seat in (0, 1))
    big = pool_of(view, owner, cast)._replace(
        empty=marks.dark(situation, seeker),
        pencil=marks.pencil,
        stars=_stars(situation),
    )
    if cast[owner].is_computer and situation.setup.tally.of("exposed", owner):
        name = shortened(cast[owner].name, 16)
        big = big._replace(title=gettext("{name}'s pool (no longer secret)", name=name))
    small = pool_of(view, seeker, cast)._replace(is_resting=True)
    if view.answer and view.answer.caller == owner:
        told = small.pool.answers[: len(small.pool.answers) - overlay.untold]
        latest = told[-1].square if overlay.untold < len(view.last_turn(owner)) else None
        small = small._replace(pool=small.pool._replace(answers=told), latest=latest)
    elif view.answer and situation.step is not None:
        big = big._replace(latest=view.answer.square)
    is_over = view.known.turn is None or situation.setup.is_given_up
    if situation.viewer in marks.covered and not (is_peek(situation) or is_over):
        small = small._replace(pool=small.pool._replace(layout=()))
    return PoolsScene(
        cards,
        actor,
        seeker,
        big,
        small=None if challenge else small,
        big_is_right=big_is_right(situation),
        is_shared=is_shared(situation.setup) and situation.step is None and not challenge,
        is_lesson=challenge is not None,
        news=_news(cards[actor], view),
        effect=effect,
    )


def _with_call(shown: PoolsScene, entry: Calling) -> PoolsScene:
    situation = entry.situation
    big = shown.big._replace(cursor=entry.target, is_selected=entry.is_selected)
    if hint := entry.hint:
        chances = hint.chances if entry.shows_chances or situation.step is not None else {}
        big = big._replace(hint=hint.square, empty=entry.empty, chances=chances)
    may_hint = situation.setup.players[situation.view.seat_to_move].hints
    buttons = (_PENCIL,) * situation.is_graded_puzzle
    return shown._replace(big=big, may_hint=may_hint, buttons=buttons)
