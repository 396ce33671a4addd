"""Planning, exporting and destroying a stack beside the `openstack` command, on the lab."""

from __future__ import annotations

import os
import shutil
from dataclasses import replace

from ..integration.lab import Lab
from ..integration.templates import hot
from .commands import client, playbook, write
from .harness import Bench, times_faster

SIZES = (10, 100)


def run(bench: Bench) -> None:
    lab = Lab(os.environ["ANNEAL_LAB_STATE"], os.environ["ANNEAL_LAB_PYTHON"])
    try:
        for size in SIZES:
            name = lab.create(ports(size, "old"), lab.name("bench")).name
            plan(bench, name, size)
            export(bench, name, size)
        destroy(bench, lab, SIZES[0])
    finally:
        lab.clean()


def ports(count: int, prefix: str) -> dict:
    def port(index: int) -> dict:
        return {"type": "OS::Neutron::Port", "properties": {"network": "private", "name": f"{prefix}-{index}"}}

    return hot({f"port{index}": port(index) for index in range(count)})


def plan(bench: Bench, name: str, size: int) -> None:
    template = write(bench, "renamed.yaml", ports(size, "new"))
    command = bench.ours("anneal", "plan", name, template, check=lambda printed: f"{size} to update" in printed)
    task = {"anneal.heat.stack": {"name": name, "template": str(template)}}
    path = playbook(bench, "plan", tasks=[task])
    check_mode = bench.ours("ansible-playbook", "--check", path, check=lambda printed: "changed=1" in printed)
    peer = client("stack", "update", "--dry-run", "--template", template, name, name="stack update --dry-run")
    *ours, peers = bench.measure(command, check_mode, peer, runs=3)
    for work, timing in zip(("`anneal plan`", "A `stack` task in check mode"), ours, strict=True):
        bench.ratio_row(f"{work}: {size} ports change", timing, peer.name, peers, times_faster(2))


def export(bench: Bench, name: str, size: int) -> None:
    """The peer fetches only the template. The environment and the files would take a call each."""
    dest = bench.scratch / "exported"
    afresh = {"before": lambda: shutil.rmtree(dest, ignore_errors=True), "check": lambda printed: dest.is_dir()}
    path = playbook(bench, "export", tasks=[{"anneal.heat.stack_export": {"name": name, "dest": str(dest)}}])
    command = bench.ours("anneal", "export", name, "--dest", dest, **afresh)
    peer = client("stack", "template", "show", name, name="stack template show")
    *ours, peers = bench.measure(command, bench.ours("ansible-playbook", path, **afresh), peer, runs=3)
    for work, timing in zip(("`anneal export`", "A `stack_export` task"), ours, strict=True):
        bench.ratio_row(f"{work}: {size} ports", timing, peer.name, peers, times_faster(2))


def destroy(bench: Bench, lab: Lab, size: int) -> None:
    name = lab.name("bench")
    ours, peer = (
        replace(
            command,
            before=lambda: lab.create(ports(size, "old"), name),
            check=lambda printed: not list(lab.cloud.heat.stacks(name=name)),
        )
        for command in (
            bench.ours("anneal", "destroy", name, "--yes"),
            client("stack", "delete", "--yes", "--wait", name, name="stack delete --wait"),
        )
    )
    bench.compare(f"`anneal destroy`: {size} ports", ours, peer, times_faster(2), runs=3, warm_up=False)
