"""The real program in a pseudo-terminal, beside a bare one-label Textual app in the same run.

python -m tests.benchmarks.app [launch] [keys] [rest] [round] [link] [memory]
"""

import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import psutil

from tests.support.games import whole_game, write
from tests.support.terminal import COMMAND, Terminal

SMALL, LARGE = (80, 24), (200, 60)
LINK_BYTES_A_SECOND = 50_000
BARE_APP = """
from textual.app import App
from textual.widgets import Label

class Bare(App):
    presses = 0

    def compose(self):
        yield Label("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"pressed {self.presses}")

Bare().run()
"""
BARE = [sys.executable, "-c", BARE_APP]
# Picking each token, walking it, taking steps back and changing token: every key repaints.
FEARSOME_KEYS = ["6", "left", "up", "up", "left", "backspace", "2", "up", "down", "4", "up"]


def report(what, ours, bare, unit, goal):
    print(f"{what}: {ours:.1f} {unit} against {bare:.1f}, {ours / bare:.2f} times (goal: {goal})")


def milliseconds_to(text, command, home):
    start = time.perf_counter()
    with Terminal(command, home) as terminal:
        terminal.expect(text)
        return 1000 * (time.perf_counter() - start)


def launch(folder, runs=41):
    for index in range(1000):
        game = whole_game(("basic", "floaty")[index % 2], 40 if index % 3 == 0 else None)
        write(folder / "full" / "games" / f"{index}.json", game | {"id": str(index)})
    contestants = [
        ("ready", BARE, folder),
        ("Play Floaty", [COMMAND], folder / "empty"),
        ("Continue", [COMMAND], folder / "full"),
    ]
    rounds = [[milliseconds_to(*each) for each in contestants] for _ in range(runs)]
    bare, empty, full = map(statistics.median, zip(*rounds, strict=True))
    report("Launch to menu, beside the bare app", empty, bare, "ms", "1.3")
    report("With 1,000 saved games, beside none", full, empty, "ms", "1.2")


def key_latency(terminal, key):
    terminal.output = b""
    start = time.perf_counter()
    terminal.send(key)
    assert terminal.read(5), f"{key} repainted nothing"
    return 1000 * (terminal.settle(0.08) - start)


def forecasting_game(folder, size):
    path = write(folder / f"{size[0]}.json", whole_game("experienced", 66))
    terminal = Terminal([COMMAND, "resume", path], folder, size)
    terminal.expect(": pick")
    terminal.send("f")
    terminal.settle()
    return terminal


def keys(folder, laps=20):
    for size, goal in (SMALL, "4"), (LARGE, "6"):
        with forecasting_game(folder, size) as game, Terminal(BARE, folder, size) as bare:
            bare.expect("ready")
            bare.settle()
            presses = FEARSOME_KEYS * laps
            pairs = [(key_latency(game, key), key_latency(bare, "x")) for key in presses]
            ours, theirs = (
                statistics.quantiles(each, n=20)[-1] for each in zip(*pairs, strict=True)
            )
            report(f"Key to repaint at {size}, 95th percentile", ours, theirs, "ms", goal)
            report("Memory after those keys", megabytes(game), megabytes(bare), "MB", "1.6")


def rest(folder, seconds=20):
    with forecasting_game(folder, LARGE) as game:
        process = psutil.Process(game.process.pid)
        before = sum(process.cpu_times()[:2])
        time.sleep(seconds)
        share = (sum(process.cpu_times()[:2]) - before) / seconds
    print(f"Waiting for a player: {share:.2%} of a core (goal: under 1%)")


def round_of_seven(folder):
    players = ",".join(["bot:normal"] * 7)
    command = [COMMAND, "fearsome", "--players", players, "--experienced", "--seed", "1"]
    with Terminal(command, folder, SMALL) as game:
        times = [time.perf_counter()]
        # Only two tokens each move in the first round, so the second is the first full one.
        for number in 1, 2, 3:
            while f"Round {number} of" not in "".join(game.follow(0.05).display):
                assert time.perf_counter() < times[0] + 300, "the computers have stopped"
            times.append(time.perf_counter())
    laying, first, second = (later - earlier for earlier, later in pairwise(times))
    print(f"Seven computers lay the floor in {laying:.1f} s", end=", ")
    print(f"and play rounds in {first:.1f} and {second:.1f} s (goal: 25 s a round)")


def slow_link(folder):
    """The terminal takes only so many bytes a second, and help is asked for at a busy moment."""
    floaty, fearsome = whole_game("floaty"), whole_game("experienced")["moves"]
    hunt = max(index for index, move in enumerate(fearsome) if move.startswith("monster"))
    moments = {
        "a win": (whole_game("floaty", -1), ["tab", floaty["moves"][-1] + "\r"], "v", "Move 0"),
        "the monster's walk": (whole_game("experienced", hunt), ["enter"], "?", "Keys"),
    }
    for size in SMALL, (200, 50):
        for name, (game, lead_in, key, answer) in moments.items():
            path = write(folder / f"{size[0]} {name}" / "game.json", game)
            with Terminal([COMMAND, "resume", path], path.parent, size) as terminal:
                terminal.read(10)
                for each in lead_in:
                    terminal.settle(1)
                    terminal.send(each)
                trickle(terminal, 2.5)
                terminal.output = b""
                terminal.send(key)
                seconds = trickle(terminal, 60, answer)
            print(f"A key after {name} at {size} and 50 kB/s: {seconds:.1f} s (goal: 2)")


def trickle(terminal, seconds, until=None):
    """Read slowly. With `until`, gives the seconds to the end of the frame that holds it."""
    start = time.perf_counter()
    while time.perf_counter() < start + seconds:
        tick = time.perf_counter()
        has_more = terminal.read(0.02, LINK_BYTES_A_SECOND // 50)
        if until and until.encode() in terminal.output and not has_more:
            return tick - start
        time.sleep(max(0, tick + 0.02 - time.perf_counter()))
    assert until is None, f"{until!r} never came"
    return seconds


def megabytes(terminal):
    return psutil.Process(terminal.process.pid).memory_info().rss / 1e6


def memory(folder, rematches=40):
    write(folder / "settings" / "speed", "off")
    with Terminal(BARE, folder, LARGE) as bare:
        bare.expect("ready")
        bare_size = megabytes(bare)
    command = [COMMAND, "fearsome", "--players", "bot:normal,bot:normal", "--seed", "1"]
    with Terminal(command, folder, LARGE) as game:
        sizes = []
        for _ in range(rematches + 1):
            game.expect("Play again", 300)
            game.settle(1.2)
            sizes.append(megabytes(game))
            game.output = b""
            game.send("enter")
    print(
        "Memory after every tenth rematch:", ", ".join(f"{size:.1f}" for size in sizes[::10]), "MB"
    )
    report(f"Memory after {rematches} rematches", sizes[-1], bare_size, "MB", "1.6, and flat")


if __name__ == "__main__":
    parts = {"launch": launch, "keys": keys, "rest": rest, "round": round_of_seven}
    parts |= {"link": slow_link, "memory": memory}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
