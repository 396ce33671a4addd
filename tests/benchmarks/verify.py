"""Verification, the inventory and the deploy role beside openstack.cloud, on the lab."""

from __future__ import annotations

import os
import time
from contextlib import closing
from dataclasses import dataclass, replace

from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline

from ..integration.lab import STACK_TIMEOUT, Lab
from ..integration.proxy import Proxy
from ..integration.templates import connected_server, group, hot, ref, server
from .commands import playbook, write
from .harness import Bench, BenchmarkError, Command, times_as_long, times_faster

FEW, MANY, PAGE = 10, 100, 25
LISTING = "GET .*/servers/detail"


class MeteringProxy(Proxy):
    """Cuts Nova's listing into pages, and notes when each request began and ended."""

    def __init__(self, lab: Lab, service_type: str, spans: list[tuple[float, float]]):
        super().__init__(lab.sdk.session.get_endpoint(service_type=service_type, interface="public"))
        self._spans = spans

    def serve(self, request, headers):
        if "/servers/detail" in request.path and "limit=" not in request.path:
            request.path += f"{'&' if '?' in request.path else '?'}limit={PAGE}"
        reply = super().serve(request, headers)
        self._spans.append((request.time, time.monotonic()))
        return reply


@dataclass
class Traffic:
    requests: int
    pages: int
    most_at_once: int


class PagedCloud:
    """The cloud "paged", which leads to Heat and Nova through proxies."""

    def __init__(self, bench: Bench, lab: Lab):
        self._bench = bench
        self._spans: list[tuple[float, float]] = []
        self._heat, self._nova = (MeteringProxy(lab, kind, self._spans) for kind in ("orchestration", "compute"))
        settings = lab.settings(
            orchestration_endpoint_override=self._heat.url, compute_endpoint_override=self._nova.url
        )
        clouds = write(bench, "clouds.json", {"clouds": {"paged": settings}})
        self.env = {"OS_CLIENT_CONFIG_FILE": str(clouds), "OS_CLOUD": "paged"}

    def traffic(self, command: Command) -> Traffic:
        self._spans.clear()
        self._nova.requests.clear()
        self._bench.once(command)
        at_once = max(sum(start <= moment < end for start, end in self._spans) for moment, _end in self._spans)
        return Traffic(len(self._spans), len(self._nova.seen(LISTING)), at_once)

    def close(self) -> None:
        self._heat.close()
        self._nova.close()


def run(bench: Bench) -> None:
    lab = Lab(os.environ["ANNEAL_LAB_STATE"], os.environ["ANNEAL_LAB_PYTHON"])
    name = lab.name("bench")
    try:
        rerun_role(bench, lab)
        with closing(PagedCloud(bench, lab)) as cloud:
            lab.create(fleet(name, FEW), name)
            few = [cloud.traffic(command(bench, cloud, name, FEW)) for command in (verification, inventory)]
            grow(lab, name)
            many = [cloud.traffic(command(bench, cloud, name, MANY)) for command in (verification, inventory)]
            for work, small, large in zip(("Verify", "List"), few, many, strict=True):
                traffic_rows(bench, work, small, large)
            compare_verification(bench, cloud, name)
            compare_inventory(bench, cloud, name)
    finally:
        lab.clean()


def fleet(name: str, count: int) -> dict:
    member = server(name=f"{name}-%index%", metadata={"role": "web", "index": "%index%"})
    return hot({"web": group(count, member)}, outputs={"group": {"value": ref("web")}})


def grow(lab: Lab, name: str) -> None:
    stack = lab.cloud.heat.locate(name)
    lab.cloud.heat.update(stack, {"template": fleet(name, MANY)}, patch=False)
    for _poll in Deadline(STACK_TIMEOUT).polls():
        status = lab.cloud.heat.show(stack, outputs=False)["stack_status"]
        if status in ("UPDATE_COMPLETE", "UPDATE_FAILED"):
            break
    if status != "UPDATE_COMPLETE":
        raise BenchmarkError(f"The stack of {MANY} servers is {status}.")


def traffic_rows(bench: Bench, work: str, few: Traffic, many: Traffic) -> None:
    bench.row(
        f"{work} {MANY} servers: requests to Heat and Nova",
        f"{many.requests}, of them {many.pages} pages ({FEW} servers: {few.requests}, of them {few.pages})",
        "only the pages grow",
        many.requests - many.pages <= few.requests - few.pages,
    )
    bench.row(f"{work} {MANY} servers: requests at once", str(many.most_at_once), "at least 2", many.most_at_once >= 2)


def verification(bench: Bench, cloud: PagedCloud, name: str, count: int) -> Command:
    task = {"anneal.heat.stack_verify": {"name": name}, "register": "result"}
    path = playbook(bench, f"verify-{count}", tasks=[task | {"failed_when": f"result.coverage.checked != {count}"}])
    return bench.ours("ansible-playbook", path, env=cloud.env)


def compare_verification(bench: Bench, cloud: PagedCloud, name: str) -> None:
    """The peer is told what to expect, and makes one listing: it reads nothing from Heat."""
    listing = {"openstack.cloud.server_info": {"name": f"{name}-*"}, "register": "found"}
    listing["failed_when"] = f"found.servers | length != {MANY}"
    rules = ["item.metadata.role == 'web'", "item.metadata['index'] == item.name.split('-') | last"]
    each = {
        "ansible.builtin.assert": {"that": rules, "quiet": True},
        "loop": "{{ found.servers }}",
        "loop_control": {"label": "{{ item.name }}"},
    }
    path = playbook(bench, "peer-verify", tasks=[listing, each])
    peer = bench.peer("ansible-playbook", path, env=cloud.env, name="server_info and assert")
    bench.compare(f"Verify {MANY} servers", verification(bench, cloud, name, MANY), peer, times_faster(3))


def inventory(bench: Bench, cloud: PagedCloud, name: str, count: int) -> Command:
    source = write(bench, "stacks.yml", {"plugin": "anneal.heat.stacks", "stacks": [name]})
    return bench.ours("ansible-inventory", "--list", "-i", source, env=cloud.env, check=lists(name, count))


def compare_inventory(bench: Bench, cloud: PagedCloud, name: str) -> None:
    options = {"only_clouds": ["paged"], "server_filters": {"name": name}, "show_all": True}
    source = write(bench, "openstack.yml", {"plugin": "openstack.cloud.openstack", **options})
    ours = inventory(bench, cloud, name, MANY)
    peer = bench.peer(
        "ansible-inventory", "--list", "-i", source, env=cloud.env, check=ours.check, name="openstack.cloud.openstack"
    )
    bench.compare(f"List {MANY} servers", ours, peer, times_as_long(1))


def lists(name: str, count: int):
    return lambda printed: all(f'"{name}-{index}"' in printed for index in range(count))


def rerun_role(bench: Bench, lab: Lab) -> None:
    servers = {role: connected_server(metadata={"role": role}) for role in ("web", "database")}
    template = str(write(bench, "pair.yaml", hot(servers)))
    our_name, peer_name = lab.name("bench"), lab.name("bench")
    variables = {"deploy_cloud": "lab", "deploy_name": our_name, "deploy_template": template}
    task = {"openstack.cloud.stack": {"cloud": "lab", "name": peer_name, "template": template}}
    ours = bench.ours("ansible-playbook", playbook(bench, "role", roles=["anneal.heat.deploy"], vars=variables))
    peer = bench.peer("ansible-playbook", playbook(bench, "peer-stack", tasks=[task]), name="openstack.cloud.stack")
    bench.once(ours)
    bench.once(peer)
    ours = replace(ours, check=lambda printed: "changed=0" in printed and "verified: 6 ok" in printed)
    bench.compare("The deploy role again, unchanged, with verification", ours, peer, times_faster(2), 3, warm_up=False)
    lab.delete(our_name, peer_name)
