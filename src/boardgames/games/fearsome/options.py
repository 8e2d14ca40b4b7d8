"""What can be chosen before a game of Fearsome Floors."""

from boardgames.games.fearsome.monster import MonsterDesign, MonsterOption
from boardgames.games.options import FORECAST, Option, first_seat

MONSTER = MonsterOption(
    "monster",
    "Monster",
    "Build your own from the kit. It changes no rule.",
    default=MonsterDesign(),
    for_engine=False,
    cosmetic=True,
)
# Switched in mid-game, and saved so that a resumed game looks as it did.
FORECAST_ON = Option("forecast_on", "", "", False, for_engine=False, saved_at_default=False)
FLOOR_KIND = Option(
    "experienced",
    "Floor",
    "Build the floor yourselves, with crystals, turning stones and teleporters.",
    default=False,
    choices={False: "Basic floor", True: "Build it ourselves"},
    flag="--experienced",
)
OPTIONS = (
    first_seat("Who starts", "After each round the next seat starts."),
    FLOOR_KIND,
    Option(
        "three_hits",
        "Three hits",
        "Swap the monster's 5 for a 3 hits tile.",
        default=False,
        flag="--three-hits",
    ),
    Option(
        "deadly_stones",
        "Deadly stones",
        "A stone that the monster pushes crushes a token. The printed rules differ: there, as with "
        "this off, the token is shoved along.",
        default=True,
        flag="--no-deadly-stones",
    ),
    Option(
        FORECAST,
        "Show danger",
        "Mark dangerous squares, and forecast the monster's move. Off, you work it out.",
        default=True,
        for_engine=False,
    ),
    FORECAST_ON,
    MONSTER,
)
