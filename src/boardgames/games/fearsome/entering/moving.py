"""A token's move while it is being entered: picking the token, and walking it."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.fearsome.model import TokenMove
from boardgames.games.challenge import Hint
from boardgames.games.entry import MakeMove
from boardgames.games.fearsome.entering.looking import Looking, typed_place
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import Token, board
from boardgames.games.fearsome.walk import Walk
from boardgames.games.situation import Status, Tone
from boardgames.words import gettext, ngettext, one_of, paragraph


@dataclass(frozen=True)
class Moving(Looking):
    """Picking a token and walking it. The `walk` in hand follows the target within its reach.

    The pointer can be on a square, on the exit, or on a token in one of the panels.
    """

    walk: Walk | None = None
    is_asking_to_stay: bool = False
    hint: Hint | None = None

    def _holding(self, walk: Walk | None) -> Self:
        target = walk.at if walk else None
        return replace(self, walk=walk, target=target, typed=None, is_asking_to_stay=False)

    @property
    def hinted_walk(self) -> Walk | None:
        move = self.hint.move if self.hint else None
        return Walk(self.view, move.shows, move.path) if isinstance(move, TokenMove) else None

    @property
    def offered(self) -> Token:
        """The token that Enter would pick up."""
        return self._token_at(self.target) or max(self.view.movable, key=lambda token: token.shows)

    def _token_at(self, place: object) -> Token | None:
        if isinstance(place, Token):
            # A panel shows the token in hand where it has got to.
            return self.walk.token if self.walk and place == self.walk.preview[1] else place
        if isinstance(place, int) and place in board.NAMES:
            return self.view.token_at(place)
        return None

    def picked(self, shows: int) -> Self:
        return self._holding(Walk(self.view, shows))

    def _picked_token(self, token: Token) -> Self:
        if token in self.view.movable:
            return self.picked(token.shows)
        if token.seat == self.seat:
            raise ValueError(gettext("That token has had its move this round."))
        owner = self.situation.names[token.seat]
        raise ValueError(gettext("That token belongs to {name}.", name=owner))

    def with_next_token(self, way: int) -> Self:
        tokens = sorted(self.view.movable, key=lambda token: token.shows)
        index = tokens.index(self.walk.token) + way if self.walk else min(0, way)
        return self.picked(tokens[index % len(tokens)].shows)

    def put_down(self) -> Self:
        return self._holding(None)

    def arrowed(self, way: int) -> Self:
        return self._holding(self.walk.stepped(way)) if self.walk else super().arrowed(way)

    def stepped_back(self) -> Self:
        return self._holding(self.walk.stepped_back() if self.walk and self.walk.path else None)

    def turned(self) -> Self:
        return self._holding(self.walk.by_next_route()) if self.walk else self

    def hinted(self, hint: Hint) -> Self:
        entry = replace(self, hint=hint)
        return entry._holding(entry.hinted_walk)

    def pointed(self, place: object) -> Self:
        if not (walk := self.walk):
            return super().pointed(place)
        if isinstance(place, Token):
            place = walk.token.at if self._token_at(place) == walk.token else None
        if place is None or place == walk.at:
            return replace(self, target=walk.at, typed=None)
        if not isinstance(place, int) or place not in walk.routes:
            return replace(super().pointed(place), is_asking_to_stay=False)
        hinted = self.hinted_walk
        if hinted and (hinted.shows, hinted.at) == (walk.shows, place):
            return self._holding(hinted)
        return self._holding(replace(walk, path=walk.routes[place][0]))

    def clicked(self, place: object) -> Self | MakeMove:
        token, walk = self._token_at(place), self.walk
        if token and (not walk or (token != walk.token and token in self.view.movable)):
            return self._picked_token(token)
        if not walk:
            raise ValueError(gettext("First pick one of your tokens."))
        if place is None or (isinstance(place, Token) and token != walk.token):
            raise ValueError(gettext("Click one of the lit squares."))
        return self.pointed(place)._sent()

    def grabbed(self, place: object) -> Self | None:
        token = self._token_at(place)
        if self.walk and place == self.walk.at:
            return replace(self, is_asking_to_stay=False)
        return self._picked_token(token) if token and token in self.view.movable else None

    def dropped(self, place: object) -> Self | MakeMove:
        """A token that is let go where it began, or off the floor, only stays in hand."""
        assert self.walk
        if not isinstance(place, int) or place == self.walk.token.at:
            return self.picked(self.walk.shows)
        return self.pointed(place)._sent()

    @property
    def _stuck_walk(self) -> Walk | None:
        """If no token can take a step and none is in hand, the move that Enter makes: to stay."""
        walks = (Walk(self.view, token.shows) for token in self.view.movable)
        if self.walk or self.offered not in self.view.movable:
            return None
        return Walk(self.view, self.offered.shows) if all(w.why_stuck for w in walks) else None

    def confirmed(self) -> Self | MakeMove:
        if self.typed is not None:
            place = typed_place(self.typed)
            is_move = self.walk or self._token_at(place)
            return self.clicked(place) if is_move else self.pointed(place)
        if stuck := self._stuck_walk:
            return MakeMove(stuck.move)
        return self._sent() if self.walk else self._picked_token(self.offered)

    def _sent(self) -> Self | MakeMove:
        assert self.walk
        if self.target != self.walk.at:
            raise ValueError(self.remark())
        if self.walk.path or self.is_asking_to_stay or self.walk.why_stuck:
            return MakeMove(self.walk.move)
        return replace(self, is_asking_to_stay=True)

    def remark(self) -> str:
        if self.walk and self.typed is None and self.target is not None:
            return super().remark() if self.view.is_blocked(self.target) else gettext("Too far.")
        return super().remark()

    def status(self) -> Status:
        return self._walking_status(self.walk) if self.walk else self._picking_status()

    def _picking_status(self) -> Status:
        view, name = self.view, self.name
        if (stuck := self._stuck_walk) and self.typed is None:
            prompt = gettext("{name}: no step", name=name)
            return Status(prompt, self.seat, stuck.why_stuck, enter=gettext("Wait"), short=name)
        faces = one_of(sorted(str(token.shows) for token in view.movable))
        prompt = gettext("{name}: pick {faces}", name=name, faces=faces)
        status = Status(prompt, self.seat, self.remark(), short=name)
        if self._token_at(self.target) in view.movable:
            return status._replace(enter=gettext("Pick"))
        if view.position.round == 1 and not status.detail and view.is_walled_off:
            return status._replace(detail=wording.WALLED_OFF, tone=Tone.DANGER)
        if self.situation.challenge or view.position.round == 1:
            status = status._replace(detail=status.detail or gettext("Press or click one."))
        status = self.telling_the_last_move(status)
        is_new = view.position.round <= 2 or not (status.detail or status.extra)
        return status._replace(extra=wording.NUMBER_IS_STEPS) if is_new else status

    def _walking_status(self, walk: Walk) -> Status:
        prompt = ngettext(
            "{name}: {count} step left",
            "{name}: {count} steps left",
            walk.steps_left,
            name=self.name,
        )
        status = Status(
            prompt,
            self.seat,
            enter=gettext("Go") if walk.path else gettext("Stay"),
            short=ngettext("{count} step left", "{count} steps left", walk.steps_left),
        )
        if self.typed is not None:
            return status._replace(detail=self.remark(), enter=gettext("Go"))
        if self.target != walk.at:
            return status._replace(detail=self.remark(), enter="")
        if walk.on_another_token:
            return status._replace(
                detail=gettext("You can pass a token, but not stop on it."), enter=""
            )
        if walk.why_stuck:
            return status._replace(detail=walk.why_stuck, enter=gettext("Wait"))
        if self.is_asking_to_stay:
            return status._replace(detail=gettext("Stay without a step?"))
        if self.hint and self.hint.move == walk.move:
            # The hint says where the token goes and what it risks, so nothing is added to it.
            return self._with_verdict(status, walk)._replace(detail=self.hint.text, extra="")
        if not walk.path and walk.at == board.OUTSIDE:
            return status._replace(detail=gettext("Click a lit square, or step in with ←."))
        return self._with_verdict(status, walk)

    def _with_verdict(self, status: Status, walk: Walk) -> Status:
        names, plan, held = self.situation.names, wording.plan(walk.walked), walk.preview[1]
        if (routes := len(walk.routes.get(walk.at, ()))) > 1:
            route = gettext("Route {nth} of {routes}.", nth=walk.route_number + 1, routes=routes)
            plan = paragraph(route, plan)
        if not self.situation.allows_forecast:
            return status._replace(extra=plan)
        plan = wording.threat(walk.forecast, held) or plan
        tone = Tone.DANGER if walk.is_risky else Tone.PLAIN
        return status._replace(detail=wording.verdict(walk, names), tone=tone, extra=plan)
