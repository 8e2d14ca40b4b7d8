"""The real program in a pseudo-terminal, beside a bare one-label Textual app in the same run.

python -m tests.benchmarks.app [launch] [keys] [memory]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.games import whole_game, write
from tests.support.terminal import COMMAND, Terminal

LARGE = (200, 60)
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
        ("Or just click", [COMMAND], folder / "empty"),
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


def forecasting_game(folder):
    path = write(folder / "game.json", whole_game("experienced", 66))
    terminal = Terminal([COMMAND, "resume", path], folder, LARGE)
    terminal.expect("pick a token")
    terminal.send("f")
    terminal.settle()
    return terminal


def keys(folder, laps=20):
    with forecasting_game(folder) as game, Terminal(BARE, folder, LARGE) as bare:
        bare.expect("ready")
        bare.settle()
        pairs = [(key_latency(game, key), key_latency(bare, "x")) for key in FEARSOME_KEYS * laps]
        ours, theirs = (statistics.quantiles(each, n=20)[-1] for each in zip(*pairs, strict=True))
        report("Key to repaint, 95th percentile", ours, theirs, "ms", "2, or under 30 ms")
        report("Memory after those keys", megabytes(game), megabytes(bare), "MB", "1.5")
        process, seconds = psutil.Process(game.process.pid), 10
        before = sum(process.cpu_times()[:2])
        time.sleep(seconds)
        share = (sum(process.cpu_times()[:2]) - before) / seconds
        print(f"Waiting for a player: {share:.2%} of a core (goal: under 1%)")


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
            game.expect("Press Enter to play again", 300)
            game.settle(1.2)
            sizes.append(megabytes(game))
            game.output = b""
            game.send("enter")
    print(
        "Memory after every tenth rematch:", ", ".join(f"{size:.1f}" for size in sizes[::10]), "MB"
    )
    report(f"Memory after {rematches} rematches", sizes[-1], bare_size, "MB", "1.5, and flat")


if __name__ == "__main__":
    parts = {"launch": launch, "keys": keys, "memory": memory}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
