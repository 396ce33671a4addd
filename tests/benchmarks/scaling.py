"""Ten times the input takes about ten times the time, and no more than ten times the memory."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path

from . import inputs
from .commands import convert, examine
from .harness import Bench, Command, times_as_long

Job = Callable[[Bench, Path], Command]

JOBS: dict[str, Job] = {
    "`convert`": lambda bench, src: convert(bench, src, "--version", "2015-10-15"),
    "`validate`": lambda bench, src: examine(bench, "validate", src, may_fail=True),
    "`info --json`": lambda bench, src: examine(bench, "info", src, "--json"),
}


def run(bench: Bench) -> None:
    templates = [one_template(bench, resources) for resources in (10_000, 1_000)]
    trees = [inputs.write_hot_tree(bench.scratch / str(count), count, (1, 2)) for count in (5_000, 500)]
    for name, job in JOBS.items():
        compare(bench, f"{name}: one template of 10,000 resources", job, templates)
        compare(bench, f"{name}: a tree of 5,000 files", job, trees)
    fleets = [cloudformation(bench, instances) for instances in (500, 50)]
    compare(bench, "`convert --migrate`: 500 instances", lambda bench, src: convert(bench, src, "--migrate"), fleets)


def one_template(bench: Bench, resources: int) -> Path:
    path = bench.scratch / f"{resources}.yaml"
    path.write_text(inputs.hot_template(random.Random(0), inputs.NEW, round(resources / 3)), encoding="utf-8")
    return path


def cloudformation(bench: Bench, instances: int) -> Path:
    path = bench.scratch / f"{instances}.json"
    path.write_text(inputs.cloudformation_template(random.Random(0), instances), encoding="utf-8")
    return path


def compare(bench: Bench, work: str, job: Job, large_and_small: list[Path]) -> None:
    whole, tenth = bench.measure(*(job(bench, src) for src in large_and_small), runs=1, warm_up=False)
    bench.ratio_row(work, whole, "a tenth", tenth, times_as_long(11))
