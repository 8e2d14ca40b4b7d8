"""The picture at the end of a game of Fearsome Floors."""

from collections import Counter
from collections.abc import Sequence

from boardgames.games.fearsome.options import MONSTER
from boardgames.games.fearsome.view import FearsomeView
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import Who, skin
from boardgames.ui.art.palette import BLACK, WHITE, Shades, ink_on
from boardgames.ui.fearsome.figures import portrait
from boardgames.ui.widgets.stage import (
    PROPS,
    Results,
    Scale,
    Spot,
    Stage,
    paint_name,
    paint_player,
    prop_of,
    scatter_confetti,
)
from boardgames.words import gettext, listed, paragraph

_DAWN, _NIGHT = (18, 55, 97, 133, 175, 217), (16, 17, 17, 18, 18, 54)
_GRASS, _STONE, _STONE_TOP, _MONSTER = 28, 60, 103, Shades(76, 28)
_SUNS = {WHITE: 229, BLACK: 54}
_Results = Results[FearsomeView]


class EndingPicture(Stage[FearsomeView]):
    """A podium outside the castle. It is dawn if a player won, and otherwise still night."""

    SCENERY_WIDTH = 28

    def words(self, value: _Results, ending: str) -> str:
        """Everybody who lost is cheered by name. Only a win that was no plain race is explained."""
        names, needed = value.setup.names, value.view.escapes_needed
        out = Counter(value.view.position.escapes)
        losers = [seat for seat in value.setup.humans if seat != value.winner]
        close = [names[seat] for seat in losers if out[seat] == needed - 1]
        others = [names[seat] for seat in losers if out[seat] != needed - 1]
        said = [] if losers and needed in out.values() else [ending]
        if close:
            said.append(gettext("So close, {names}! You nearly won.", names=listed(close)))
        if others:
            said.append(gettext("You were very brave, {names}!", names=listed(others)))
        return paragraph(*said)

    def champion(self, value: _Results) -> Who | None:
        if value.winner is None and not value.setup.is_given_up:
            return Who(MONSTER.of(value.setup).title, _MONSTER)
        return super().champion(value)

    def paint_scenery(self, canvas: Canvas, value: _Results, spots: Sequence[Spot]) -> None:
        ground, size, middle = 2 * canvas.height - 2, Scale.of(canvas).winner, spots[0]
        sky = _NIGHT if value.winner is None else _DAWN
        for band, colour in enumerate(sky if canvas.graphics.pictures else ()):
            canvas.block(0, band * ground // len(sky), canvas.width, ground, colour)
        if value.winner is not None:
            scatter_confetti(canvas)
            # A pale face would be lost against the sun, so that gets a dark middle.
            sun = PROPS.sprite(f"sun-{size}", o=_SUNS[ink_on(skin(middle.who))])
            canvas.put_centred(middle.x, max(7, ground - sun.height) + 3, middle.width, sun)
        bush, gate = PROPS.sprite("bush"), PROPS.sprite(f"gate-{size}")
        canvas.put(canvas.width - bush.width, ground - bush.height, bush)
        monster, room = portrait(MONSTER.of(value.setup)), min(each.x for each in spots)
        # In a narrow window, a full table leaves no room for the castle.
        if room >= monster.width - 6:
            left = min(0, room - gate.width + 2)
            canvas.put(left, ground - gate.height, gate)
            if middle.seat is not None:
                canvas.put_centred(left, ground - monster.height, gate.width, monster)
        canvas.fill(0, canvas.height - 1, canvas.width, 1, _GRASS)

    def paint_spot(self, canvas: Canvas, value: _Results, spot: Spot) -> None:
        scale, ground = Scale.of(canvas), 2 * canvas.height - 2
        if spot.seat is None:
            monster, crown = portrait(MONSTER.of(value.setup)), PROPS.sprite("crown-16")
            canvas.put_centred(spot.x, ground - monster.height, spot.width, monster)
            canvas.put_centred(spot.x, ground - monster.height - 3, spot.width, crown)
            return
        # What the ribbon and the winner's head leave is shared by the legs and the podium.
        room = ground - 2 * scale.letters - scale.winner - 2 * (canvas.height > 20)
        legs = prop_of(spot.who, f"body-{spot.size}")
        has_legs = room >= scale.winner * 5 // 8 and canvas.graphics.pictures
        highest = max(1, room - has_legs * scale.winner * 3 // 8)
        behind = sum(place > value.places[spot.seat] for place in value.places)
        height = 1 + (highest - 1) * behind // (len(value.places) - 1)
        if spot.seat != value.winner:
            height = (2 * height + 1) // 3
        top = ground - height
        canvas.put_centred(spot.x, top - legs.height * has_legs, spot.width, legs)
        paint_player(canvas, spot, top - legs.height * has_legs)
        canvas.block(spot.x, top, spot.width, height, _STONE)
        canvas.block(spot.x, top, spot.width, 1, _STONE_TOP)
        if spot.seat == value.winner and height > (star := PROPS.sprite("star")).height:
            canvas.put_centred(spot.x, top + (height - star.height + 1) // 2, spot.width, star)
        paint_name(canvas, spot)
