"""How many small, deliberate faults in a package the tests catch.

    python -m tests.benchmarks.mutants core/floaty tests/core/floaty --count 40
    python -m tests.benchmarks.mutants core/fearsome tests/core/fearsome --skip bot

A mutant changes one operator, constant or condition, or drops one statement, in a scratch copy of
the source. It is caught if a test then fails or hangs. The quickest tests run first, so only a
survivor costs a whole run. Each survivor is printed: some change nothing that can be observed.
So is each that hangs, because on a busy machine that may be a survivor which ran out of time.
"""

import argparse
import ast
import copy
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import pytest

SOURCE = Path(__file__).parents[2] / "src" / "boardgames"
PAIRS = (
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.LShift, ast.RShift),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
)
SWAPS = dict(PAIRS) | {b: a for a, b in PAIRS} | {ast.BitXor: ast.BitAnd, ast.Mod: ast.FloorDiv}


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def mutations_of(node):
    """What could stand in a node's place."""
    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            yield changed(node, op=SWAPS[type(op)]())
        case ast.Compare(ops=[op, *others]):
            yield changed(node, ops=[SWAPS[type(op)](), *others])
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.IfExp(test=test):
            yield changed(node, test=ast.UnaryOp(ast.Not(), test))
        case ast.Expr(ast.Call()) | ast.Raise() | ast.Break() | ast.Continue():
            yield ast.Pass()


def nodes_in(node):
    """The nodes below this one, but for type annotations, which do nothing."""
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield child
            yield from nodes_in(child)


def mutants(text):
    """Every mutant of a module, as the node to replace and its replacement."""
    return [(node, new) for node in nodes_in(ast.parse(text)) for new in mutations_of(node)]


def mutated(text, old, new):
    lines = text.encode().splitlines(keepends=True)
    before = b"".join(lines[: old.lineno - 1]) + lines[old.lineno - 1][: old.col_offset]
    after = lines[old.end_lineno - 1][old.end_col_offset :] + b"".join(lines[old.end_lineno :])
    words = f"({ast.unparse(new)})" if isinstance(new, ast.expr) else ast.unparse(new)
    return before.decode() + words + after.decode()


class QuickestFirst:
    """A pytest plugin. Its first run times each test, and later runs sort them by that."""

    def __init__(self, path):
        self.path, self.is_first = path, not path.exists()
        self.seconds = {} if self.is_first else json.loads(path.read_text())

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items.sort(key=lambda item: self.seconds.get(item.nodeid, 0))

    def pytest_runtest_logreport(self, report):
        self.seconds[report.nodeid] = self.seconds.get(report.nodeid, 0) + report.duration

    def pytest_sessionfinish(self):
        if self.is_first:
            self.path.write_text(json.dumps(self.seconds))


def pytest_configure(config):
    config.pluginmanager.register(QuickestFirst(Path(os.environ["MUTANTS_TIMES"])))


def verdict(scratch, selection, timeout=None):
    command = [sys.executable, "-m", "pytest", "-x", "--tb=no", "-p", __spec__.name, *selection]
    names = {"PYTHONPATH": str(scratch), "MUTANTS_TIMES": str(scratch / "times.json")}
    try:
        run = subprocess.run(command, env=os.environ | names, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        return "hung"
    return "failed" if run.returncode else "survived"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("package", help="a folder below src/boardgames")
    parser.add_argument("selection", nargs="+", help="test files or folders")
    parser.add_argument("--skip", action="append", default=[], help="a folder or file, by name")
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        package = shutil.copytree(SOURCE, scratch / "src" / "boardgames") / args.package
        shutil.copytree(SOURCE.parents[1] / "rulebooks", scratch / "rulebooks")
        paths = (path for path in package.rglob("*.py") if not {*args.skip} & {*path.parts})
        texts = {path: path.read_text("utf-8") for path in sorted(paths)}
        every = [(path, *mutant) for path, text in texts.items() for mutant in mutants(text)]
        began = time.monotonic()
        if verdict(scratch / "src", args.selection) != "survived":
            sys.exit("The tests must pass before anything is changed.")
        timeout, verdicts = 3 * (time.monotonic() - began), Counter()
        sample = Random(args.seed).sample(every, min(args.count, len(every)))
        for path, old, new in sample:
            path.write_text(mutated(texts[path], old, new), "utf-8")
            verdicts[found := verdict(scratch / "src", args.selection, timeout)] += 1
            if found != "failed":
                change = f"{ast.unparse(old)} -> {ast.unparse(new)}"
                print(f"{found}: {path.relative_to(package)}:{old.lineno}: {change}", flush=True)
            path.write_text(texts[path], "utf-8")
            # Python would take a mutant's cached bytecode for a same-sized file of the same second.
            for cached in path.parent.glob(f"__pycache__/{path.stem}.*"):
                cached.unlink()
    print(f"Of {len(sample)} mutants, drawn from {len(every)}: {dict(verdicts)}")


if __name__ == "__main__":
    main()
