"""A token's move while it is being entered: picking the token, and walking it."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.fearsome.model import TokenMove
from boardgames.games.entry import Chosen
from boardgames.games.fearsome.entering.looking import Looking, typed_place
from boardgames.games.fearsome.telling import wording
from boardgames.games.fearsome.view import Token, board
from boardgames.games.fearsome.walk import Walk
from boardgames.games.hint import Hint
from boardgames.games.situation import Status, Tone
from boardgames.games.wording import counted, listed


@dataclass(frozen=True)
class Moving(Looking):
    """`walk` is the token in hand. It follows the target to any place in its reach.

    Its places are the squares, the exit, and the tokens that the panels show.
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
            raise ValueError("That token has had its move this round.")
        raise ValueError(f"That token belongs to {self.situation.names[token.seat]}.")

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

    def clicked(self, place: object) -> Self | Chosen:
        token, walk = self._token_at(place), self.walk
        if token and (not walk or (token != walk.token and token in self.view.movable)):
            return self._picked_token(token)
        if not walk:
            raise ValueError("First pick one of your tokens.")
        if place is None or (isinstance(place, Token) and token != walk.token):
            raise ValueError("Click one of the lit squares.")
        return self.pointed(place)._sent()

    def grabbed(self, place: object) -> Self | None:
        token = self._token_at(place)
        if self.walk and place == self.walk.at:
            return replace(self, is_asking_to_stay=False)
        return self._picked_token(token) if token and token in self.view.movable else None

    def dropped(self, place: object) -> Self | Chosen:
        """A token that is let go where it began, or off the floor, only stays in hand."""
        assert self.walk
        if not isinstance(place, int) or place == self.walk.token.at:
            return self.picked(self.walk.shows)
        return self.pointed(place)._sent()

    @property
    def _stuck_walk(self) -> Walk | None:
        """With nothing in hand and no token that can step, the one that Enter would leave."""
        walks = (Walk(self.view, token.shows) for token in self.view.movable)
        if self.walk or self.offered not in self.view.movable:
            return None
        return Walk(self.view, self.offered.shows) if all(w.why_stuck for w in walks) else None

    def confirmed(self) -> Self | Chosen:
        if self.typed is not None:
            place = typed_place(self.typed)
            is_move = self.walk or self._token_at(place)
            return self.clicked(place) if is_move else self.pointed(place)
        if stuck := self._stuck_walk:
            return Chosen(stuck.move)
        return self._sent() if self.walk else self._picked_token(self.offered)

    def _sent(self) -> Self | Chosen:
        assert self.walk
        if self.target != self.walk.at:
            raise ValueError(self.remark())
        if self.walk.path or self.is_asking_to_stay or self.walk.why_stuck:
            return Chosen(self.walk.move)
        return replace(self, is_asking_to_stay=True)

    def remark(self) -> str:
        if self.walk and self.typed is None and self.target is not None:
            return super().remark() if self.view.is_blocked(self.target) else "Too far."
        return super().remark()

    def status(self) -> Status:
        return self._walking_status(self.walk) if self.walk else self._picking_status()

    def _picking_status(self) -> Status:
        view, name = self.view, self.situation.names[self.seat]
        if (stuck := self._stuck_walk) and self.typed is None:
            return Status(f"{name}: no step", self.seat, stuck.why_stuck, enter="Wait", short=name)
        faces = sorted(str(token.shows) for token in view.movable)
        status = Status(f"{name}: pick {listed(faces, 'or')}", self.seat, self.remark(), short=name)
        if self._token_at(self.target) in view.movable:
            return status._replace(enter="Pick")
        if view.position.round == 1 and not status.detail and view.is_walled_off:
            return status._replace(detail=wording.WALLED_OFF, tone=Tone.DANGER)
        if self.situation.challenge or view.position.round == 1:
            status = status._replace(detail=status.detail or "Press or click one.")
        return self.telling_the_last_move(status)

    def _walking_status(self, walk: Walk) -> Status:
        prompt = f"{self.situation.names[self.seat]}: {counted(walk.steps_left, 'step')} left"
        status = Status(
            prompt,
            self.seat,
            enter="Go" if walk.path else "Stay",
            short=self.situation.names[self.seat],
        )
        if self.typed is not None:
            return status._replace(detail=self.remark(), enter="Go")
        if self.target != walk.at:
            return status._replace(detail=self.remark(), enter="")
        if walk.on_another_token:
            return status._replace(detail="You can pass a token, but not stop on it.", enter="")
        if walk.why_stuck:
            return status._replace(detail=walk.why_stuck, enter="Wait")
        if self.is_asking_to_stay:
            return status._replace(detail="Stay without a step?")
        if self.hint and self.hint.move == walk.move:
            return self._with_verdict(status, walk)._replace(detail=self.hint.text)
        if not walk.path and walk.at == board.OUTSIDE:
            return status._replace(detail="Click a lit square, or step in with ←.")
        return self._with_verdict(status, walk)

    def _with_verdict(self, status: Status, walk: Walk) -> Status:
        names, plan, held = self.situation.names, wording.plan(walk.walked), walk.preview[1]
        if (routes := len(walk.routes.get(walk.at, ()))) > 1:
            plan = f"Route {walk.route_number + 1} of {routes}. {plan}"
        if not self.situation.allows_forecast:
            return status._replace(extra=plan)
        said, is_risky = wording.verdict(walk, names)
        if walk.forecast.risks[held]:
            plan = wording.threat(walk.forecast, held, names, self.monster)
        return status._replace(
            detail=said, tone=Tone.DANGER if is_risky else Tone.PLAIN, extra=plan
        )
