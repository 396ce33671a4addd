"""Ten times the input takes about ten times the time, and memory stays bounded."""

from __future__ import annotations

import random
from pathlib import Path

from . import inputs
from .commands import convert
from .harness import Bench, times_as_long

MAX_MEGABYTES = 500


def run(bench: Bench) -> None:
    small, large = (one_template(bench, resources) for resources in (1_000, 10_000))
    compare(bench, f"One template of 10,000 resources, {large.stat().st_size / 1e6:.1f} MB", large, small)
    small, large = (inputs.write_hot_tree(bench.scratch / str(count), count, (1, 2)) for count in (1_000, 10_000))
    compare(bench, "A tree of 10,000 files", large, small)


def one_template(bench: Bench, resources: int) -> Path:
    path = bench.scratch / f"{resources}.yaml"
    path.write_text(inputs.hot_template(random.Random(0), inputs.NEW, round(resources / 3)), encoding="utf-8")
    return path


def compare(bench: Bench, work: str, large: Path, small: Path) -> None:
    commands = (convert(bench, src, "--version", "2015-10-15") for src in (large, small))
    whole, tenth = bench.measure(*commands, runs=3, warm_up=False)
    bench.ratio_row(work, whole, "a tenth", tenth, times_as_long(11))
    bench.row(
        f"{work}: peak memory",
        f"{whole.megabytes:.0f} MB, {whole.megabytes / tenth.megabytes:.1f} times that of a tenth",
        f"under {MAX_MEGABYTES} MB",
        whole.megabytes < MAX_MEGABYTES,
    )
