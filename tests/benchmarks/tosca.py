"""TOSCA to HOT, beside the heat-translator command, which takes one file at a time."""

from __future__ import annotations

import random
from pathlib import Path

import yaml

from .commands import convert, tally
from .harness import PROGRAMS, Bench, Command, Timing, times_faster

COUNT = 60
VERSION = {"tosca_definitions_version": "tosca_simple_yaml_1_0"}


def run(bench: Bench) -> None:
    one = bench.scratch / "one.yaml"
    one.write_text(topology(2), encoding="utf-8")
    bench.compare(
        f"TOSCA to HOT, one {one.stat().st_size / 1000:.1f} KB file",
        convert(bench, one),
        translator(bench, one),
        times_faster(2),
        runs=11,
    )

    many = bench.scratch / "many"
    many.mkdir()
    given = copy_local_files(bench.folder, many) if bench.folder else []
    paths = given or generate(many)
    conversion = convert(bench, many, may_refuse=bool(given))
    (ours,) = bench.measure(conversion)
    # A sum of so many runs is steady without being repeated.
    runs = [bench.once(translator(bench, path, may_refuse=bool(given))) for path in paths]
    peer = Timing(sum(each.seconds for each in runs), max(each.megabytes for each in runs))
    work = f"TOSCA to HOT, {len(paths)} files in one call; {tally(bench, conversion)}"
    bench.ratio_row(work, ours, "heat-translator on each", peer, times_faster(10))


def translator(bench: Bench, path: Path, *, may_refuse: bool = False) -> Command:
    dest = bench.scratch / "translated.yaml"
    return bench.peer(
        *("python", PROGRAMS / "heat_translator.py", "--template-file", path, "--output-file", dest),
        name="heat-translator",
        statuses=(0, 1) if may_refuse else (0,),
        before=lambda: dest.unlink(missing_ok=True),
        check=lambda printed: may_refuse or "OS::Cinder::VolumeAttachment" in dest.read_text(encoding="utf-8"),
    )


def copy_local_files(folder: Path, dest: Path) -> list[Path]:
    """Gives the topologies. A file that could lead the peer to a URL is left behind, since the peer would fetch it."""
    topologies = []
    for path in sorted(folder.rglob("*.y*ml")):
        try:
            data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        except yaml.YAMLError:
            continue
        if not isinstance(data, dict) or not VERSION.keys() <= data.keys():
            continue
        if "repositories" in data or any(sign in repr(data.get("imports")) for sign in ("://", "'/")):
            continue
        copy = dest / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
        if "topology_template" in data:
            topologies.append(copy)
    return topologies


def generate(folder: Path) -> list[Path]:
    paths = [folder / f"{index}.yaml" for index in range(COUNT)]
    for path, servers in zip(paths, random.Random(COUNT).choices((1, 1, 2, 3, 8), k=COUNT), strict=True):
        path.write_text(topology(servers), encoding="utf-8")
    return paths


def topology(servers: int) -> str:
    """Servers on one network, each with a port, a volume and a web server."""
    nodes = {"lan": {"type": "tosca.nodes.network.Network", "properties": {"cidr": "10.0.0.0/24"}}}
    outputs = {}
    for index in range(servers):
        server, volume = f"server_{index}", f"volume_{index}"
        attachment = {"type": "tosca.relationships.AttachesTo", "properties": {"location": {"get_input": "device"}}}
        nodes[server] = {
            "type": "tosca.nodes.Compute",
            "capabilities": {
                "host": {"properties": {"num_cpus": 2, "mem_size": "4 GB", "disk_size": "10 GB"}},
                "os": {"properties": {"architecture": "x86_64", "type": "Linux", "distribution": "Ubuntu"}},
            },
            "requirements": [{"local_storage": {"node": volume, "relationship": attachment}}],
        }
        nodes[volume] = {"type": "tosca.nodes.BlockStorage", "properties": {"size": f"{index + 1} GB"}}
        nodes[f"port_{index}"] = {
            "type": "tosca.nodes.network.Port",
            "requirements": [{"binding": {"node": server}}, {"link": {"node": "lan"}}],
        }
        nodes[f"web_{index}"] = {
            "type": "tosca.nodes.WebServer",
            "requirements": [{"host": server}],
            "interfaces": {"Standard": {"create": "install.sh", "start": "start.sh"}},
        }
        outputs[f"address_{index}"] = {"value": {"get_attribute": [server, "private_address"]}}
    inputs = {"device": {"type": "string", "default": "/dev/vdb"}}
    template = {"inputs": inputs, "node_templates": nodes, "outputs": outputs}
    return yaml.safe_dump(VERSION | {"topology_template": template}, sort_keys=False)
