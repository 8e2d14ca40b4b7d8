"""The Family page: the table's standings, and each person's rivals and stickers."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, HorizontalScroll, Vertical, VerticalScroll
from textual.widgets import Label, Select

from boardgames.games import registry
from boardgames.games.players import Person, with_colours
from boardgames.games.protocol import Game
from boardgames.storage import games, people, scores
from boardgames.storage.scores import FamilyBook
from boardgames.ui.art.faces import Who, who_is
from boardgames.ui.pages.base import FramedPage
from boardgames.ui.pages.dialogs import ChoiceDialog, confirmation
from boardgames.ui.pages.renaming import RenameDialog
from boardgames.ui.services import start_work
from boardgames.ui.widgets.buttons import GOLD, ButtonFace, IconButton
from boardgames.ui.widgets.controls import Choice
from boardgames.ui.widgets.family import Profile, Rank, Rival, Rivalry, Slot, Standing, Tab
from boardgames.ui.widgets.frame import KeyBar, TopBar
from boardgames.words import gettext, labelled, paragraph


def _who(family: FamilyBook, key: str) -> Who:
    return who_is(with_colours([family.players[key]])[0], family.names[key])


class League(Horizontal):
    """The standings of one period, in one game or in all."""

    DEFAULT_CSS = """
    League #filters { width: 20; margin-right: 1; }
    League #filters > * { margin-top: 1; }
    League #ranks { height: 1fr; margin-top: 1; }
    League Label { width: 100%; }
    """

    def __init__(self, family: FamilyBook, show: Callable[[str], object]) -> None:
        super().__init__()
        self._family, self._show, self._periods = family, show, scores.periods(datetime.now())
        # It opens on the shortest period that has a game in it.
        played = (name for name, since in self._periods.items() if family.standings(since).games)
        self._period = next(played, next(iter(self._periods)))
        self._game: Game | None = None

    def compose(self) -> ComposeResult:
        with Vertical(id="filters"):
            for period in self._periods:
                yield IconButton(period, None, partial(self._count, period), classes="period")
            titles = {e: e.title if e else scores.ALL_GAMES for e in (None, *registry.GAMES)}
            yield Choice(titles, None)
        with Vertical():
            yield VerticalScroll(id="ranks", can_focus=False)
            yield Label(id="notes")

    def on_mount(self) -> None:
        self._count(self._period)

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.value is not self._game:
            self._game = event.value if isinstance(event.value, Game) else None
            self._count(self._period)

    def _count(self, period: str) -> None:
        family, self._period = self._family, period
        for name, button in zip(self._periods, self.query(IconButton), strict=True):
            is_chosen = name == period
            button.value = ButtonFace("tick", name, GOLD) if is_chosen else ButtonFace(None, name)
        standings = family.standings(self._periods[period], self._game)
        table = family.of_members(standings)
        merits = [(each.points, each.wins) for each in table.values()]
        ranks = self.query_one("#ranks")
        ranks.remove_children()
        for key, score in table.items():
            place = merits.index((score.points, score.wins)) + 1
            share = score.points / (merits[0][0] or 1)
            rank = Rank(_who(family, key), place, share, score.points_said, score.record)
            ranks.mount(Standing(rank, partial(self._show, key)))
        notes = scores.notes(self._game) if standings.games else ()
        self.query_one("#notes", Label).update(Text(paragraph(family.summed_up(standings), *notes)))


class Album(Horizontal):
    """One person: their portrait, their record against each rival, and their stickers."""

    DEFAULT_CSS = """
    Album #person { width: 30fr; }
    Album #rivals { height: 1fr; }
    Album #stickers { width: 48fr; }
    Album Grid { height: 1fr; grid-size: 4 3; }
    Album #task { width: 100%; height: auto; text-align: center; text-style: bold; }
    """

    def __init__(self, family: FamilyBook, person: Person) -> None:
        super().__init__()
        self._family, self._person = family, person

    def compose(self) -> ComposeResult:
        family, person = self._family, self._person
        who, album = _who(family, person.id), family.album(person)
        score = family.standings().scores.get(person.id, scores.Score())
        with Vertical(id="person"):
            yield Profile((who, score.record))
            with VerticalScroll(id="rivals"):
                for key, (won, lost) in family.rivals(person).items():
                    words = scores.against(family.names[key]), scores.record(won, lost)
                    yield Rival(Rivalry(who, _who(family, key), won, lost, words))
            yield IconButton(gettext("Rename, merge or reset"), None, "change", id="change")
        with Vertical(id="stickers"):
            invitation = gettext("Click one to see its task.")
            slots = [Slot(each) for each in album.items()]
            # Each game's six stickers fill two columns.
            pairs = [slots[start : start + 2] for start in range(0, len(slots), 2)]
            yield Grid(*(slot for row in range(3) for pair in pairs[row::3] for slot in pair))
            yield Label(paragraph(scores.sticker_count(album), invitation), id="task")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Slot) and event.widget.value:
            sticker, is_earned = event.widget.value
            label = gettext("Done") if is_earned else gettext("To try")
            self.query_one("#task", Label).update(labelled(label, sticker.task))


class FamilyScreen(FramedPage[None]):
    # Unlike DEFAULT_CSS, this outranks what the app says of every top bar and scrolling list.
    CSS = """
    FamilyScreen TopBar, FamilyScreen #tabs { height: 4; }
    FamilyScreen #tabs { width: 1fr; margin: 0 1; scrollbar-size-horizontal: 0; }
    FamilyScreen #sheet { height: 1fr; padding: 0 1; background: #ffffd7; color: auto; }
    FamilyScreen #sheet.-no-colour { background: #000000; }
    FamilyScreen #sheet VerticalScroll {
        background: transparent; scrollbar-background: #d7d7af; scrollbar-color: #5f5faf;
    }
    FamilyScreen #change { height: 1; }
    FamilyScreen.-tall #change { height: 3; }
    FamilyScreen.-huge TopBar, FamilyScreen.-huge #tabs { height: 6; }
    FamilyScreen.-huge Tab { width: 14; }
    FamilyScreen.-huge Standing, FamilyScreen.-huge Rival { height: 6; }
    FamilyScreen.-huge Profile { height: 10; }
    FamilyScreen.-huge #filters { width: 30; }
    FamilyScreen.-huge .period { height: 5; }
    """
    BINDINGS = [Binding("r,R", "rename", gettext("Rename"), key_display="R")]
    sheet = getters.query_one("#sheet", Vertical)
    _family: FamilyBook
    # Whose album is open, or None while the standings are.
    _person: Person | None = None

    def compose(self) -> ComposeResult:
        yield TopBar(HorizontalScroll(id="tabs", can_focus=False))
        with Vertical(id="sheet", classes="" if self.app.graphics.colours else "-no-colour"):
            yield Label(gettext("Counting..."))
        yield KeyBar()

    def on_mount(self) -> None:
        self._load()

    def on_resize(self) -> None:
        self.set_class(self.size.width >= 130 and self.size.height >= 38, "-huge")

    def _load(self, wanted: str | None = None) -> None:
        """Count again, and then open the album of the person with this id."""

        async def load() -> None:
            home = self.app.home
            finished = await self.app.in_thread(partial(scores.finished_games, home), "folder")
            if trouble := games.folder_trouble(home):
                self.notify(trouble, severity="warning", markup=False)
            self._family = family = FamilyBook(self.app.settings, finished.values())
            keys = [each.id for each in family.members]
            tabs = self.query_one("#tabs")
            await tabs.remove_children()
            await tabs.mount(Tab(None, None), *(Tab(key, _who(family, key)) for key in keys))
            # One person alone has nobody to be ranked against.
            self._focus_tab(wanted or (keys[0] if len(keys) == 1 else None))

        start_work(self, load)

    def _focus_tab(self, key: str | None) -> None:
        self.set_focus(next(each for each in self.query(Tab) if each.key == key))

    async def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(tab := event.widget, Tab) and not tab.is_open:
            for each in self.query(Tab):
                each.is_open = each is tab
            # Its neighbours come into view, so that clicks alone reach everybody.
            self.query_one("#tabs").scroll_to_center(tab, animate=False)
            family = self._family
            self._person = person = people.with_id(family.members, tab.key or "")
            self.refresh_bindings()
            with self.app.batch_update():
                await self.sheet.remove_children()
                await self.sheet.mount(
                    Album(family, person) if person else League(family, self._focus_tab)
                )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rename" or self._person is not None

    def action_change(self) -> None:
        assert self._person
        name = self._family.names[self._person.id]
        answers = [
            (gettext("Give another name"), self.action_rename),
            (gettext("Merge with another spelling of the same person"), self._choose_twin),
            (gettext("Reset the ticks of lessons and puzzles"), self._reset),
        ]
        if len(self._family.members) < 2:
            del answers[1]
        self.app.push_screen(ChoiceDialog(name, answers), lambda act: act and act())

    def action_rename(self) -> None:
        if person := self._person:
            dialog = RenameDialog(person, self._family.members)
            self.app.push_screen(dialog, lambda name: self._load(person.id) if name else None)

    def _choose_twin(self) -> None:
        person, names = self._person, self._family.names
        assert person

        def confirm(into: Person | None) -> None:
            if into:
                question = scores.merge_question(names[person.id], names[into.id])
                merge = partial(people.merge, self.app.settings, person, into)
                self._if_agreed(question, gettext("Yes, merge them"), merge, into)

        question = gettext("Who is the same person as {name}?", name=names[person.id])
        others = [(names[each.id], each) for each in self._family.members if each != person]
        self.app.push_screen(ChoiceDialog(question, others), confirm)

    def _reset(self) -> None:
        person = self._person
        assert person
        question = scores.reset_question(self._family.names[person.id])
        self._if_agreed(question, gettext("Yes, reset"), self._family.ticks(person).reset, person)

    def _if_agreed(self, question: str, yes: str, act: Callable[[], None], then: Person) -> None:
        def answered(agreed: bool | None) -> None:
            if agreed:
                act()
                self._load(then.id)

        self.app.push_screen(confirmation(question, yes), answered)
