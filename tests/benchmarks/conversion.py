"""HOT through the command and the module, beside a ruamel.yaml round trip; and the command's start-up."""

from __future__ import annotations

import random
import re
import shutil
from pathlib import Path

from ...plugins.module_utils._convert.options import ASSUMPTIONS
from . import inputs
from .commands import convert, examine, playbook, tally, write
from .harness import PROGRAMS, Bench, Timing, seconds_more, times_as_long, times_faster

DOWN, NEWTON, UP = "2015-10-15", "2016-10-14", "2021-04-16"
VERSION_LINE = re.compile(rb"heat_template_version|(AWS|Heat)TemplateFormatVersion|tosca_definitions_version")


def run(bench: Bench) -> None:
    start_up(bench)
    small_tasks(bench)
    tree = bench.folder or inputs.write_hot_tree(bench.scratch / "tree", 600)
    whole_tree(bench, tree)
    one_task(bench, tree)


def start_up(bench: Bench) -> None:
    template = bench.scratch / "small.yaml"
    template.write_text(inputs.hot_template(random.Random(0), inputs.NEW, 1), encoding="utf-8")
    bench.compare(
        f"`anneal convert` on one {template.stat().st_size / 1000:.1f} KB file",
        convert(bench, template, "--version", DOWN),
        bench.ours("python", "-c", "import yaml", name="import yaml"),
        times_as_long(2.5),
        runs=41,
    )


def small_tasks(bench: Bench) -> None:
    task = {"anneal.heat.template_convert": {"src": str(bench.scratch / "small.yaml"), "version": DOWN}}
    ours, pings = (
        bench.ours("ansible-playbook", playbook(bench, name, tasks=[each] * 5), name=name)
        for name, each in (("template_convert", task), ("ping", {"ping": None}))
    )
    bench.compare("Five `template_convert` tasks", ours, pings, times_as_long(1))


def whole_tree(bench: Bench, tree: Path) -> None:
    templates = [path for path in sorted(tree.rglob("*")) if is_template(path)]
    listing = write(bench, "templates.json", [str(path) for path in templates])
    round_trip = bench.peer("python", PROGRAMS / "round_trip.py", listing, name="ruamel.yaml")
    conversions = {
        f"to {DOWN}": ("--version", DOWN),
        f"to {NEWTON} with all assumptions": ("--version", NEWTON, *(f"--assume={name}" for name in ASSUMPTIONS)),
        f"to {UP}": ("--version", UP),
    }
    size = f"{len(templates)} templates, {sum(path.stat().st_size for path in templates) / 1e6:.1f} MB"
    rows = []
    for target, options in conversions.items():
        command = convert(bench, tree, *options, may_refuse=bool(bench.folder))
        rows.append((f"`anneal convert` {target}: {size}; {tally(bench, command)}", command, times_faster(20)))
    rows += [
        (f"`anneal info`: {size}", examine(bench, "info", tree), times_faster(15)),
        (f"`anneal info --json`: {size}", examine(bench, "info", tree, "--json"), times_faster(2)),
    ]
    *ours, peer = bench.measure(*(command for _work, command, _goal in rows), round_trip, runs=3, warm_up=False)
    for (work, _command, goal), timing in zip(rows, ours, strict=True):
        bench.ratio_row(work, timing, round_trip.name, peer, goal)


def is_template(path: Path) -> bool:
    return (
        path.suffix in (".json", ".template", ".yaml", ".yml")
        and ".j2" not in path.suffixes
        and path.is_file()
        and bool(VERSION_LINE.search(path.read_bytes()))
    )


def one_task(bench: Bench, tree: Path) -> None:
    """A task costs what a playbook with it takes beyond a playbook without."""
    command = convert(bench, tree, "--version", DOWN, may_refuse=bool(bench.folder))
    dest = bench.scratch / "by-task"
    task = {
        "anneal.heat.template_convert": {"src": str(tree), "dest": f"{dest}/", "version": DOWN, "keep_going": True},
        "failed_when": False,
    }
    with_task = bench.ours(
        "ansible-playbook",
        playbook(bench, "with-task", tasks=[task]),
        before=lambda: shutil.rmtree(dest, ignore_errors=True),
        check=lambda printed: dest.is_dir(),
    )
    without = bench.ours("ansible-playbook", playbook(bench, "empty", tasks=[]))
    full, empty, direct = bench.measure(with_task, without, command)
    timing = Timing(full.seconds - empty.seconds, full.megabytes)
    bench.ratio_row(f"One `template_convert` task, to {DOWN}", timing, "the command", direct, seconds_more(0.3))
