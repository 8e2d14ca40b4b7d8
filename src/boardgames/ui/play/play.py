"""Playing a game: saving it, taking moves back, changing seats, and what follows its end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from boardgames.games.entry import Reseat, Signal
from boardgames.games.options import little_children
from boardgames.games.players import (
    COMPUTER,
    Person,
    Player,
    check_unseated,
    default_name,
    is_chosen,
    level_name,
    name_of,
    person_key,
)
from boardgames.games.setup import Setup
from boardgames.session.flow import Flow, Over, Peeking
from boardgames.session.new_games import again, followed_by, handicap, with_seat_taken
from boardgames.session.session import Session
from boardgames.storage import people
from boardgames.storage.autosave import Autosave
from boardgames.storage.games import SavedGame
from boardgames.storage.people import Ticks
from boardgames.storage.scores import AfterGame, after_game
from boardgames.storage.settings import Settings
from boardgames.ui import places
from boardgames.ui.art.faces import cast_of
from boardgames.ui.game_ui import GameUI
from boardgames.ui.pages.dialogs import ChoiceDialog, NameDialog, PictureDialog, confirm
from boardgames.ui.pages.looks import SeatsDialog
from boardgames.ui.play.board import BoardScreen, MenuItem
from boardgames.ui.play.ending import (
    EndingScreen,
    ask_to_keep_floor,
    is_floor_unkept,
    offers_review,
    open_set_up,
    rematch_of,
)
from boardgames.ui.play.live_game import LiveGame
from boardgames.ui.services import start_work
from boardgames.words import gettext


class PlayScreen(BoardScreen):
    BINDINGS = [
        Binding("enter", "rematch", show=False),
        Binding("v,V", "replay", gettext("Replay")),
        Binding("a,A", "review", gettext("Review")),
        Binding("e,E", "results", gettext("Results")),
        Binding("less_than_sign,ctrl+z", "undo", gettext("Undo"), show=False),
        Binding("greater_than_sign,ctrl+y", "redo", gettext("Redo"), show=False),
        Binding("at", "seats", gettext("Change who plays"), show=False),
    ]

    def __init__(self, session: Session, ui: GameUI[Any], opened: SavedGame | None) -> None:
        super().__init__(session.game, ui)
        # The session is for the autosave and for what follows. Only the flow changes it.
        self.session = session
        self.live, self._opened = LiveGame(Flow(session), ui), opened
        self._autosave: Autosave | None = None
        self._news: list[AfterGame] = []
        self._was_finished = self.live.flow.is_finished
        self._known = f"knows-{self.game.name}"
        ticks = _older_players_ticks(self.app.settings, session)
        self.live.area.practised = {name for name in ticks if ticks[name].is_own(self._known)}

    def compose(self) -> ComposeResult:
        yield self.live

    def on_mount(self) -> None:
        # The autosave may outlive this screen, and must not keep it in memory.
        say = partial(self.app.notify, markup=False, timeout=10)
        for remark in self._opened.remarks if self._opened else ():
            say(remark)
        if self.session.original:
            self.call_after_refresh(
                self.area.say, gettext("Practice: this game is not saved or scored.")
            )
            return
        self._autosave = Autosave(self.app.home, self.session, say, self._opened)
        self.app.autosaves.append(self._autosave)
        if self._autosave.path is None:
            self._autosave.save()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase = self.live.flow.phase
        is_over = isinstance(phase, Over)
        if action in ("rematch", "replay", "results"):
            return is_over
        if action == "review":
            return is_over and offers_review(self.session)
        if action in ("undo", "redo", "seats"):
            return not isinstance(phase, Peeking) and not (action == "seats" and is_over)
        return True

    def on_live_game_phase_began(self, message: LiveGame.PhaseBegan) -> None:
        self.area.note = self._autosave.error if self._autosave else ""
        if isinstance(message.phase, Over):
            start_work(self, self._end_the_game)

    async def _end_the_game(self) -> None:
        app = self.app
        job = partial(after_game, app.home, app.settings, self.session)
        news = await app.in_thread(job, "folder")
        await app.until_shown(self)
        for ticks in _older_players_ticks(app.settings, self.session).values():
            if self.session.over and not ticks.is_own(self._known):
                ticks.mark_solved(self._known)
        # A sticker is shown once: when it is earned, and not whenever its game is looked at.
        self._news = [each._replace(stickers=[]) for each in news]
        self._show_ending(self._news if self._was_finished else news)

    def hide_secrets(self) -> None:
        self.live.action_hide_secrets()

    def action_undo(self) -> None:
        self.live.send(Signal.UNDO)

    def action_redo(self) -> None:
        self.live.send(Signal.REDO)

    def action_seats(self) -> None:
        self.ask(SeatsDialog(self.session.setup.players, self.game.levels), self._reseat)

    def _reseat(self, players: tuple[Player, ...]) -> None:
        setup = self.session.setup
        if players != setup.players:
            self.live.send(Reseat(people.welcomed(self.app.settings, players, setup)))

    async def _see_off(self) -> None:
        setup = self.session.setup
        cast = cast_of(setup)
        seats = [(cast[seat].name, cast[seat], seat) for seat in setup.humans]
        seat = await self.app.push_screen_wait(PictureDialog(gettext("Who is leaving?"), seats))
        if seat is not None:
            question = gettext("Who plays on for {name}?", name=setup.names[seat])
            if taker := await self._ask_who(question, self.game.levels):
                self._reseat(with_seat_taken(setup.players, seat, taker))

    async def _welcome(self) -> None:
        setup, afresh = self.session.setup, len(self.session.names)
        ways = [
            (gettext("Take over from {name}", name=setup.names[seat]), seat)
            for seat, player in enumerate(setup.players)
            if player.bot
        ]
        ways.append((gettext("Start afresh, with everybody else in place"), afresh))
        seat = await self.app.push_screen_wait(ChoiceDialog(gettext("How do they join in?"), ways))
        if seat == afresh:
            has_room = afresh + 1 in self.game.seats
            players = (*setup.players, Player(default_name(afresh))) if has_room else ()
            open_set_up(self, self.session, again(self.session, players=players))
        elif seat is not None and (person := await self._ask_who(gettext("Who has arrived?"), ())):
            self._reseat(with_seat_taken(setup.players, seat, person))

    async def _ask_who(self, question: str, levels: Sequence[str]) -> Player | None:
        """A computer of one of these levels, a remembered person who has no seat, or a new one."""
        seated = set(map(person_key, self.session.setup.players)) - {""}
        known = {each.key: each.player for each in people.members(self.app.settings)}
        answers = [
            (gettext("Computer: {level}", level=level_name(level)), Player(COMPUTER, level))
            for level in levels
        ]
        answers += [(name_of(each, 0), each) for key, each in known.items() if key not in seated]
        answers.append((gettext("Somebody new"), newcomer := Player("")))
        if (chosen := await self.app.push_screen_wait(ChoiceDialog(question, answers))) != newcomer:
            return chosen

        def accept(name: str) -> str:
            if not is_chosen(name):
                raise ValueError(gettext("Type a name first."))
            check_unseated(name, self.session.setup.players)
            return name

        name = await self.app.push_screen_wait(NameDialog(question, accept, gettext("Done")))
        return known.get(person_key(Player(name)), Player(name)) if name else None

    def menu_items(self) -> Iterator[MenuItem]:
        is_over = self.live.flow.is_finished
        if not is_over:
            if self.session.setup.humans:
                yield gettext("Someone is leaving"), partial(start_work, self, self._see_off)
            yield gettext("Someone has arrived"), partial(start_work, self, self._welcome)
            yield gettext("Change who plays (@)"), self.action_seats
        if is_floor_unkept(self.app, self.session):
            keep = partial(ask_to_keep_floor, self, self.session, self.area.say)
            yield gettext("Keep this floor"), keep
        if not is_over:
            yield gettext("Start the game again"), self._ask_to_restart
        if self.session.original:
            yield gettext("Stop practising"), self.go_back
        elif not is_over:
            yield gettext("Give up this game"), self._ask_to_give_up

    def _ask_to_give_up(self) -> None:
        question = gettext("Give up? The game ends for good, and nobody wins.")
        confirm(self, question, gettext("Yes, give up"), partial(self.live.send, Signal.GIVE_UP))

    def _ask_to_restart(self) -> None:
        question = gettext("Start again? This one stays among the saved games.")
        if self.session.original:
            question = gettext("Start again?")
        restart = partial(self._start, again(self.session))
        confirm(self, question, gettext("Yes, start again"), restart)

    def _start(self, setup: Setup) -> None:
        self.go(places.Play(followed_by(self.session, setup)), instead=True)

    def action_results(self) -> None:
        if self._news:
            self._show_ending(self._news)

    def _show_ending(self, news: Sequence[AfterGame]) -> None:
        screen = EndingScreen(self.session, self.ui.ending, news)
        self.ask(screen, lambda _: self._offer_rematch())

    def action_rematch(self) -> None:
        if self._news and self.app.is_meant(self.area.refuse):
            self._offer_rematch()

    def _offer_rematch(self) -> None:
        setup = rematch_of(self.app, self.session)
        if offer := handicap(self.session, setup, [each.losses_in_a_row for each in self._news]):
            helped = replace(setup, options={**setup.options, **offer.options})
            answers = [(offer.yes, helped), (gettext("No, the same again"), setup)]
            self.ask(ChoiceDialog(offer.question, answers), self._start)
        else:
            self._start(setup)

    def action_replay(self) -> None:
        self.go(places.Replay(self.session))

    def action_review(self) -> None:
        self.go(places.Replay(self.session, is_reviewed=True))


def _older_players_ticks(settings: Settings, session: Session) -> dict[str, Ticks]:
    """By name. Whoever finishes a game earns a tick, which keeps the hand away from later ones.

    A little child gets none, because they may have forgotten how by the next sitting.
    """
    setup, known = session.setup, people.members(settings)
    children = little_children(session.game.options, setup)
    return {
        setup.names[seat]: Ticks(settings, Person(each, ids=(people.id_for(known, each.name),)))
        for seat, each in enumerate(setup.players)
        if person_key(each) and seat not in children
    }
