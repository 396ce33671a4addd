"""CloudFormation JSON to HOT, beside cfn-flip, which only turns the JSON into YAML."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from . import inputs
from .commands import convert, tally
from .harness import PROGRAMS, Bench, times_faster

COUNT = 150


def run(bench: Bench) -> None:
    one = bench.scratch / "one.json"
    one.write_text(inputs.cloudformation_template(random.Random(0), 2), encoding="utf-8")
    bench.compare(
        f"CloudFormation to HOT, one {one.stat().st_size / 1000:.1f} KB file",
        convert(bench, one),
        bench.peer("cfn-flip", one, "one.yaml"),
        times_faster(1.3),
        runs=21,
    )

    many = bench.scratch / "many"
    many.mkdir()
    texts = list(itertools.islice(given(bench.folder), COUNT)) if bench.folder else []
    for index, text in enumerate(texts or generated()):
        (many / f"{index}.json").write_bytes(text)
    flip = bench.peer("python", PROGRAMS / "flip_folder.py", many, name="cfn-flip in one process")
    for work, options in (("to HOT", ()), ("with `--migrate`", ("--migrate",))):
        conversion = convert(bench, many, *options, may_refuse=bool(texts))
        counts = f"{len(texts) or COUNT} files; {tally(bench, conversion)}"
        bench.compare(f"CloudFormation {work}, {counts}", conversion, flip, times_faster(2))


def given(folder: Path) -> Iterator[bytes]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".json", ".template") and path.is_file():
            text = path.read_bytes()
            if text.startswith(b"{") and b'"AWSTemplateFormatVersion"' in text:
                yield text


def generated() -> Iterator[bytes]:
    rng = random.Random(COUNT)
    for instances in rng.choices((1, 1, 2, 3, 8), k=COUNT):
        yield inputs.cloudformation_template(rng, instances).encode()
