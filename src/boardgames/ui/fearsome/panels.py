"""The widgets beside the dungeon: the tiles, the standings and the queue at the entrance."""

from collections import Counter

from rich.cells import cell_len
from textual.geometry import Size

from boardgames.games.fearsome.view import Floor, Token, board, box
from boardgames.games.fearsome.wording import TILE_NAMES
from boardgames.text import shortened
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.palette import BLACK, ORANGE, WHITE, readable
from boardgames.ui.fearsome import pieces, portrait
from boardgames.ui.fearsome.scene import Scene
from boardgames.ui.widgets.board import Board

_ROOMY = 30
_FAINT, _PORCH = 247, 238


class Panel(Board[Scene]):
    """Remembers where it last drew each thing that can be clicked."""

    _spots: dict[tuple[int, int], object]

    def paint(self, canvas: Canvas, value: Scene) -> None:
        self._spots = {}
        self.paint_panel(canvas, value)

    def paint_panel(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError

    def mark(self, place: object, left: int, right: int, y: int) -> None:
        self._spots |= {(x, y): place for x in range(left, right)}

    def place_at(self, x: int, y: int) -> object:
        return getattr(self, "_spots", {}).get((x, y))


class Tiles(Panel):
    """The round, and the monster's tiles; or the floor tiles still to lay, which are its places."""

    def paint_panel(self, canvas: Canvas, scene: Scene) -> None:
        floor, position = scene.floor, scene.floor.position
        if floor.building:
            self._paint_floor_tiles(canvas, scene)
            return
        x, y = 0, 1
        end = canvas.text(0, 0, f"Round {position.round}/{box.LAST_ROUND}")
        if canvas.width >= _ROOMY:
            stakes = "the caught start again" if position.stage == 1 else "catches are now final"
            canvas.text(end + 1, 0, stakes, readable(_FAINT, canvas.paper))
        if canvas.height > portrait.HEIGHT:
            portrait.paint_portrait(canvas, 0, 1, scene.cast.monster)
            x, y = portrait.WIDTH + 1, 2
        name = shortened(scene.cast.monster.title, canvas.width - x - 6)
        is_roomy = not x and canvas.width >= _ROOMY and cell_len(name) < _ROOMY // 2
        draws = "draws one of" if is_roomy and len(scene.floor.tiles) > 1 else "draws"
        verb = "drew" if scene.drawn else draws
        ink = readable(portrait.COLOURS[scene.cast.monster.colour][0], canvas.paper)
        canvas.text(x, y, f"{name} {verb}", ink)
        if x and not scene.drawn:
            canvas.text(x, y := y + 1, "one of these:", readable(_FAINT, canvas.paper))
        self._paint_monster_tiles(canvas, scene, x, y + 1)

    def _paint_monster_tiles(self, canvas: Canvas, scene: Scene, left: int, y: int) -> None:
        """A tile that would catch the token in hand is orange, and reversed without colours."""
        x, tiles = left, (scene.drawn,) if scene.drawn else scene.floor.tiles
        hit_tiles = sum("hit" in tile for tile in tiles)
        for tile in tiles:
            label = tile if canvas.width < _ROOMY else f" {tile} "
            if hit_tiles > 2 and canvas.width < _ROOMY and "hit" in tile:
                label = tile[0] + "hit"[: 1 + 2 * (tile == "1 hit")]
            if x + len(label) > canvas.width:
                x, y = left, y + 1
            paper = ORANGE if tile in scene.biting else WHITE if scene.drawn else 239
            x = canvas.text(x, y, label, paper=paper) + 1

    def _paint_floor_tiles(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(0, 0, "Tiles to lay")
        counts = Counter(scene.floor.position.setting.unplaced)
        counts[scene.tile_in_hand] += scene.fits
        for y, tile in enumerate(filter(counts.get, TILE_NAMES), 1):
            name = TILE_NAMES[tile]
            if canvas.width < _ROOMY:
                name = name.removesuffix(" stone").replace("teleporter", "teleport")
            paper = WHITE if tile == scene.tile_in_hand else None
            self.mark(tile, 0, canvas.text(0, y, f"{counts[tile]} {name}", paper=paper), y)


class Standings(Panel):
    """Each player's tokens, which are its places, and how many they have got out."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        seats = len(self.value.cast.names) if self.value else 0
        return 2 * seats if seats <= 4 else seats + 1

    def paint_panel(self, canvas: Canvas, scene: Scene) -> None:
        cast, floor = scene.cast, scene.floor
        is_tall, is_roomy = len(cast.names) <= 4, canvas.width >= _ROOMY
        if not is_tall:
            heading = "steps        escaped" if is_roomy else "steps out"
            canvas.text(canvas.width - len(heading), 0, heading, readable(_FAINT, canvas.paper))
        for seat, (bright, _) in enumerate(cast.shades):
            y = 2 * seat if is_tall else seat + 1
            score = f"{floor.position.escapes.count(seat)}/{floor.escapes_needed}"
            score = f"{'escaped' if is_roomy else 'out'} {score}" if is_tall else score
            room = (
                canvas.width - len(score) - 1
                if is_tall
                else canvas.width - (21 if is_roomy else 10)
            )
            name = cast.names[seat]
            if shortened(name, room) != name:
                name = shortened(name, room) if room > 8 else cast.labels[seat]
            if seat == floor.position.turn:
                canvas.text(0, y, name, BLACK, bright)
            else:
                canvas.text(0, y, name, readable(bright, canvas.paper))
            has_escapes = seat in floor.position.escapes
            canvas.text(canvas.width - len(score), y, score, paper=153 if has_escapes else None)
            self._paint_tokens(canvas, scene, seat, 0 if is_tall else room + 1, y + is_tall)

    def _paint_tokens(self, canvas: Canvas, scene: Scene, seat: int, x: int, y: int) -> None:
        is_tall, is_roomy = len(scene.cast.names) <= 4, canvas.width >= _ROOMY
        faint, hand = readable(_FAINT, canvas.paper), scene.hand
        for token in scene.floor.tokens_of(seat):
            start, face = x, f" {token.shows} " if is_tall and is_roomy else str(token.shows)
            if token.moved:
                x = canvas.text(x, y, face, faint)
                x = canvas.text(x, y, "z" if is_tall or is_roomy else "", faint)
                x += is_roomy
            else:
                paper = WHITE if token == hand else scene.cast.shades[seat].bright
                x = canvas.text(x, y, face, BLACK, paper)
                x = canvas.text(x, y, f"→{token.other_face}" if is_roomy else "", faint)
            x = max(x + 1, start + 3 * is_tall)
            self.mark(token, start, x, y)


class Queue(Panel):
    """The tokens that wait outside, those of the seat to move first. They are its places."""

    def paint_panel(self, canvas: Canvas, scene: Scene) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, _PORCH)
        waiting = _waiting(scene.floor)
        width = 5 if canvas.width >= _ROOMY else 4
        shown = waiting[: canvas.width // (width + (width > 4))]
        end = canvas.text(0, 0, "START", BLACK, WHITE)
        if more := len(waiting) - len(shown):
            canvas.text(end + 1, 0, f"+{more} more"[: canvas.width - end - 1].removesuffix(" mor"))
        for index, token in enumerate(shown):
            x = index * (width + (width > 4))
            square = pieces.Square(canvas, x, 1, width, 2)
            pieces.token(square, token, scene.cast, held=token == scene.hand)
            for y in (1, 2):
                self.mark(token, x, x + width, y)


def _waiting(floor: Floor) -> list[Token]:
    position, seats = floor.position, floor.position.setting.players
    first = position.turn if isinstance(position.turn, int) else 0
    outside = (token for token in position.tokens if token.at == board.OUTSIDE)
    return sorted(outside, key=lambda each: (each.moved, (each.seat - first) % seats, -each.shows))
