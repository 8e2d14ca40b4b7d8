"""What can be chosen before a game of Floaty Fight!"""

from boardgames.core.floaty.pool import SIZES
from boardgames.core.floaty.rules import MOST_SECOND_CHANCES
from boardgames.games.options import Option, PerSeatOption, first_seat
from boardgames.games.protocol import Handicap
from boardgames.games.setup import Setup
from boardgames.words import gettext

_MORE_CHANCES = 3
_MOST_HEARTS_DRAWN = 10

SECOND_CHANCES: PerSeatOption[int] = PerSeatOption(
    "second_chances",
    gettext("Second chances"),
    gettext("A miss spends a heart for another call, once a turn. Six suits a young child."),
    default=(0, 0),
    choices={0: gettext("No second chances")}
    | {
        n: "♥" * n if n <= _MOST_HEARTS_DRAWN else f"{n} ♥"
        for n in range(1, MOST_SECOND_CHANCES + 1)
    },
    flag="--second-chances",
    saved_at_default=False,
    few=(0, 3, 6, 10),
    for_little_child=6,
)
SHADING: PerSeatOption[bool] = PerSeatOption(
    "shading",
    gettext("Shade empty water"),
    gettext("Squares that must be empty turn dark, so that no call is wasted on them."),
    default=(False, False),
    for_engine=False,
    saved_at_default=False,
    for_little_child=True,
)
SIDE_BY_SIDE = Option(
    "side_by_side",
    gettext("Seating"),
    gettext("Pass the laptop to see your own pool. Side by side, nobody has to look away."),
    default=False,
    choices={False: gettext("Pass the laptop"), True: gettext("Side by side")},
    flag="--side-by-side",
    for_engine=False,
    needs_company=True,
    for_little_child=True,
)
SIZE = Option(
    "size",
    gettext("Size of the pool"),
    gettext("A bigger pool makes a longer game."),
    default=SIZES[0],
    choices={size: gettext("{size} by {size}", size=size) for size in SIZES},
    flag="--size",
)
OPTIONS = (
    first_seat(
        gettext("Who last floated on a floaty?"),
        gettext("They call first. If in doubt, the younger."),
        little_child_starts=True,
    ),
    SECOND_CHANCES,
    SHADING,
    SIDE_BY_SIDE,
    SIZE,
    Option(
        "corners_may_touch",
        gettext("Corners may touch"),
        gettext("Floaties may lie corner to corner."),
        default=False,
        flag="--corners-may-touch",
    ),
)


def is_shared(setup: Setup) -> bool:
    """Whether two people look at the screen together."""
    return SIDE_BY_SIDE.of(setup) and len(setup.humans) > 1


def more_chances(setup: Setup, seat: int) -> Handicap | None:
    chances = SECOND_CHANCES.of(setup)
    more = min(chances[seat] + _MORE_CHANCES, MOST_SECOND_CHANCES)
    if more == chances[seat]:
        return None
    options = {SECOND_CHANCES.key: (*chances[:seat], more, *chances[seat + 1 :])}
    question = gettext("Shall {name} get more second chances?", name=setup.names[seat])
    return Handicap(question, gettext("Yes: {hearts}", hearts="♥" * more), options)
