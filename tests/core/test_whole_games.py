"""State machines that play whole games, and check after every move what must always hold."""

import copy
import json
import pickle
from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from boardgames.core import fearsome, floaty
from tests.core.fearsome import referee
from tests.core.fearsome.comparison import summary

SEEDS = st.integers(0, 2**32).map(Random)


def machine_settings(games):
    return settings(
        max_examples=games,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def headway(move):
    path = move.path  # A listed move works it out each time.
    return sum(map(path.count, "NWXX")) - sum(map(path.count, "SE"))


class Game(RuleBasedStateMachine):
    """What both engines promise. A game that the rules leave unfinished is played out."""

    engine = state = None

    def make(self, move):
        engine, before = self.engine, self.state
        earlier = engine.dump(before)
        self.state = after = engine.move(before, move)
        assert engine.dump(before) == earlier
        assert after != before
        assert engine.parse_move(str(move)) == move
        assert engine.move(before, engine.parse_move(str(move))) == after
        assert after.events
        assert (after.turn is None) == (after.result is not None)
        later = engine.dump(after)
        loaded = engine.load(json.loads(json.dumps(later)))
        assert (loaded, hash(loaded), loaded.result) == (after, hash(after), after.result)
        self.check(earlier, move, later)

    @rule(rng=SEEDS, count=st.integers(1, 8))
    def play_some_moves(self, rng, count):
        for _ in range(count):
            if self.state.turn is not None:
                self.make(self.choose(rng))

    @rule()
    def every_listed_move_is_accepted(self):
        engine, moves = self.engine, self.engine.legal_moves(self.state)
        assert len(set(moves)) == len(moves)
        for move in moves[:: len(moves) // 150 + 1]:
            assert engine.move(self.state, engine.parse_move(str(move))) != self.state

    @invariant()
    def copies_are_equal_and_keep_their_events(self):
        state = self.state
        for twin in copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state)):
            assert (twin, hash(twin), twin.events) == (state, hash(state), state.events)

    def teardown(self):
        if self.state is not None:
            self.play_some_moves(Random(0), 500)
            assert self.state.result is not None
            assert len(self.engine.legal_moves(self.state)) == 0


class FearsomeGame(Game):
    engine = fearsome

    @initialize(players=st.integers(2, 7), first=st.integers(0, 6), options=st.integers(0, 7))
    def begin(self, players, first, options):
        flags = [bool(options >> bit & 1) for bit in range(3)]
        self.state = fearsome.new_game(players, first % players, *flags)

    def choose(self, rng):
        moves = fearsome.legal_moves(self.state)
        if self.state.turn == "monster" or self.state.position.round == 0:
            return rng.choice(moves)
        # Tokens that only wander never reach the exit.
        return max((rng.choice(moves) for _ in range(12)), key=headway)

    @precondition(lambda self: isinstance(self.state.turn, int) and self.state.position.round)
    @rule(rng=SEEDS)
    def an_accepted_path_reaches_a_listed_outcome(self, rng):
        moves = fearsome.legal_moves(self.state)
        lengths = {(m.shows, fearsome.move(self.state, m)): len(m.path) for m in moves}
        for _ in range(30):
            base = rng.choice(moves)
            path = base.path[: rng.randint(0, 4)] + "".join(
                rng.choices("NESW", k=rng.randint(1, 3))
            )
            move = fearsome.parse_move(f"{base.shows} {path}")
            try:
                after = fearsome.move(self.state, move)
            except fearsome.IllegalMove:
                continue
            assert lengths[move.shows, after] <= len(path)
            self.make(move)
            return

    def check(self, before, move, after):
        assert summary(after) == summary(referee.play(before, str(move)))
        owners = [Counter([t["seat"] for t in p["tokens"]] + p["escapes"]) for p in (before, after)]
        if before["turn"] == "monster" and before["round"] > 7:
            assert owners[1] <= owners[0]
        else:
            assert owners[1] == owners[0]
        if before["round"] > 0:
            assert Counter(after["stones"].values()) <= Counter(before["stones"].values())
            assert (after["pools"], after["teleporters"]) == (
                before["pools"],
                before["teleporters"],
            )


class FloatyGame(Game):
    engine = floaty

    @initialize(
        size=st.integers(6, 8),
        first=st.integers(0, 1),
        corners=st.booleans(),
        second_chances=st.sampled_from([(0, 0), (0, 0), (6, 0), (1, 20)]),
    )
    def begin(self, size, first, corners, second_chances):
        self.state = self.opening = floaty.new_game(size, first, corners, second_chances)

    def choose(self, rng):
        moves = floaty.legal_moves(self.state)
        return rng.choice(moves) if moves else floaty.random_layout(self.state, rng)

    @precondition(lambda self: not self.state.position.hiding and self.state.turn is not None)
    @rule(rng=SEEDS, owner=st.integers(0, 1))
    def views_do_not_depend_on_undiscovered_floaties(self, rng, owner):
        answers = self.state.position.calls(1 - owner)
        for _ in range(60):
            # Swap one floaty for another of its length, and see if the game could have gone alike.
            data, index = floaty.dump(self.state), rng.randrange(5)
            stranger = str(floaty.random_layout(self.opening, rng)).removeprefix("place ")
            data["layouts"][owner][index] = stranger.split(", ")[index]
            try:
                other = floaty.load(data)
            except ValueError:
                continue
            if other != self.state and other.position.calls(1 - owner) == answers:
                for seat in 1 - owner, None:
                    assert floaty.view(other, seat) == floaty.view(self.state, seat)
                assert floaty.view(other, owner) != floaty.view(self.state, owner)
                return

    def check(self, before, move, after):
        seat = before["turn"]
        if None not in before["layouts"]:
            assert after["layouts"] == before["layouts"]
            assert after["guesses"][seat] == [*before["guesses"][seat], str(move)]
            assert after["guesses"][1 - seat] == before["guesses"][1 - seat]
            (call,) = self.state.events
            assert (after["turn"] != 1 - seat) == (call.hit or call.spared)


TestFearsomeGames = FearsomeGame.TestCase
TestFearsomeGames.settings = machine_settings(games=12)
TestFloatyGames = FloatyGame.TestCase
TestFloatyGames.settings = machine_settings(games=15)
