"""Setting up a game. The focus starts on Play, so Enter alone takes what is offered."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from boardgames.games import registry
from boardgames.games.lineup import Lineup
from boardgames.games.players import Person, check_unseated
from boardgames.games.protocol import Game
from boardgames.storage import library, people, scores, setups
from boardgames.ui import places
from boardgames.ui.art.canvas import Canvas
from boardgames.ui.art.faces import who_is
from boardgames.ui.art.lettering import big_letters
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import NameDialog, PictureDialog, renaming
from boardgames.ui.pages.house_rules import HouseRulesScreen, session_of
from boardgames.ui.pages.looks import LooksScreen, people_list
from boardgames.ui.widgets.buttons import GO_GREEN, IconButton, PaintedButton, paint_inside, sized
from boardgames.ui.widgets.frame import ButtonRow, KeyBar, Title, TopBar
from boardgames.ui.widgets.questions import SEATS, Draft
from boardgames.ui.widgets.seats import Bench, PlayerCards
from boardgames.words import gettext


class PlayButton(PaintedButton[str]):
    BINDINGS = [Binding("enter,space", "press", gettext("Play"))]

    def paint(self, canvas: Canvas, value: str) -> None:
        self.paint_slab(canvas, GO_GREEN)
        width, room = canvas.width, 2 * canvas.height - 4
        words = (big_letters(value, size=size) for size in (10, 5) if 2 * size < room)
        word = next((each for each in words if each and each.width <= width - 4), None)
        arrow = sized("play", room - 1 - word.height) if word else None
        if not (canvas.graphics.pictures and word and arrow):
            paint_inside(canvas, "play", value, self.size.region)
            return
        gap = 1 + (room > arrow.height + word.height + 2)
        top = canvas.height - (arrow.height + gap + word.height + 1) // 2
        canvas.put_centred(1, top, width, arrow)
        canvas.put_centred(0, top + arrow.height + gap, width, word)


class SetupScreen(FramedPage[None]):
    """Who plays and by which rules. It opens as the game was last set up."""

    DEFAULT_CSS = """
    SetupScreen > Vertical { height: 1fr; max-height: 34; max-width: 140; }
    SetupScreen #table { height: 1fr; padding: 0 1; margin-bottom: 1; }
    SetupScreen #actions { width: 27%; min-width: 21; max-width: 32; margin-left: 1; }
    SetupScreen #play { height: 1fr; }
    SetupScreen ButtonRow > IconButton { height: 4; }
    SetupScreen Bench { height: 27%; min-height: 6; max-height: 9; }
    """
    AUTO_FOCUS = "#play"
    BINDINGS = [
        Binding("f2", "start", gettext("Play")),
        Binding("n,N", "new_person", gettext("New person")),
        Binding("question_mark,f1", "rulebook", gettext("Rulebook")),
    ]
    spoken = ("set-up",)
    heading = getters.query_one(Title)

    def __init__(self, game: Game, ui: GameUI[Any], is_after_lessons: bool) -> None:
        super().__init__()
        self.game, self._ui, self._is_after_lessons = game, ui, is_after_lessons
        self._remembered = self._stored_lineup()
        self._draft = Draft(self._remembered)
        self._has_learnt = is_after_lessons or bool(self.app.settings.keys(f"solved-{game.name}-*"))
        self._is_new = not (self._has_learnt or any(self.app.home.rglob("*.json")))

    def _stored_lineup(self) -> Lineup:
        lineup = setups.last_lineup(self.app.settings, self.game)
        presets = library.presets(self.app.home, self.game, self.app.warn)
        # The last game may have been on a floor that was built by hand, and never kept.
        unlisted = [lineup.preset] if lineup.preset and lineup.preset not in presets else []
        return replace(lineup, presets=(*presets, *unlisted))

    def compose(self) -> ComposeResult:
        yield TopBar("")
        with Vertical():
            with Horizontal(id="table"):
                yield self._ui.fields.get(SEATS, PlayerCards)(self._draft)
                with Vertical(id="actions"):
                    yield PlayButton(gettext("PLAY"), "start", "play")
                    with ButtonRow():
                        if self._draft.lineup.suits_little_children:
                            yield IconButton(gettext("Help a child"), None, "little_child")
                        yield IconButton(gettext("House rules"), None, "house_rules")
            yield Bench(self._draft, self._seat_person, self._invitation())
        yield KeyBar()

    def _invitation(self) -> IconButton | None:
        if not (self._is_new and self.game.teaching):
            return None
        learn = partial(self.go, places.Lessons(self.game), instead=True)
        return IconButton(gettext("New here? Learn to play"), "lessons", learn, classes="-next")

    def on_mount(self) -> None:
        self.watch(self._draft, "lineup", self._note_change)
        lineup = self._draft.lineup
        # Whoever has learnt the first game, with nobody remembered, may be a child who is alone.
        is_due = self._is_after_lessons or not self.app.settings.keys("setup-*")
        is_first_game = self.game.name == next(iter(registry.LIDS))
        if self._has_learnt and is_due and is_first_game and not lineup.people:
            self._draft.lineup = lineup.held_by(1, lineup.levels[0]).with_little_child(0)
            self.app.turn_on_voice()

    @on(events.DescendantFocus)
    def _advise(self) -> None:
        """The top line has a note on what has the focus, or else says what to do."""
        lineup = self._draft.lineup
        if len(lineup.seats) > 1 and lineup.free_seat() is None:
            advice = gettext("The table is full. Click a seat to change it.")
        else:
            advice = gettext("Who is playing? Click a face below to join in.")
        floor = gettext("The floor is {name}.", name=lineup.preset.title) if lineup.preset else ""
        self.heading.value = getattr(self.focused, "note", "") or f"{advice}\n{floor}"

    def _note_change(self, lineup: Lineup) -> None:
        self._advise()
        kept = {each.key for each in lineup.everybody()}
        # Until somebody has a name, the hand points a newcomer to the lessons on the bench.
        is_invited = self._is_new and self.game.teaching and not kept
        self.query_one("#play").set_class(not is_invited, "-next", update=False)
        if any(each.key not in kept for each in self._remembered.people):
            # Somebody has been forgotten. Other windows should know that at once.
            self._remember()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        stops = [each for each in self.query("NameInput, #play") if each.display]
        self.set_focus(stops[stops.index(event.input) + 1])

    def action_looks(self, seat: int) -> None:
        self.ask(LooksScreen(self._draft, seat), lambda _: self._rename(seat))

    def _rename(self, seat: int) -> None:
        """A new name is stored at once. So the lineup is stored before, and read again after."""

        def read_again(_: str) -> None:
            self._remembered = self._draft.lineup = self._stored_lineup()

        self._remember()
        settings = self.app.settings
        if person := people.called(settings, self._draft.lineup.players[seat].name):
            # Taking the name of somebody who is known only from saved games would merge the two.
            family = scores.FamilyBook(settings, scores.finished_games(self.app.home).values())
            self.ask(renaming(settings, person, family.members, can_merge=False), read_again)

    def _find_seat(self, take: Callable[[int], None], is_computer: bool = False) -> None:
        """At a full table, ask who gets up."""
        if (free := self._draft.lineup.free_seat(is_computer)) is None:
            seats = range(len(self._draft.lineup.players))
            self._ask_who(gettext("Every seat is taken. Who makes room?"), seats, take)
        else:
            take(free)

    def _ask_who(self, question: str, seats: Iterable[int], then: Callable[[int], None]) -> None:
        lineup = self._draft.lineup
        answers = [(lineup.names[each], who_is(lineup.players[each]), each) for each in seats]
        self.ask(PictureDialog(question, answers), then)

    def _give(self, step: Callable[[int], Lineup], seat: int) -> None:
        self._draft.lineup = step(seat)
        self.set_focus(self.query_one("#play"))

    def _seat_person(self, person: Person) -> None:
        self._find_seat(partial(self._give, partial(self._draft.lineup.seating, person)))

    def action_more_people(self) -> None:
        self.ask(people_list(self._draft.lineup), self._seat_person)

    def action_computer(self) -> None:
        self._find_seat(partial(self._give, self._draft.lineup.with_computer), is_computer=True)

    def action_new_person(self) -> None:
        def seat_them(name: str, seat: int) -> None:
            self._give(partial(self._draft.lineup.with_newcomer, name), seat)
            self.action_looks(seat)

        def accept(name: str) -> str:
            check_unseated(name, self._draft.lineup.players)
            return name.strip()

        question = gettext("What is the new person's name?")
        dialog = NameDialog(question, accept, gettext("Join in"))
        self.ask(dialog, lambda name: self._find_seat(partial(seat_them, name)))

    def action_little_child(self) -> None:
        def help_them(seat: int) -> None:
            self._give(self._draft.lineup.with_little_child, seat)
            self.app.turn_on_voice()

        question = gettext("Who is the little child? They get every help, and a voice.")
        self._ask_who(question, self._draft.lineup.setup().humans or [0], help_them)

    def action_house_rules(self) -> None:
        self.app.push_screen(HouseRulesScreen(self._draft, self.game, self._ui))

    def action_rulebook(self) -> None:
        self.go(places.Rulebook(self.game))

    def _remember(self) -> None:
        setups.remember(self.app.settings, self.game, self._remembered, self._draft.lineup)
        self._remembered = self._draft.lineup

    def action_start(self) -> None:
        self._remember()
        self.go(places.Play(session_of(self.game, self._draft.lineup)))

    def on_unmount(self) -> None:
        """However the screen is left, by quitting too, what was changed on it is kept."""
        if self._draft.lineup != self._remembered:
            self._remember()
