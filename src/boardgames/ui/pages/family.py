"""The Family page: the table's standings, and each person's rivals and stickers."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import Label

from boardgames.games import registry
from boardgames.games.players import Person
from boardgames.storage import people, scores
from boardgames.storage.scores import FamilyBook
from boardgames.ui.art.faces import Mood, Who, who_is
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import ChoiceDialog, confirm, renaming
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.buttons import SLATE, TEAL, ButtonFace, Icon, IconButton
from boardgames.ui.widgets.family import Bar, BarButton, Profile, Slot, Tab
from boardgames.ui.widgets.frame import KeyBar, TopBar
from boardgames.words import gettext, labelled, paragraph, pgettext


def _who(family: FamilyBook, key: str) -> Who:
    return who_is(family.players[key], family.names[key])


class League(Vertical):
    """The standings of one period, in one game or in all."""

    DEFAULT_CSS = """
    League #filters { width: 22; margin: 1 1 0 0; }
    League #filters .game { height: 1; }
    League #filters Vertical { margin-top: 1; }
    League #ranks { margin-top: 1; overflow-y: auto; }
    League Label { width: 100%; }
    """

    def __init__(self, family: FamilyBook, open_album: Callable[[str], object]) -> None:
        super().__init__()
        self._family, self._open = family, open_album
        self._periods = scores.periods(datetime.now())
        self._games = {scores.ALL_GAMES: None} | {each.title: each for each in registry.all_games()}
        # It opens on the shortest period that has a game in it.
        played = (name for name, since in self._periods.items() if family.standings(since).games)
        self._chosen = {"period": next(played, next(iter(self._periods))), "game": scores.ALL_GAMES}

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="filters"):
                yield from self._buttons("period", self._periods)
                yield Vertical(*self._buttons("game", self._games))
            yield Vertical(id="ranks")
        yield Label()

    def _buttons(self, kind: str, names: Iterable[str]) -> list[IconButton]:
        return [IconButton(e, None, partial(self._choose, kind, e), classes=kind) for e in names]

    def on_mount(self) -> None:
        self._choose("game", scores.ALL_GAMES)

    def _choose(self, kind: str, choice: str) -> None:
        self._chosen[kind] = choice
        for name, button in zip(
            (*self._periods, *self._games), self.query(IconButton), strict=True
        ):
            is_chosen = name in self._chosen.values()
            label = f"● {name}" if is_chosen else name
            button.value = ButtonFace(None, label, TEAL if is_chosen else SLATE)
        family, game = self._family, self._games[self._chosen["game"]]
        standings = family.standings(self._periods[self._chosen["period"]], game)
        table = family.of_members(standings)
        merits = [(each.points, each.wins) for each in table.values()]
        rows = []
        for key, score in table.items():
            who, place = _who(family, key), merits.index((score.points, score.wins)) + 1
            share, colours = score.points / (merits[0][0] or 1), (who.colour.bright, None)
            who = who._replace(mood=Mood.GLAD) if share == place == 1 else who
            bar = Bar(who, who.name, score.points_said, share, colours, score.record, place)
            rows.append(BarButton(bar, partial(self._open, key)))
        ranks = self.query_one("#ranks")
        ranks.remove_children()
        ranks.mount_all(rows)
        notes = scores.notes(game) if standings.games else ()
        self.query_one(Label).update(Text(paragraph(family.summed_up(standings), *notes)))


class Album(Horizontal):
    """One person: their portrait, their record against each rival, and their stickers."""

    DEFAULT_CSS = """
    Album #person { width: 30fr; }
    Album #rivals { overflow-y: auto; }
    Album BarButton { max-height: 3; }
    Album #change { height: 1; margin-right: 1; }
    Album #stickers { width: 48fr; background: #ffffd7; color: auto; }
    Album #stickers.-no-colour { background: #000000; }
    Album Grid { height: 1fr; grid-size: 4 3; }
    Album #task { width: 100%; height: auto; text-align: center; text-style: bold; }
    """
    app = getters.app(Services)

    def __init__(
        self, family: FamilyBook, person: Person, open_album: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._family, self._person, self._open = family, person, open_album

    def compose(self) -> ComposeResult:
        family, person = self._family, self._person
        who, album = _who(family, person.id), family.album(person)
        score = family.standings().scores.get(person.id, scores.Score())
        with Vertical(id="person"):
            yield Profile((who, score.wins, score.record))
            with Vertical(id="rivals"):
                for key, (won, lost) in family.rivals(person).items():
                    rival, share = _who(family, key), won / (won + lost or 1)
                    words = scores.against(rival.name), scores.record(won, lost)
                    colours = who.colour.bright, rival.colour.bright if lost else None
                    yield BarButton(Bar(rival, *words, share, colours), partial(self._open, key))
            yield IconButton(gettext("Rename, merge or reset"), None, "change", id="change")
        with Vertical(id="stickers", classes="" if self.app.graphics.colours else "-no-colour"):
            invitation = gettext("Click one to see its task.")
            slots = [Slot(each) for each in album.items()]
            # Each game's six stickers fill two columns.
            pairs = [slots[start : start + 2] for start in range(0, len(slots), 2)]
            yield Grid(*(slot for row in range(3) for pair in pairs[row::3] for slot in pair))
            yield Label(paragraph(scores.sticker_count(album), invitation), id="task")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Slot) and event.widget.value:
            sticker, is_earned = event.widget.value
            label = pgettext("a sticker was earned", "Done") if is_earned else gettext("To try")
            self.query_one("#task", Label).update(labelled(label, sticker.task))


class FamilyScreen(FramedPage[None]):
    # Unlike DEFAULT_CSS, this outranks what the app says of every top bar.
    CSS = """
    FamilyScreen TopBar { height: 4; }
    FamilyScreen #tabs { margin-left: 1; overflow-x: auto; scrollbar-size-horizontal: 0; }
    FamilyScreen #more { width: 3; margin-right: 1; display: none; }
    FamilyScreen #sheet { padding: 0 1; }
    FamilyScreen #sheet * { scrollbar-size-vertical: 1; }
    FamilyScreen.-tall #change { height: 3; }
    FamilyScreen.-tall Album BarButton { max-height: 5; }
    FamilyScreen.-huge TopBar { height: 6; }
    FamilyScreen.-huge Tab { width: 14; }
    FamilyScreen.-huge Profile { height: 9; }
    FamilyScreen.-huge #filters { width: 30; }
    FamilyScreen.-huge .period { height: 5; }
    FamilyScreen.-tall #filters .game { height: 3; }
    """
    BINDINGS = [Binding("r,R", "rename", gettext("Rename"))]
    sheet = getters.query_one("#sheet", Vertical)
    _family: FamilyBook
    _tabs: dict[str | None, Tab]
    # Whose album is open, or None while the standings are.
    _person: Person | None = None

    def compose(self) -> ComposeResult:
        more = IconButton("►", None, "turn(1)", id="more")
        more.can_focus, more.IS_REPEATABLE = False, True
        yield TopBar(Horizontal(id="tabs"), more)
        with Vertical(id="sheet"):
            yield Label(gettext("Counting..."))
        yield KeyBar()

    def on_mount(self) -> None:
        self._load()

    def on_resize(self) -> None:
        self.set_class(self.size.width >= 130 and self.size.height >= 38, "-huge")
        self.call_after_refresh(self._offer_more)

    def _offer_more(self) -> None:
        """The arrow is there only if some tabs are out of sight."""
        self.query_one("#more").display = self.query_one("#tabs").max_scroll_x > 0

    def _load(self, wanted: str | None = None) -> None:
        """Count again, and then open the album of the person with this id."""

        async def load() -> None:
            warn = partial(self.notify, severity="warning", markup=False)
            count = partial(scores.finished_games, self.app.home, warn)
            finished = await self.app.in_thread(count, "folder")
            self._family = family = FamilyBook(self.app.settings, finished.values())
            faces: dict[str | None, tuple[str, Icon]] = {None: (gettext("Scores"), "trophy")}
            faces |= {e.id: (family.names[e.id], _who(family, e.id)) for e in family.members}
            tabs = self.query_one("#tabs")
            await tabs.remove_children()
            self._tabs = {key: Tab(*each, partial(self._open, key)) for key, each in faces.items()}
            await tabs.mount_all(self._tabs.values())
            # One person alone has nobody to be ranked against.
            self._open(wanted or (family.members[0].id if len(family.members) == 1 else None))
            self.call_after_refresh(self._offer_more)

        start_work(self, load)

    def _open(self, key: str | None) -> None:
        """A computer has no album, so nothing happens for its key."""
        if key not in self._tabs:
            return
        family = self._family
        self._person = person = next((each for each in family.members if each.id == key), None)
        for each, tab in self._tabs.items():
            tab.set_class(each == key, "-open").watch_value()
        self.set_focus(self._tabs[key])
        self.refresh_bindings()
        self.sheet.remove_children()
        sheet = Album(family, person, self._open) if person else League(family, self._open)
        self.sheet.mount(sheet)

    def action_turn(self, step: int) -> None:
        keys = list(self._tabs)
        self._open(keys[(keys.index(self._person.id if self._person else None) + step) % len(keys)])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rename" or self._person is not None

    def action_change(self) -> None:
        person = self._person
        assert person
        name, reset = self._family.names[person.id], self._family.ticks(person).reset
        ask = partial(self._confirm, scores.reset_question(name), gettext("Yes, reset"))
        answers: list[tuple[str, Callable[[], None]]] = [
            (gettext("Give another name"), self.action_rename),
            (gettext("Merge with another spelling of the same person"), self._choose_twin),
            (gettext("Reset the ticks of lessons and puzzles"), partial(ask, reset, person)),
        ]
        if len(self._family.members) < 2:
            del answers[1]
        self.ask(ChoiceDialog(name, answers), lambda act: act())

    def action_rename(self) -> None:
        if person := self._person:
            dialog = renaming(self.app.settings, person, self._family.members)
            self.ask(dialog, lambda _: self._load(person.id))

    def _choose_twin(self) -> None:
        person, names = self._person, self._family.names
        assert person

        def offer_to_merge(into: Person) -> None:
            question = self._family.merge_question(person, into)
            merge = partial(people.merge, self.app.settings, person, into)
            self._confirm(question, gettext("Yes, merge them"), merge, into)

        question = gettext("Who is the same person as {name}?", name=names[person.id])
        others = [(names[each.id], each) for each in self._family.members if each != person]
        self.ask(ChoiceDialog(question, others), offer_to_merge)

    def _confirm(self, question: str, yes: str, act: Callable[[], None], then: Person) -> None:
        """After a yes, `act`, and open the album of `then`."""

        def agreed() -> None:
            try:
                act()
            except ValueError as error:
                self.notify(str(error), severity="warning", markup=False)
            else:
                self._load(then.id)

        confirm(self, question, yes, agreed)
