"""Time whole processes beside a peer, and print one row for each goal.

A topic is a module of this package with a function `run(bench)`:

    def run(bench):
        bench.compare(
            "convert one file",
            bench.ours("anneal", "convert", "stack.json"),
            bench.peer("cfn-flip", "stack.json"),
            times_faster(2),
        )
"""

from __future__ import annotations

import os
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

#: Scripts that run as processes of their own, most of them in the peers' environment.
PROGRAMS = Path(__file__).with_name("programs")

#: These would put the checkout in front of the installed wheel, or slow every import.
NOT_INHERITED = ("ANSIBLE_COLLECTIONS_PATH", "PYTHONDONTWRITEBYTECODE", "PYTHONPATH", "PYTHONUNBUFFERED")


class BenchmarkError(Exception):
    """A command did not do the work that was to be timed."""


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]
    name: str
    env: Mapping[str, str] = field(default_factory=dict)
    #: The exit statuses of a run that did its work.
    statuses: tuple[int, ...] = (0,)
    #: Called before each run, outside the clock.
    before: Callable[[], object] | None = None
    #: Called after each run with all that it printed. False means that it did not do its work.
    check: Callable[[str], bool] | None = None
    #: The command times a part of its work itself, and prints the seconds as its last line.
    self_timed: bool = False


@dataclass(frozen=True)
class Timing:
    seconds: float
    #: The peak of the largest process.
    megabytes: float = 0

    def __str__(self) -> str:
        time = f"{self.seconds:.2f} s" if self.seconds >= 0.9995 else f"{self.seconds * 1000:.3g} ms"
        return f"{time}, {self.megabytes:.0f} MB" if self.megabytes else time


@dataclass(frozen=True)
class Goal:
    """A bound on one figure that is worked out from our seconds and the peer's."""

    figure: Callable[[float, float], float]
    unit: str
    lowest: float | None = None
    highest: float | None = None

    def holds(self, figure: float) -> bool:
        return figure >= self.lowest if self.highest is None else figure <= self.highest

    def __str__(self) -> str:
        return f"at least {self.lowest:g}" if self.highest is None else f"at most {self.highest:g}"


def times_faster(lowest: float) -> Goal:
    return Goal(lambda ours, peer: peer / ours, "times faster", lowest=lowest)


def times_as_long(highest: float) -> Goal:
    return Goal(lambda ours, peer: ours / peer, "times as long", highest=highest)


def seconds_more(highest: float) -> Goal:
    return Goal(lambda ours, peer: ours - peer, "s more", highest=highest)


@dataclass
class Bench:
    #: The virtual environment with our wheel, and the one with the peers. Both hold the same ansible-core.
    our_venv: Path
    peer_venv: Path
    #: An empty folder, and the working directory of every command.
    scratch: Path
    #: Real templates to use in place of generated ones.
    folder: Path | None = None
    outcomes: list[bool] = field(default_factory=list)

    def ours(self, program: str, *arguments: object, **fields) -> Command:
        """A program of our environment, such as anneal or ansible-playbook. `fields` are those of Command."""
        return _installed(self.our_venv, program, arguments, fields)

    def peer(self, program: str, *arguments: object, **fields) -> Command:
        return _installed(self.peer_venv, program, arguments, fields)

    def compare(self, work: str, ours: Command, peer: Command, goal: Goal, runs: int = 5, warm_up: bool = True) -> None:
        our_timing, peer_timing = self.measure(ours, peer, runs=runs, warm_up=warm_up)
        self.ratio_row(work, our_timing, peer.name, peer_timing, goal)

    def measure(self, *commands: Command, runs: int = 5, warm_up: bool = True) -> list[Timing]:
        """The median time and highest peak of each command. They take turns, so that all meet the same noise."""
        if warm_up:
            for command in commands:
                self.once(command)
        rounds = [[self.once(command) for command in commands] for _run in range(runs)]
        return [
            Timing(statistics.median(timing.seconds for timing in timings), max(timing.megabytes for timing in timings))
            for timings in zip(*rounds, strict=True)
        ]

    def once(self, command: Command) -> Timing:
        return self._run(command)[0]

    def output(self, command: Command) -> str:
        """Run a command once, for what it prints on standard output."""
        return self._run(command)[1]

    def ratio_row(self, work: str, ours: Timing, peer_name: str, peer: Timing, goal: Goal) -> None:
        figure = goal.figure(ours.seconds, peer.seconds)
        measured = f"{figure:.2f} {goal.unit} ({ours}; {peer_name}: {peer})"
        self.row(work, measured, str(goal), goal.holds(figure))

    def row(self, work: str, measured: str, goal: str, met: bool) -> None:
        """One row of the table. Call it directly for a figure that is no ratio, such as a count of requests."""
        self.outcomes.append(met)
        print(f"| {work} | {measured} | {goal} | {'met' if met else 'MISSED'} |", flush=True)

    def _run(self, command: Command) -> tuple[Timing, str]:
        if command.before:
            command.before()
        result_file = self.scratch / ".stopwatch"
        inherited = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
        process = subprocess.run(
            [sys.executable, "-I", "-S", PROGRAMS / "stopwatch.py", result_file, *command.argv],
            cwd=self.scratch,
            env={**inherited, **command.env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        printed = process.stdout + process.stderr
        if process.returncode:
            raise BenchmarkError(f"{shlex.join(command.argv)} did not start:\n{printed}")
        seconds, kibibytes, status = result_file.read_text().split()
        if int(status) not in command.statuses or (command.check and not command.check(printed)):
            raise BenchmarkError(f"{shlex.join(command.argv)} failed, with status {status}:\n{printed[-2000:]}")
        if command.self_timed:
            return Timing(float(process.stdout.split()[-1])), process.stdout
        return Timing(float(seconds), int(kibibytes) * 1024 / 1e6), process.stdout


def _installed(venv: Path, program: str, arguments: tuple[object, ...], fields: dict) -> Command:
    env = {"ANSIBLE_PYTHON_INTERPRETER": str(venv / "bin/python"), **fields.get("env", {})}
    argv = (str(venv / "bin" / program), *map(str, arguments))
    return Command(**{"argv": argv, "name": program, **fields, "env": env})
