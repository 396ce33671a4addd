"""Bring a lab up, report on it and take it down."""

import shutil
import time
from pathlib import Path

from openstack.exceptions import SDKException

from . import config, processes, seed, state
from .state import SERVICES, Lab, LabError

# Nova's computes log in to Keystone and register with Placement as they start.
FIRST = ("keystone", "placement")
REST = tuple(service for service in SERVICES if service not in FIRST)


def up(lab: Lab, port: int | None, overrides: list[str]) -> None:
    port = port or lab.port
    if lab.seeded and port != lab.port:
        raise LabError(f"this lab's catalog is fixed to --port {lab.port}")
    if lab.seeded and processes.running(lab).keys() >= set(SERVICES):
        if overrides != lab.overrides:
            raise LabError("already up with other settings; run `down` first")
        print(f"already up: export OS_CLIENT_CONFIG_FILE={lab.clouds_file}")
        return
    processes.stop(lab)
    lab.port, lab.overrides = port, overrides
    processes.require_free_ports(lab)
    try:
        start(lab)
    except BaseException:
        processes.stop(lab)
        raise


def start(lab: Lab) -> None:
    began = time.monotonic()

    def report(message: str) -> None:
        print(f"[{time.monotonic() - began:3.0f} s] {message}", flush=True)

    report(f"{'restarting' if lab.seeded else 'creating'} the lab in {lab.root}")
    if not lab.seeded:
        # An interrupted first start leaves half-built databases behind.
        shutil.rmtree(lab.data_dir, ignore_errors=True)
    for service in SERVICES:
        config.write_service_conf(lab, service)
    config.write_clouds(lab)

    for services, populate, created in (
        (FIRST, seed.identity, "users and catalog"),
        (REST, seed.resources, "image, flavors and networks"),
    ):
        for service in processes.start(lab, services):
            report(f"{service} is up at {lab.url(service)}")
        if not lab.seeded:
            try:
                populate(lab)
            except SDKException as error:
                raise LabError(f"cannot create the {created}: {error}; see {lab.root / 'logs'}") from error
            report(f"created the {created}")
    require_up(lab)
    lab.seeded = True
    lab.save()
    report(f"ready: export OS_CLIENT_CONFIG_FILE={lab.clouds_file}")


def add(lab: Lab, service: str) -> None:
    """Start one of the extra services beside the others, unless it is running."""
    require_up(lab)
    if service not in processes.running(lab):
        config.write_service_conf(lab, service)
        try:
            list(processes.start(lab, [service]))
        except BaseException:
            processes.end([process for name, process in processes.running(lab).items() if name == service])
            raise
    seed.extra(lab, service)
    print(f"{service} is up at {lab.url(service)}")


def down(root: Path) -> None:
    if Lab.load(root).pids:
        with state.locked(root) as lab:
            processes.stop(lab)
    print("the lab is down")


def status(lab: Lab) -> None:
    for service, process in processes.running(lab).items():
        mebibytes = process.memory_info().rss // 2**20
        print(f"{service:10} {lab.url(service)}  pid {process.pid}  {mebibytes} MiB")
    require_up(lab)


def require_up(lab: Lab) -> None:
    if not lab.pids:
        raise LabError(f"no lab is up in {lab.root}")
    alive = processes.running(lab)
    for service in SERVICES:
        if service not in alive:
            raise LabError(f"{service} is not running; see {lab.log_file(service)}")
