"""The conversions and playbooks that the topics time."""

from __future__ import annotations

import json
import os
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

from .harness import Bench, Command


def convert(bench: Bench, src: Path, *options: str, may_refuse: bool = False) -> Command:
    """`anneal convert` into an empty folder. Unless it `may_refuse`, a refusal stops the benchmark."""
    dest = bench.scratch / "converted"
    return bench.ours(
        "anneal",
        *("convert", src, "--dest", f"{dest}/", *options, *(["--keep-going"] if may_refuse else [])),
        statuses=(0, 1) if may_refuse else (0,),
        before=lambda: shutil.rmtree(dest, ignore_errors=True),
        check=lambda printed: dest.is_dir() and "Traceback" not in printed,
    )


def examine(bench: Bench, command: str, src: Path, *options: str, may_fail: bool = False) -> Command:
    """`anneal validate` or `anneal info`."""
    statuses = (0, 1) if may_fail else (0,)
    return bench.ours(
        "anneal", command, src, *options, statuses=statuses, check=lambda printed: "Traceback" not in printed
    )


def client(*arguments: object, name: str) -> Command:
    """The `openstack` command of the lab."""
    program = Path(os.environ["ANNEAL_LAB_PYTHON"]).with_name("openstack")
    return Command(tuple(map(str, (program, "--os-cloud", "lab", *arguments))), f"openstack {name}")


def tally(bench: Bench, conversion: Command) -> str:
    """How many files a conversion converts and refuses, since a refusal saves it the writing."""
    printed = bench.output(replace(conversion, argv=(*conversion.argv, "--json")))
    statuses = Counter(file["status"] for file in json.loads(printed)["files"])
    return f"{statuses['converted']} converted, {statuses['refused']} refused"


def playbook(bench: Bench, name: str, **play) -> Path:
    return write(bench, f"{name}.yml", [{"hosts": "localhost", "gather_facts": False, **play}])


def write(bench: Bench, name: str, data: object) -> Path:
    path = bench.scratch / name
    path.write_text(json.dumps(data), encoding="utf-8")
    return path
