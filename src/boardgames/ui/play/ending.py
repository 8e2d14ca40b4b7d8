"""The step between games: how this one ended, tonight's score, and what can be done next."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.widgets import Label

from boardgames.games.options import FIRST, little_children
from boardgames.games.setup import Setup
from boardgames.session.new_games import again, next_starter, places_in, preset_moves, preset_played
from boardgames.session.session import Session
from boardgames.storage import library, setups
from boardgames.storage.scores import AfterGame
from boardgames.text import shortened
from boardgames.ui import places
from boardgames.ui.art.canvas import style
from boardgames.ui.art.faces import Who, cast_of
from boardgames.ui.art.palette import ink_on
from boardgames.ui.pages.base import UNLISTED_FORM_KEYS, FramedPage, Page, back_key
from boardgames.ui.pages.dialogs import ChoiceDialog, NameDialog
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.buttons import ButtonFace, IconButton
from boardgames.ui.widgets.frame import KeyBar
from boardgames.ui.widgets.stage import PROPS, Results, Stage
from boardgames.words import gettext, labelled, listed, paragraph

_SECONDS_TO_ADMIRE, _SECONDS_TO_READ = 1.0, 4.0
_COLUMNS_FOR_NAMES = 49
_STARTERS = {
    "next": gettext("The next in turn"),
    "winner": gettext("The winner"),
    "loser": gettext("The loser"),
}


class EndingScreen(FramedPage[bool], inherit_bindings=False):
    """Is dismissed with True if the players want to play again."""

    DEFAULT_CSS = """
    EndingScreen { align-horizontal: center; }
    EndingScreen > Stage { height: 1fr; }
    EndingScreen > Label { width: 100%; min-height: 1; text-align: center; text-style: bold; }
    EndingScreen > #buttons { height: 5; padding-left: 1; align-horizontal: center; }
    EndingScreen.-tall > #buttons { height: 15h; min-height: 5; }
    EndingScreen #buttons > * { min-width: 12; max-width: 32; height: 100%; margin-right: 1; }
    EndingScreen #buttons > #again { width: 1.15fr; }
    EndingScreen #buttons > #table { width: 1.3fr; }
    EndingScreen.-tall > #said { margin-top: 1; }
    EndingScreen > #keys { dock: bottom; height: 1; }
    EndingScreen #starter { width: 30; height: 1; }
    """
    BINDINGS = [
        Binding("f,F", "family", gettext("Family")),
        Binding("a,A", "review", gettext("Review")),
        back_key(gettext("Board"), "dismiss"),
        Binding("v,V", "replay", show=False),
        Binding("s,S", "starter", show=False),
        Binding("t,T", "table", show=False),
        Binding("k,K", "keep", show=False),
        Binding("m,M", "main_menu", show=False),
        Binding("question_mark,f1", "help", show=False),
        *UNLISTED_FORM_KEYS,
    ]
    spoken = ("ending",)
    said = getters.query_one("#said", Label)
    tonight = getters.query_one("#tonight", Label)
    starter = getters.query_one("#starter", IconButton)

    def __init__(
        self, session: Session, stage: type[Stage[Any]], news: Sequence[AfterGame]
    ) -> None:
        super().__init__()
        self._session, self._news = session, news
        results = Results(session.view(), session.setup, session.winner, places_in(session))
        self._stage = stage(results)
        self._has_little_child = bool(little_children(session.game.options, session.setup))
        self._can_keep, self._was_admired = is_floor_unkept(self.app, session), False

    def compose(self) -> ComposeResult:
        yield from (self._stage, Label(id="said"), Label(id="tonight"))
        with Horizontal(id="buttons"):
            yield IconButton(gettext("Play again"), "play", "again", "again", "-next")
            yield IconButton(gettext("Change players"), PROPS.sprite("players"), "table", "table")
            if self._can_keep:
                yield IconButton(gettext("Keep floor"), "floor", "keep", "keep")
            yield IconButton(gettext("Home"), "home", "main_menu")
        yield Horizontal(Container(KeyBar()), IconButton("", None, "starter", "starter"), id="keys")

    def on_mount(self) -> None:
        self.set_timer(_SECONDS_TO_ADMIRE, self._admired)
        self._show_players()
        start_work(self, self._hand_out_stickers)
        winner = self._session.winner
        if winner in self._session.setup.humans or (self._has_little_child and self._session.over):
            self._stage.celebrate()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Somebody may have been renamed on the page that has just closed.
        self._show_players()

    def _admired(self) -> None:
        self._was_admired = True

    def _show_players(self) -> None:
        rematch = rematch_of(self.app, self._session)
        setup, cast = replace(self._session.setup, players=rematch.players), cast_of(rematch)
        self._stage.value = self._results._replace(setup=setup)
        self._say("")
        first = shortened(rematch.names[rematch.options[FIRST]], 9)
        self.starter.value = ButtonFace(None, gettext("Next to start: {name} ▼", name=first))
        # After one game, the picture is the score.
        if any(each.tonight.games > 1 and each.tonight.points for each in self._news):
            self.tonight.update(_scores(cast, self._news))
        # Whatever else was pressed, Enter still plays again.
        self.query_one("#again").focus()

    @property
    def _results(self) -> Results[Any]:
        assert self._stage.value
        return self._stage.value

    def _say(self, remark: str) -> None:
        """The remark, or with none, how the game ended."""
        view, setup = self._results.view, self._results.setup
        ending = self._session.game.words().ending(view, setup) or gettext("Given up: nobody wins.")
        helped = "" if self._has_little_child else setup.tally.help_used(setup.names)
        self.said.update(
            Text(remark or paragraph(self._stage.words(self._results, ending), helped))
        )

    async def _hand_out_stickers(self) -> None:
        """Each is pictured in turn, and explained once the results have been read."""
        owners = defaultdict(list)
        for seat, news in enumerate(self._news):
            for sticker in news.stickers:
                owners[sticker].append(seat)
        for number, (sticker, seats) in enumerate(owners.items()):
            self._stage.value = self._results._replace(sticker=sticker)
            await asyncio.sleep(0 if number else _SECONDS_TO_READ)
            names = listed(self._results.setup.names[seat] for seat in seats)
            self._say(labelled(gettext("A sticker for {names}", names=names), sticker.task))
            await asyncio.sleep(_SECONDS_TO_READ)
            await self.app.until_shown(self)
            self._say("")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {"review": offers_review(self._session), "keep": self._can_keep}
        return offered.get(action, True)

    def action_again(self) -> None:
        # Somebody who is still typing their next move must not wipe the ending away.
        if self.app.is_meant(self._say) and self._was_admired:
            self.dismiss(True)

    def action_starter(self) -> None:
        def remember(rule: str) -> None:
            self.app.settings.set("starts", rule)
            self._show_players()

        names = self._results.setup.names
        answers = [
            (labelled(words, names[next_starter(self._session, rule)]), rule)
            for rule, words in _STARTERS.items()
        ]
        self.ask(ChoiceDialog(gettext("Who starts the next game?"), answers), remember)

    def action_table(self) -> None:
        open_set_up(self, self._session, rematch_of(self.app, self._session))

    def action_keep(self) -> None:
        def kept(news: str) -> None:
            self._can_keep = False
            self.query("#keep").remove()
            self.call_after_refresh(self._say, news)

        ask_to_keep_floor(self, self._session, kept)

    def action_family(self) -> None:
        self.go(places.Family())

    def action_replay(self) -> None:
        self.go(places.Replay(self._session))

    def action_review(self) -> None:
        self.go(places.Replay(self._session, is_reviewed=True))

    def action_help(self) -> None:
        self.go(places.Rulebook(self._session.game))

    def action_main_menu(self) -> None:
        self.go(places.Menu())


def _scores(cast: Sequence[Who], news: Sequence[AfterGame]) -> Text:
    """Each player's points in their own colour, the most first. No nought is shown."""
    line = Text(gettext("Points tonight:"))
    for who, each in sorted(zip(cast, news, strict=True), key=lambda two: -two[1].tonight.points):
        name, paper = shortened(who.name, _COLUMNS_FOR_NAMES // len(cast)), who.colour.bright
        if each.tonight.points:
            score = labelled(name, str(each.tonight.points))
            line.append(" ").append(f" {score} ", style(ink_on(paper), paper))
    return line


def offers_review(session: Session) -> bool:
    is_for_a_child = little_children(session.game.options, session.setup)
    return bool(session.over and session.game.teaching and not is_for_a_child)


def rematch_of(app: Services, session: Session) -> Setup:
    """The next game, with everybody under the name that they have now."""
    players = session.setup.with_names(setups.Register(app.settings).names).players
    return again(session, next_starter(session, app.settings.choice("starts")), players)


def open_set_up(page: Page[Any], session: Session, setup: Setup) -> None:
    """Set-up opens as it was last left, so leave it as `setup` is, on the session's floor."""
    app, game = page.app, session.game
    preset = preset_played(session, library.presets(app.home, game, app.warn))
    setups.remember_table(app.settings, game, setup, preset)
    page.go(places.SetUp(game))


def is_floor_unkept(app: Services, session: Session) -> bool:
    presets = library.presets(app.home, session.game, app.warn)
    return preset_played(session, presets) not in (None, *presets)


def ask_to_keep_floor(page: Page[Any], session: Session, tell: Callable[[str], None]) -> None:
    def keep(name: str) -> str:
        assert session.game.library
        preset = library.keep(page.app.home, session.game, name, preset_moves(session))
        return paragraph(
            gettext("{name} is kept.", name=preset.name),
            session.game.library.warning(preset) or gettext("Choose it at set-up."),
        )

    page.ask(NameDialog(gettext("What shall this floor be called?"), keep), tell)
