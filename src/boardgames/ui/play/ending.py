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
from textual.containers import Horizontal
from textual.widgets import Label

from boardgames.games.options import FIRST, little_children
from boardgames.games.setup import Setup
from boardgames.session.rematch import again, next_starter, places_in
from boardgames.session.seating import preset_moves, preset_played
from boardgames.session.session import Session
from boardgames.storage import library, people, setups
from boardgames.storage.scores import AfterGame
from boardgames.storage.settings import CHOICES
from boardgames.text import shortened
from boardgames.ui import places
from boardgames.ui.art.canvas import style
from boardgames.ui.art.faces import Who, cast_of
from boardgames.ui.art.palette import ink_on
from boardgames.ui.pages.base import FORM_KEYS, FramedPage, Page, back_key
from boardgames.ui.pages.dialogs import NameDialog
from boardgames.ui.services import Services, start_work
from boardgames.ui.widgets.buttons import ButtonFace, IconButton
from boardgames.ui.widgets.frame import KeyBar
from boardgames.ui.widgets.stage import PROPS, Results, Stage
from boardgames.words import gettext, labelled, listed, paragraph

_SECONDS_TO_ADMIRE, _SECONDS_TO_READ = 1.0, 4.0
_COLUMNS_FOR_NAMES = 49
_STARTERS = {
    "next": gettext("(in turn)"),
    "winner": gettext("(winner)"),
    "loser": gettext("(loser)"),
}


class EndingScreen(FramedPage[bool], inherit_bindings=False):
    """Is dismissed with True if the players want to play again."""

    DEFAULT_CSS = """
    EndingScreen { align-horizontal: center; }
    EndingScreen > Stage { height: 1fr; }
    EndingScreen > Label { width: 100%; text-align: center; text-style: bold; }
    EndingScreen > Horizontal { height: 5; padding-left: 1; align-horizontal: center; }
    EndingScreen.-tall > Horizontal { height: 15h; min-height: 5; margin-top: 1; }
    EndingScreen IconButton { min-width: 14; max-width: 22; height: 100%; margin-right: 1; }
    EndingScreen #again { width: 2fr; max-width: 36; }
    EndingScreen #starter { width: 2fr; min-width: 23; max-width: 36; }
    EndingScreen #home { min-width: 9; }
    EndingScreen.-narrow #review { display: none; }
    """
    BINDINGS = [
        Binding("f,F", "family", gettext("Family"), key_display="F"),
        Binding("v,V", "replay", gettext("Replay"), key_display="V"),
        Binding("a,A", "review", gettext("Review"), key_display="A"),
        back_key(gettext("See the board"), "dismiss"),
        Binding("s,S", "starter", show=False),
        Binding("t,T", "table", show=False),
        Binding("k,K", "keep", show=False),
        Binding("m,M", "main_menu", show=False),
        Binding("question_mark,f1", "help", show=False),
        *FORM_KEYS,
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
        views = list(map(session.view_after, range(session.move_count + 1)))
        self._stage = stage(Results(views, session.setup, session.winner, places_in(session)))
        self._has_little_child = bool(little_children(session.game.options, session.setup))
        self._can_keep, self._was_admired = is_floor_unkept(self.app, session), False

    def compose(self) -> ComposeResult:
        yield from (self._stage, Label(id="said"), Label(id="tonight"))
        with Horizontal():
            yield IconButton(gettext("Play again"), "play", "again", "again", "-next")
            yield IconButton("", None, "starter", "starter")
            yield IconButton(gettext("Change table"), PROPS.sprite("table"), "table")
            if self._can_keep:
                yield IconButton(gettext("Keep floor"), "floor", "keep", "keep")
            if self.check_action("review", ()):
                yield IconButton(gettext("Review"), "lens", "review", "review")
            yield IconButton(gettext("Home"), "home", "main_menu", "home")
        yield KeyBar()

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
        self._change_picture(setup=setup)
        self._say("")
        first = cast[rematch.options[FIRST]]
        starts = gettext("{name} starts", name=shortened(first.name, 9))
        why = _STARTERS[self.app.settings.choice("starts")]
        self.starter.value = ButtonFace(first, f"{starts}\n{why}")
        self.tonight.update(_scores(cast, self._news))
        self.tonight.display = any(each.tonight.games for each in self._news)
        # Whatever else was pressed, Enter still plays again.
        self.query_one("#again").focus()

    def _change_picture(self, **changes: Any) -> None:
        assert self._stage.value
        self._stage.value = self._stage.value._replace(**changes)

    def _say(self, remark: str) -> None:
        """The remark, or with none, how the game ended."""
        assert self._stage.value
        session, setup = self._session, self._stage.value.setup
        ending = session.game.words().ending(session.view(), setup)
        helped = "" if self._has_little_child else setup.tally.help_used(setup.names)
        words = paragraph(ending or gettext("Given up: nobody wins."), self._stage.CHEER, helped)
        self.said.update(Text(remark or words))

    async def _hand_out_stickers(self) -> None:
        """Each is pictured in turn, and explained once the results have been read."""
        owners = defaultdict(list)
        for name, news in zip(self._session.names, self._news, strict=True):
            for sticker in news.stickers:
                owners[sticker].append(name)
        for number, (sticker, names) in enumerate(owners.items()):
            self._change_picture(sticker=sticker)
            await asyncio.sleep(0 if number else _SECONDS_TO_READ)
            self._say(labelled(gettext("A sticker for {names}", names=listed(names)), sticker.task))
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
        rules, settings = CHOICES["starts"], self.app.settings
        settings.set("starts", rules[(rules.index(settings.choice("starts")) + 1) % len(rules)])
        self._show_players()

    def action_table(self) -> None:
        open_set_up(self, self._session, rematch_of(self.app, self._session))

    def action_keep(self) -> None:
        def kept(news: str) -> None:
            self._can_keep = False
            self.query("#keep").remove()
            self.call_after_refresh(self._say, news)

        ask_to_keep_floor(self.app, self._session, kept)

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
    """Each player's points in their own colour, the most first."""
    line = Text(gettext("Points tonight:"))
    for who, each in sorted(zip(cast, news, strict=True), key=lambda two: -two[1].tonight.points):
        name, paper = shortened(who.name, _COLUMNS_FOR_NAMES // len(cast)), who.colour.bright
        line.append(" ").append(f" {name} {each.tonight.points} ", style(ink_on(paper), paper))
    return line


def offers_review(session: Session) -> bool:
    is_for_a_child = little_children(session.game.options, session.setup)
    return bool(session.over and session.game.teaching and not is_for_a_child)


def rematch_of(app: Services, session: Session) -> Setup:
    """The next game, with everybody under the name that they have now."""
    players = people.recognised(app.settings, session.setup.players, session.setup)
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


def ask_to_keep_floor(app: Services, session: Session, tell: Callable[[str], None]) -> None:
    def keep(name: str) -> str:
        assert session.game.library
        preset = library.keep(app.home, session.game, name, preset_moves(session))
        return paragraph(
            gettext("{name} is kept.", name=preset.name),
            session.game.library.warning(preset) or gettext("Choose it at set-up."),
        )

    dialog = NameDialog(gettext("What shall this floor be called?"), keep)
    app.push_screen(dialog, lambda said: tell(said) if said else None)
