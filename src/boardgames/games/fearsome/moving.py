"""A token's move while it is being entered: picking the token, and walking it."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.fearsome.model import TokenMove
from boardgames.games.entry import Chosen
from boardgames.games.fearsome import wording
from boardgames.games.fearsome.challenges import named_token
from boardgames.games.fearsome.looking import Looking, typed_place
from boardgames.games.fearsome.view import Token, board
from boardgames.games.fearsome.walk import Walk
from boardgames.games.hint import Hint
from boardgames.games.status import Status, Tone
from boardgames.games.wording import counted, listed, owned, sentence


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
        if token := self._token_at(self.target):
            return token
        named = named_token(self.situation.challenge)
        return max(self.view.movable, key=lambda token: (token.shows == named, token.shows))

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
        tokens = [each for each in self.view.tokens_of(self.seat) if each in self.view.movable]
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

    def confirmed(self) -> Self | Chosen:
        if self.typed is not None:
            place = typed_place(self.typed)
            return (
                self.clicked(place) if self.walk or self._token_at(place) else self.pointed(place)
            )
        return self._sent() if self.walk else self._picked_token(self.offered)

    def _sent(self) -> Self | Chosen:
        assert self.walk
        if self.target != self.walk.at:
            raise ValueError(self.remark())
        if self.walk.path or self.is_asking_to_stay:
            return Chosen(self.walk.move)
        return replace(self, is_asking_to_stay=True)

    def remark(self) -> str:
        is_far = self.walk and self.target is not None and not self.view.is_blocked(self.target)
        return f"Too far. {super().remark()}" if is_far and self.typed is None else super().remark()

    def status(self) -> Status:
        return self._walking_status(self.walk) if self.walk else self._picking_status()

    def _picking_status(self) -> Status:
        view, name = self.view, self.situation.names[self.seat]
        faces = [str(each.shows) for each in view.tokens_of(self.seat) if each in view.movable]
        is_new = self.situation.challenge or view.position.round == 1
        status = Status(
            sentence(f"{owned(name)} turn: pick {listed(faces, 'or')}"),
            self.seat,
            self.remark(),
            extra="Press its number or click it, then walk." if is_new else "",
            enter=f"Pick {self.offered.shows}" if self.offered in view.movable else "",
        )
        if view.position.round == 1 and not status.detail and view.is_walled_off:
            return status._replace(detail=wording.WALLED_OFF, tone=Tone.DANGER)
        return self.telling_the_last_move(status)

    def _walking_status(self, walk: Walk) -> Status:
        prompt = f"{self.situation.names[self.seat]}: {counted(walk.steps_left, 'step')} left"
        status = Status(prompt, self.seat, enter="Go" if walk.path else "Stay")
        if self.typed is not None:
            return status._replace(detail=self.remark(), enter="Go")
        if self.target != walk.at:
            return status._replace(detail=self.remark(), enter="")
        if self.is_asking_to_stay:
            return status._replace(detail="Stay without a step?", enter="Stay")
        if walk.on_another_token:
            passing = "You can pass through a token, but not stop on it."
            return status._replace(detail=passing, enter="")
        if self.hint and self.hint.move == walk.move:
            return status._replace(detail=self.hint.text)
        if not walk.path and walk.at == board.OUTSIDE:
            return status._replace(detail="Click a square, or step in with ← or ↑.")
        return self._with_verdict(status, walk)

    def _with_verdict(self, status: Status, walk: Walk) -> Status:
        plan, token = wording.plan(walk.walked), walk.preview[1]
        if (routes := len(walk.routes.get(walk.at, ()))) > 1:
            plan = f"Route {walk.route_number + 1} of {routes}. {plan}"
        if not self.situation.allows_forecast:
            return status._replace(detail=plan)
        forecast = walk.forecast
        if catches := forecast.risks[token]:
            threat = wording.threat(forecast, token, self.situation.names, self.monster)
            danger = f"Danger, {wording.odds(catches, len(forecast.stops))}: {threat}"
            return status._replace(detail=danger, tone=Tone.DANGER, extra=plan)
        if token.at in board.NAMES and not walk.walked.pushes:
            safe = f"{wording.NAMES[token.at]} is safe{'' if walk.ends_the_round else ' for now'}."
            return status._replace(detail=safe, tone=Tone.GOOD, extra=plan)
        return status._replace(detail=plan)
