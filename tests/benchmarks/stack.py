"""The stack module beside openstack.cloud.stack, each in a playbook of one task, on the lab."""

from __future__ import annotations

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from ..integration.lab import Lab
from ..integration.proxy import Proxy
from ..integration.templates import connected_server
from .commands import client, playbook, write
from .harness import Bench, Command, times_faster

OURS, PEER = "anneal.heat.stack", "openstack.cloud.stack"
PORT = {"type": "OS::Neutron::Port", "properties": {"network": "private"}}
QUICK = {"password": {"type": "OS::Heat::RandomString"}}
#: Heat first looks at a new port after a second.
SMALL = {"port": PORT, **QUICK}
SERVER = {"server": connected_server()}
#: The seconds that Heat takes. They differ so that its end meets the polls at different moments.
OPERATIONS = (6, 7, 8, 9, 10)
LONG_OPERATION = 30
#: Polls are closer together in the first seconds, when most small operations end.
SETTLING_SECONDS = 6
WATCH_PAUSE = 0.05
TELL_THE_TIME = {"debug": {"msg": "time={{ now().timestamp() }}"}}


def run(bench: Bench) -> None:
    lab = Lab(os.environ["ANNEAL_LAB_STATE"], os.environ["ANNEAL_LAB_PYTHON"])
    try:
        bench.compare("Create a small stack", *creations(bench, lab, SMALL), times_faster(2.5))
        bench.compare("Create a small stack with no port", *creations(bench, lab, QUICK), times_faster(2.5))
        bench.compare("Create a stack with no resources", *creations(bench, lab, {}), times_faster(1))
        bench.compare("`anneal deploy` of a small stack", *command_creations(bench, lab, SMALL), times_faster(2))
        bench.compare("Run a small stack again, unchanged", *reruns(bench, lab, SMALL), times_faster(5))
        bench.compare("Create a stack with a server", *creations(bench, lab, SERVER), times_faster(1), runs=3)
        waiting(bench, lab)
    finally:
        lab.clean()


def deployment(bench: Bench, module: str, name: str, resources: dict, cloud: object = "lab", *then: dict) -> Command:
    template = write(bench, f"{name}.yaml", {"heat_template_version": "2018-08-31", "resources": resources})
    path = playbook(bench, name, tasks=[{module: {"cloud": cloud, "name": name, "template": str(template)}}, *then])
    return (bench.ours if module == OURS else bench.peer)("ansible-playbook", path, name=module)


def creations(bench: Bench, lab: Lab, resources: dict) -> list[Command]:
    names = {module: lab.name("bench") for module in (OURS, PEER)}
    return [afresh(lab, name, deployment(bench, module, name, resources)) for module, name in names.items()]


def command_creations(bench: Bench, lab: Lab, resources: dict) -> list[Command]:
    name = lab.name("bench")
    template = write(bench, f"{name}.yaml", {"heat_template_version": "2018-08-31", "resources": resources})
    ours = bench.ours("anneal", "deploy", name, template, "--yes")
    peer = client("stack", "create", "--wait", "--template", template, name, name="stack create --wait")
    return [afresh(lab, name, command) for command in (ours, peer)]


def afresh(lab: Lab, name: str, creation: Command) -> Command:
    return replace(
        creation, before=lambda: lab.delete(name), check=lambda printed: status(lab, name) == "CREATE_COMPLETE"
    )


def reruns(bench: Bench, lab: Lab, resources: dict) -> list[Command]:
    ours, peer = (deployment(bench, module, lab.name("bench"), resources) for module in (OURS, PEER))
    bench.once(ours)
    bench.once(peer)
    return [replace(ours, check=lambda printed: "changed=0" in printed), peer]


def waiting(bench: Bench, lab: Lab) -> None:
    ours, peers = ([lag(bench, lab, module, seconds) for seconds in OPERATIONS] for module in (OURS, PEER))
    measured = f"{max(ours):.2f} s at worst, of {len(ours)} ({PEER}: {max(peers):.2f} s)"
    bench.row("From Heat's finish to the playbook's next task", measured, "at most 1", max(ours) <= 1)

    rate = request_rate(bench, lab)
    bench.row("Requests to Heat during a long operation", f"{rate:.2f} a second", "at most 2", rate <= 2)


def slow(seconds: int) -> dict:
    return {"slow": {"type": "OS::Heat::TestResource", "properties": {"action_wait_secs": {"create": seconds}}}}


def lag(bench: Bench, lab: Lab, module: str, seconds: int) -> float:
    """How long the task outlasts Heat's work."""
    name = lab.name("bench")
    command = deployment(bench, module, name, slow(seconds), "lab", TELL_THE_TIME)
    with ThreadPoolExecutor(1) as pool:
        ending = pool.submit(bench.output, command)
        # The last moment at which Heat was surely at work, so the lag is never understated.
        busy = time.time()
        while not ending.done():
            asked = time.time()
            if status(lab, name) == "CREATE_COMPLETE":
                break
            busy = asked
            time.sleep(WATCH_PAUSE)
        return float(re.search(r"time=([\d.]+)", ending.result())[1]) - busy


def request_rate(bench: Bench, lab: Lab) -> float:
    endpoint = lab.sdk.session.get_endpoint(service_type="orchestration", interface="public")
    with closing(Proxy(endpoint)) as proxy:
        cloud = lab.settings(orchestration_endpoint_override=proxy.url)
        bench.once(deployment(bench, OURS, lab.name("bench"), slow(LONG_OPERATION), cloud))
    began = proxy.seen("POST")[0].time
    steady = [request for request in proxy.requests if SETTLING_SECONDS <= request.time - began < LONG_OPERATION]
    return len(steady) / (LONG_OPERATION - SETTLING_SECONDS)


def status(lab: Lab, name: str) -> str | None:
    return next((stack["stack_status"] for stack in lab.cloud.heat.stacks(name=name)), None)
