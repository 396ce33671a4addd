"""Finding drift in a large stack, beside Heat's own check, which asks only whether each resource exists."""

from __future__ import annotations

import json
import os

from ...plugins.module_utils._cloud.client.deadline import Deadline
from ..integration.lab import Lab
from ..integration.templates import VOLUME, group, hot, ref, server
from .commands import client
from .harness import Bench, BenchmarkError, times_faster

SERVERS, GROUP_SIZE, CREATE_SECONDS = 100, 10, 1800
NODE = {
    "port": {"type": "OS::Neutron::Port", "properties": {"network": "private"}},
    "volume": VOLUME,
    "server": server(networks=[{"port": ref("port")}]),
    "attachment": {
        "type": "OS::Cinder::VolumeAttachment",
        "properties": {"instance_uuid": ref("server"), "volume_id": ref("volume")},
    },
}


def run(bench: Bench) -> None:
    lab = Lab(os.environ["ANNEAL_LAB_STATE"], os.environ["ANNEAL_LAB_PYTHON"])
    try:
        compare(bench, create_nodes(lab))
    finally:
        lab.clean()


def create_nodes(lab: Lab) -> str:
    """In one group after another. With all in one, the lab's services time out, and Heat runs out of threads."""
    groups = {}
    for index in range(SERVERS // GROUP_SIZE):
        groups[f"nodes{index}"] = group(GROUP_SIZE, {"type": "node.yaml"}) | {"depends_on": list(groups)[-1:]}
    stack = lab.create(hot(groups), lab.name("bench"), wait=False, files={"node.yaml": json.dumps(hot(NODE))})
    for _poll in Deadline(CREATE_SECONDS).polls():
        if (status := lab.cloud.heat.show(stack, outputs=False)["stack_status"]) != "CREATE_IN_PROGRESS":
            break
    if status != "CREATE_COMPLETE":
        raise BenchmarkError(f"The stack of {SERVERS} servers with ports and volumes is {status}.")
    return stack.name


def compare(bench: Bench, name: str) -> None:
    resources = SERVERS * len(NODE)
    covered = f"checked in the cloud: {resources} of {resources}"
    ours = bench.ours("anneal", "verify", name, "--cloud", "lab", check=lambda printed: covered in printed)
    peer = client("stack", "check", "--wait", name, name="stack check --wait")
    # One turn, because the peer takes minutes.
    work = f"Find drift in {SERVERS} servers with ports and volumes"
    bench.compare(work, ours, peer, times_faster(3), runs=1, warm_up=False)
