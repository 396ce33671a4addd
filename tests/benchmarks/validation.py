"""`anneal validate` beside Heat's own validation: a tree with no cloud, and one file through the API of the lab."""

from __future__ import annotations

import json
import random
from dataclasses import replace
from pathlib import Path

from ...plugins.module_utils._language.releases import RELEASES
from ..engines.build import build
from . import inputs
from .commands import client, convert, examine, playbook
from .conversion import is_template
from .harness import Bench, Command, times_as_long, times_faster

VERDICT = Path(__file__).parents[1] / "engines/verdict.py"


def run(bench: Bench) -> None:
    tree = bench.folder or inputs.write_hot_tree(bench.scratch / "tree", 600)
    whole_tree(bench, build(RELEASES[-1].name), tree)
    one_file(bench)


def whole_tree(bench: Bench, heat: Path, tree: Path) -> None:
    templates = [path for path in sorted(tree.rglob("*")) if is_template(path)]
    listing = bench.scratch / "templates"
    listing.write_text("".join(f"{json.dumps(str(path))}\n" for path in templates), encoding="utf-8")
    # Heat stops at the first mistake, so the generated tree must have none.
    answered = (lambda printed: "Traceback" not in printed) if bench.folder else _all_accepted(len(templates))
    engine = Command(
        ("/bin/sh", "-c", '"$0" "$1" < "$2"', *map(str, (heat, VERDICT, listing))), "Stack.validate()", check=answered
    )
    ours = examine(bench, "validate", tree, may_fail=bool(bench.folder))
    task = {"anneal.heat.template_validate": {"src": str(tree)}, "register": "result"}
    path = playbook(bench, "validate", tasks=[task | {"failed_when": "not result.files"}])
    by_command, by_task, peer = bench.measure(ours, bench.ours("ansible-playbook", path), engine, runs=3)
    for work, timing in (("`anneal validate`", by_command), ("A playbook with `template_validate`", by_task)):
        bench.ratio_row(f"{work}: {len(templates)} templates", timing, engine.name, peer, times_faster(4))
    bench.compare(
        "`anneal convert --release`, which validates its result",
        convert(bench, tree, "--release", "mitaka", may_refuse=True),
        replace(convert(bench, tree, "--version", "2016-04-08", may_refuse=True), name="with `--version`"),
        times_as_long(2.5),
        runs=3,
    )


def _all_accepted(count: int):
    return lambda printed: printed.split().count("null") == count


def one_file(bench: Bench) -> None:
    template = bench.scratch / "small.yaml"
    template.write_text(inputs.hot_template(random.Random(0), inputs.NEW, 1), encoding="utf-8")
    bench.compare(
        f"`anneal validate` on one {template.stat().st_size / 1000:.1f} KB file",
        bench.ours("anneal", "validate", template),
        client("orchestration", "template", "validate", "-t", template, name="orchestration template validate"),
        times_faster(10),
        runs=11,
    )
