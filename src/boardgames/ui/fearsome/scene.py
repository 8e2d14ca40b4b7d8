"""A position on the screen, with whatever is lit up on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from boardgames.core.common import squares_in
from boardgames.core.fearsome import stones
from boardgames.core.fearsome.board import BIT, ESCAPED, FLOOR, NAMES, NEXT, OUTSIDE
from boardgames.core.fearsome.events import Deed, Walked
from boardgames.core.fearsome.model import Position, Token
from boardgames.session.looks import Looks
from boardgames.session.steering import Steering
from boardgames.ui.drawing.canvas import Canvas, Pen
from boardgames.ui.drawing.palette import BLACK, GREEN, RED, WHITE, YELLOW
from boardgames.ui.fearsome.dungeon import Layout, door_cell, paint_dungeon
from boardgames.ui.fearsome.pieces import Spot

_SLIME, _OMEN = 0x86D06A, 0xB45CFF


@dataclass(frozen=True, slots=True)
class Cast:
    """How the players and the monster look. A lesson has no lost tokens and no starter."""

    names: Sequence[str]
    letters: Sequence[str]
    colours: Sequence[int]
    monster: Looks
    whole_game: bool


@dataclass(slots=True)
class Scene:
    """Sets of squares are masks. `reach` gives each place's risk, or None with no forecast."""

    position: Position
    footprints: int = 0
    sight: int = 0
    trail: int = 0
    alarm: int = 0
    stars: int = 0
    omen: int = 0
    stops: Mapping[int, str] = field(default_factory=dict)
    endangered: int = 0
    reach: Mapping[int, int | None] = field(default_factory=dict)
    in_hand: Token | None = None
    cursor: int | None = None
    flashing: str = ""
    chomp: bool = False


def trail_of(deed: Deed) -> int:
    """The squares that a token passed, if the deed is a token's walk."""
    return sum({BIT[place] for place in deed.trail}) & FLOOR if isinstance(deed, Walked) else 0


def steering_scene(steering: Steering) -> Scene:
    position, token = steering.preview()
    return Scene(position, trail=trail_of(steering.walked), in_hand=token, cursor=token.at)


def paint_scene(canvas: Canvas, layout: Layout, scene: Scene, cast: Cast) -> None:
    position = scene.position

    def spot(square: int) -> Spot:
        return Spot(canvas, layout.squares, square)

    paint_dungeon(canvas, layout, tuple(scene.flashing))
    for square in squares_in(position.setting.pools):
        spot(square).pool()
    for tile in position.setting.teleporters:
        spot(tile.at).teleporter(tile)
    covered = position.stones | position.crowd() | BIT[position.monster] | ~position.setting.ground
    ahead = BIT[NEXT[position.facing][position.monster]]
    # A sign would cut into the monster's arrow, which reaches into the square ahead of it.
    signless = covered | position.setting.pools | ahead * layout.squares.pictures(canvas)
    for squares, colour, amount, sign in (
        (scene.footprints, _SLIME, 0.13, '"'),
        (scene.omen, _OMEN, 0.4, "∙"),
        (scene.sight, YELLOW, 0.4, ":"),
        (scene.trail, WHITE, 0.3, "o"),
    ):
        for square in squares_in(squares):
            spot(square).tint(colour, amount)
            if not BIT[square] & signless:
                spot(square).label(sign, Pen(colour, bold=True))
    for square, kind in stones.by_square(position.stones).items():
        spot(square).stone(kind)
    _paint_reach(canvas, layout, scene, cast, covered)
    for square, text in scene.stops.items():
        if not BIT[square] & covered:
            spot(square).label(text, Pen(WHITE, bold=True))
    for square in squares_in(scene.stars):
        spot(square).tint(YELLOW, 0.45)
        if not BIT[square] & covered:
            spot(square).label(" ✦ ", Pen(BLACK, YELLOW, bold=True, stands_out=True))
    for token in sorted(position.tokens, key=lambda token: token == scene.in_hand):
        if token.at in NAMES:
            spot(token.at).token(token, cast.letters[token.seat], cast.colours[token.seat])
    for square in squares_in(scene.alarm):
        spot(square).tint(RED, 0.65)
        spot(square).label("!!!", Pen(WHITE, RED, bold=True, stands_out=True))
    spot(position.monster).monster(cast.monster, position.facing, crowded=bool(ahead & covered))
    if scene.chomp:
        x, y, wide, _ = spot(position.monster).box
        shout = Pen(WHITE, RED, bold=True, stands_out=True)
        canvas.write(max(0, x + wide // 2 - 4), y // 2 - 1, " CHOMP! ", shout)
    for square in squares_in(scene.endangered):
        spot(square).corner("!", Pen(WHITE, RED, bold=True))
    if (held := scene.in_hand) and held.at in (OUTSIDE, ESCAPED):
        pen = Pen(BLACK, cast.colours[held.seat], bold=True, stands_out=True)
        canvas.write(*door_cell(layout, held.at), f"{cast.letters[held.seat]}{held.shows} ", pen)
    if scene.cursor is not None and scene.cursor in NAMES:
        spot(scene.cursor).cursor()


def _paint_reach(canvas: Canvas, layout: Layout, scene: Scene, cast: Cast, covered: int) -> None:
    if scene.in_hand is None:
        return
    for place, risk in scene.reach.items():
        if place == ESCAPED:
            canvas.write(*door_cell(layout, place), "◂◂◂", Pen(BLACK, WHITE, True, stands_out=True))
        if place not in NAMES:
            continue
        spot = Spot(canvas, layout.squares, place)
        colour = cast.colours[scene.in_hand.seat] if risk is None else RED if risk else GREEN
        spot.tint(colour, 0.3 + 0.05 * (risk or 0))
        mark, pen = "∙" if risk is None else str(risk), Pen(WHITE, bold=True)
        if BIT[place] & (covered | scene.position.setting.pools):
            spot.corner(mark, pen._replace(ink=BLACK, paper=colour))
        elif risk is not None or not BIT[place] & scene.trail:
            spot.label(mark, pen)
