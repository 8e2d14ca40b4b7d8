"""The monster building kit."""

from collections.abc import Callable
from functools import partial
from random import Random

from boardgames.session.looks import PARTS, Looks, random_looks
from boardgames.ui.drawing.canvas import Area, Canvas
from boardgames.ui.drawing.monsters import paint_portrait
from boardgames.ui.form import Field, Form, Row, button, choice
from boardgames.ui.page import Command
from boardgames.ui.shell import Shell

_DEN = 0x2B2436
_FORM_WIDTH = 36


class Kit(Form):
    heading = "Build your monster"
    label_width = 9

    def __init__(self, shell: Shell, looks: Looks, keep: Callable[[Looks], None]) -> None:
        super().__init__(shell)
        self.looks, self._keep = looks, keep

    def rows(self) -> list[Row]:
        parts = [
            Row(
                part.capitalize(),
                [
                    choice(
                        getattr(self.looks, part),
                        {name: name.capitalize() for name in names},
                        partial(self._fit, part),
                        "Left and right try the others.",
                    )
                ],
            )
            for part, names in PARTS.items()
        ]
        return [
            *parts,
            Row(
                "Name",
                [Field(self.looks.name, edit=partial(self._fit, "name"), note="Type a name.")],
            ),
            button("Surprise me", self._surprise),
            button("Done", self._done),
        ]

    def commands(self) -> list[Command]:
        return [Command("escape", "Done", self._done)]

    def decorate(self, canvas: Canvas, body: Area) -> Area:
        width = min(canvas.width - _FORM_WIDTH - 6, 2 * body.height + 6)
        den = Area((canvas.width - width - _FORM_WIDTH - 2) // 2, body.row, width, body.height)
        canvas.clear(den, _DEN)
        paint_portrait(canvas, den, self.looks)
        return body._replace(x=den.x + width + 2, width=_FORM_WIDTH)

    def _fit(self, part: str, name: str) -> None:
        self.looks = self.looks._replace(**{part: name})

    def _surprise(self) -> None:
        self.looks = random_looks(Random())

    def _done(self) -> None:
        self._keep(self.looks)
        self.shell.close()
