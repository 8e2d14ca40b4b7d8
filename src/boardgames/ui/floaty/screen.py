"""Playing Floaty Fight!"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget

from boardgames.games.floaty import entry, hints, wording
from boardgames.games.floaty.view import square_name
from boardgames.games.protocol import Hint
from boardgames.games.setup import Setup
from boardgames.games.wording import owned, sentence
from boardgames.text import printable
from boardgames.ui.floaty import sprites
from boardgames.ui.floaty.ending import Outcome, Podium
from boardgames.ui.floaty.hand_over import HandOverScreen
from boardgames.ui.floaty.hiding import HidingScreen
from boardgames.ui.floaty.layout import Poolside, Scene, calling_scene
from boardgames.ui.floaty.panels import GO_GREEN, TOOL_BLUE, Face, Mood, PictureButton
from boardgames.ui.screens.base import ARROWS, back_key
from boardgames.ui.screens.dialogs import ChoiceDialog
from boardgames.ui.screens.game import GameScreen, Mode
from boardgames.ui.widgets.board import Board
from boardgames.ui.widgets.key_bar import KeyBar
from boardgames.ui.widgets.status import Note, Status, StatusLine

_LONGEST_CALL = 12
_ONWARD_WORDS = {"next_lesson": "Next", "play_for_real": "Play!", "try_again": "Try again"}


class PlayScreen(HidingScreen, inherit_bindings=False):
    """A click selects the cursor's square, and another calls it."""

    CSS_PATH = "floaty.tcss"
    DEFAULT_CLASSES = "floaty"
    BINDINGS = [
        Binding("enter", "call", "Call", key_display="Enter"),
        *(Binding(key, f"arrow{step}", show=False) for key, step in ARROWS.items()),
        *HidingScreen.BINDINGS,
        *HandOverScreen.BINDINGS,
        *GameScreen.BINDINGS,
        HidingScreen.PUT_BACK,
        back_key("Rub out", "rub_out"),
    ]
    poolside = getters.query_one(Poolside)
    onward = getters.query_one("#onward", PictureButton)

    _typed = ""
    _is_selected = _shows_chances = False
    _hovered: int | None = None
    _hint: hints.CallHint | None = None
    # The caller, and the squares that must be empty for them.
    _shading: tuple[int | None, frozenset[int]] = None, frozenset()

    def compose(self) -> ComposeResult:
        rotate = PictureButton(Face(sprites.ROTATE, "R Rotate", TOOL_BLUE, "rotate"))
        shuffle = PictureButton(Face(sprites.DIE, "S Shuffle", TOOL_BLUE, "shuffle"))
        yield Poolside(Note(), Horizontal(rotate, shuffle, id="tools"), PictureButton(id="onward"))
        yield from (StatusLine(), KeyBar())

    def catch_up(self) -> None:
        super().catch_up()
        self._typed, self._hint, self._is_selected, self._shows_chances = "", None, False, False
        self.draft = self._hovered = None

    def begin_turn(self) -> None:
        seat = self.session.seat
        assert seat is not None
        if self.view.known.hiding:
            self.start_draft()
            return
        # Never where it was while hiding, which would tell of a floaty.
        calls = self.view.pool(1 - seat).answers
        self.cursor = calls[-1].square if calls else 0
        if self.lesson and self.lesson.is_puzzle and not self.session.move_count:
            self.cursor = min(set(self.view.water.squares) - {call.square for call in calls})
        if self.session.setup.options["shading"][seat]:
            self.in_background(partial(hints.empty_squares, self.view), self._shade, "shading")

    def _shade(self, empty: frozenset[int]) -> None:
        self._shading = self.session.seat, empty
        self.redraw()

    def frames_for_move(self) -> Sequence[float]:
        if not (answer := self.view.answer):
            return []
        self.news = wording.answer(answer, self.session.names)
        if answer.found:
            self.app.chime()
        if self.cast[answer.caller].is_computer or self.session.over:
            return [1.6 if answer.found else 1.1]
        if self.lesson or self.session.seat == answer.caller:
            return []
        self.lingers = len(self.session.setup.humans) > 1
        return [] if self.lingers else [1.1]

    def seconds_to_think(self) -> float:
        return 0 if self.view.known.hiding else 0.6

    @property
    def _actor(self) -> int:
        """Whose doings are shown."""
        looks_back = self.lingers or self.mode in (Mode.WATCHING, Mode.JUDGED) or self.session.over
        if looks_back and self.view.events:
            return self.view.events[-1].seat
        return self.left if self.session.seat is None else self.session.seat

    def draw(self) -> None:
        seat, is_hiding = self._actor, self.view.known.hiding
        scene = self.hiding_scene(seat) if is_hiding else self._calling_scene(seat)
        if self.mode is Mode.WAITING and self.session.bot_to_move:
            scene = scene._replace(who=scene.who._replace(mood=Mood.THINKING))
        self.onward.value = face = self._onward_face()
        self.set_class(face is not None, "-onward")
        self.set_class(self.draft is not None, "-hiding")
        self.poolside.show(scene)

    def _calling_scene(self, caller: int) -> Scene:
        scene = calling_scene(self.view, caller, self.cast, self.left)
        big, small = scene.big, scene.small._replace(is_dimmed=self.is_shared)
        if self.untold:
            told = small.pool.answers[: -self.untold]
            is_begun = self.untold < len(self.view.last_turn(1 - caller))
            small = small._replace(pool=small.pool._replace(answers=told))
            small = small._replace(latest=told[-1].square if is_begun else None)
        if self.session.viewer in self.covered:
            big = big._replace(pool=big.pool._replace(layout=()))
            small = small._replace(pool=small.pool._replace(layout=()), is_dimmed=True)
        if self._shading[0] == caller:
            big = big._replace(empty=self._shading[1])
        if self.lesson:
            big = big._replace(
                stars=frozenset(map(entry.typed_square, self.lesson.challenge.marks))
            )
        if hint := self._hint:
            chances = hint.chances if self._shows_chances else {}
            big = big._replace(stars=frozenset([hint.square]), empty=hint.empty, chances=chances)
        if self.mode is Mode.TURN:
            big = big._replace(cursor=self.cursor, is_selected=self._is_selected)
            big = big._replace(hovered=self._hovered)
        if self.is_peeking:
            own = small._replace(banner=big.banner, is_dimmed=False)
            return scene._replace(big=own, small=big, big_is_right=not scene.big_is_right)
        return scene._replace(big=big, small=small)

    def _onward_face(self) -> Face | None:
        seat = self.session.seat
        if self.mode is Mode.JUDGED:
            sprite = sprites.ROTATE if self.onward_action == "try_again" else sprites.ONWARD
            return Face(sprite, _ONWARD_WORDS[self.onward_action], GO_GREEN, self.onward_action)
        if self.must_be_passed and seat is not None:
            words = f"Pass to {self.cast[seat].name}"
            return Face(sprites.ONWARD, words, self.colour_of(seat), "pass_on", self.cast[seat])
        if self.draft and not self.draft.waiting:
            return Face(sprites.TICK, "Done", GO_GREEN, "done")
        return None

    def status(self) -> Status:
        if self.is_peeking:
            return Status("Your pool", self.colour_of(self.session.seat), "Enter covers it again.")
        if self.lingers and self.session.seat is not None:
            following = f"{self.cast[self.session.seat].name} is next"
            return Status(following, self.colour_of(self.session.seat), self.news)
        return super().status()

    def turn_status(self) -> Status:
        seat = self._actor
        if self.draft:
            return self.hiding_status(self.draft, seat)
        prompt = Status(sentence(f"{owned(self.cast[seat].name)} turn"), self.colour_of(seat))
        if self._typed:
            return prompt._replace(detail=f"Call {self._typed}_")
        aimed = self.cursor if self._hovered is None else self._hovered
        offer = "" if self.view.pool(1 - seat).is_called(aimed) else f"{square_name(aimed)}?"
        if self._is_selected:
            return prompt._replace(detail=f"Click {square_name(self.cursor)} again to call it.")
        if self.news:
            return prompt._replace(detail=self.news, extra=offer)
        return prompt._replace(detail=f"Where is a floaty? {offer}")

    def watching_status(self) -> Status:
        return Status(self.cast[self._actor].name, self.colour_of(self._actor), self.news)

    def turn_actions(self) -> set[str]:
        if self.draft:
            return self.hiding_actions(self.draft)
        return {"call", "arrow"} | ({"rub_out"} if self._typed else set())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "menu" and self.actions() & {"rub_out", "put_back"}:
            return False
        return super().check_action(action, parameters)

    def takes_key(self, event: events.Key) -> bool:
        if self.mode is not Mode.TURN or self.draft:
            return not self.lingers and super().takes_key(event)
        char = event.character if event.is_printable else None
        if event.key == "backspace":
            self._type(self._typed[:-1])
        elif char and (char.isalnum() or char == " "):
            self._type(self._typed + char)
        else:
            return False
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.mode is Mode.TURN and not self.draft:
            self._type(self._typed + printable(event.text).strip())
            self.redraw()

    def _type(self, text: str) -> None:
        self._typed, self._is_selected, self._hovered = text.lstrip()[:_LONGEST_CALL], False, None
        with suppress(ValueError):
            square = entry.typed_square(self._typed)
            self.cursor = square if square in self.view.water.squares else self.cursor

    def action_rub_out(self) -> None:
        self._type("")
        self.redraw()

    def action_arrow(self, across: int, down: int) -> None:
        self._type("")
        self.cursor = self.view.pool(0).beside(self.cursor, across, down)
        self.redraw()

    def action_call(self) -> None:
        typed = self._typed
        if not self.is_meant():
            return
        self._typed = ""
        try:
            self.perform(entry.call(entry.typed_square(typed) if typed else self.cursor))
        except ValueError as error:
            self.refuse(error)

    def on_board_hovered(self, event: Board.Hovered) -> None:
        if self.mode is Mode.TURN and event.board is self.poolside.big:
            self._hovered = event.place if isinstance(event.place, int) else None
            if self.draft and self._hovered is not None:
                self.cursor, self.error = self._hovered, ""
            self.redraw()

    def pressed(self, event: Board.Pressed) -> None:
        if self.mode is not Mode.TURN:
            super().pressed(event)
        elif self.draft:
            self.press_while_hiding(self.draft, event)
        elif event.board is not self.poolside.big or not isinstance(event.place, int):
            self.error = "Click a square of the big pool."
        elif self._is_selected and event.place == self.cursor:
            self.perform(entry.call(self.cursor))
        elif self.view.pool(1 - self._actor).is_called(event.place):
            self.error = f"{square_name(event.place)} has been called already."
        elif self.is_meant():
            self.cursor, self._is_selected, self._typed = event.place, True, ""

    def action_hint(self) -> None:
        if self._hint:
            self._shows_chances = not self._shows_chances
            self.news = "Each square's chance of a hit." if self._shows_chances else self._hint.text
            self.redraw()
        else:
            super().action_hint()

    def take_hint(self, hint: Hint) -> None:
        self.news = hint.text
        if isinstance(hint, hints.CallHint):
            self._type("")
            self._hint, self.cursor = hint, hint.square
        self.redraw()

    def ending(self) -> tuple[Widget, str]:
        session = self.session
        outcome = Outcome(self.view, self.cast, self.left, self.app.evening.wins(session))
        return Podium(outcome), wording.ending(self.view, session.names)

    def offer_rematch(self, setup: Setup) -> None:
        session, chances = self.session, setup.options["second_chances"]
        losers = [s for s in setup.humans if self.app.evening.losses_in_a_row(session, s) >= 2]
        more = entry.more_chances(chances, losers[0]) if losers else chances
        if more == chances:
            self.start(setup)
            return
        helped = replace(setup, options=setup.options | {"second_chances": more})
        question = f"Shall {setup.names[losers[0]]} get more second chances?"
        answers = [(f"Yes: {'♥' * more[losers[0]]}", helped), ("No, the same again", setup)]
        dialog = ChoiceDialog(question, answers)
        self.app.push_screen(dialog, lambda chosen: self.start(chosen) if chosen else None)
