"""Volumes, their attachments, and the script that mounts them."""

from __future__ import annotations

import json
import os
import re
import subprocess

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import TOPOLOGIES, from_path, topology

VOLUME_ID = "0123abcd-4567-89ef-0123-456789abcdef"
DERIVED = """
relationship_types:
  Disk: {derived_from: AttachesTo, properties: {location: {type: string, default: /dev/vdc}}}
  FastDisk: {derived_from: Disk}
"""


def attached(relationship, volume="{size: 1 GiB}", **sections):
    nodes = f"""
        server: {{type: Compute, requirements: [local_storage: {{node: disk, relationship: {relationship}}}]}}
        disk: {{type: BlockStorage, properties: {volume}}}
    """
    return topology(nodes, DERIVED, **sections)


def at(properties, **rest):
    return attached(f"{{type: AttachesTo, properties: {properties}}}", **rest)


@pytest.mark.parametrize(
    "relationship",
    [
        "{type: AttachesTo, properties: {location: /dev/vdc}}",
        "{type: 'tosca:AttachesTo', properties: {location: /dev/vdc}}",
        "{type: tosca.relationships.AttachesTo, properties: {location: /dev/vdc, device: /dev/vdc}}",
        "{properties: {location: /dev/vdc}}",
        "Disk",
        "{type: FastDisk}",
        "third",
        "{template: third}",
        "{type: other, properties: {location: /dev/vdc}}",
    ],
)
def test_every_spelling_gives_the_same_attachment(relationship):
    templates = "{third: {type: FastDisk}, other: {type: AttachesTo, properties: {location: /dev/vdz}}}"
    result = attached(relationship, relationship_templates=templates)
    assert result.resources["disk_attachment"] == {
        "type": "OS::Cinder::VolumeAttachment",
        "properties": {
            "instance_uuid": {"get_resource": "server"},
            "volume_id": {"get_resource": "disk"},
            "mountpoint": "/dev/vdc",
        },
    }
    assert "user_data" not in result.properties("server")


def test_volumes_attach_in_the_order_given():
    result = topology("""
        server: {type: Compute, requirements: [local_storage: b, local_storage: a]}
        a: {type: BlockStorage, properties: {size: 1 GB}}
        b: {type: BlockStorage, properties: {size: 1 GB}}
    """)
    assert result.resources["a_attachment"]["depends_on"] == ["b_attachment"]
    assert "mountpoint" not in result.properties("a_attachment")


@pytest.mark.parametrize(
    ("size", "gibibytes"), [("1 MB", 1), ("1 GiB", 1), ("1025 MiB", 2), ("10 GB", 10), ("100 gb", 94), ("1.5TiB", 1536)]
)
def test_sizes_round_up(size, gibibytes):
    assert attached("Disk", f"{{size: {size}}}").properties("disk") == {"size": gibibytes}


def test_a_size_input_becomes_gibibytes_and_keeps_its_unit_as_text():
    result = attached(
        "Disk",
        "{size: {get_input: size}}",
        inputs="size: {type: scalar-unit.size, default: 1500 MiB, constraints: [in_range: [1 GB, 1 TiB]]}",
        outputs="size: {value: {get_input: size}}",
    )
    assert result.parameters["size"]["default"] == 2
    assert result.parameters["size"]["constraints"] == [{"range": {"min": 1, "max": 1024}}]
    assert result.properties("disk") == {"size": {"get_param": "size"}}
    assert result.output("size") == {"str_replace": {"template": "# GiB", "params": {"#": {"get_param": "size"}}}}


def test_an_existing_volume_is_not_made_again():
    result = attached("Disk", f"{{size: 1 GB, volume_id: {VOLUME_ID}}}")
    assert "disk" not in result.resources
    assert result.properties("disk_attachment")["volume_id"] == VOLUME_ID


@pytest.mark.parametrize("default", ["", ", default: /dev/vdb"])
def test_an_input_that_feeds_the_mountpoint_takes_only_device_names(default):
    result = at("{location: {get_input: where}}", inputs=f"where: {{type: string{default}}}")
    assert result.properties("disk_attachment")["mountpoint"] == {"get_param": "where"}
    pattern = result.parameters["where"]["constraints"][0]["allowed_pattern"]
    names = ["/dev/vdb", "/dev/xvdaa", "/data", "/dev/vda", "/dev/sda1", "vdb", ""]
    assert [name for name in names if re.fullmatch(pattern, name)] == ["/dev/vdb", "/dev/xvdaa"]


@pytest.mark.parametrize("location", ["/data", "{get_input: where}", "{concat: [/mnt/, {get_input: name}]}"])
def test_a_path_is_mounted_and_the_device_is_the_mountpoint(location):
    inputs = "{where: {type: string, default: /data}, name: {type: string}}"
    result = at(f"{{location: {location}, device: /dev/vdd}}", inputs=inputs)
    assert result.properties("disk_attachment")["mountpoint"] == "/dev/vdd"
    assert {"get_resource": "disk"} in result.properties("server")["user_data"]["list_join"][1]


@pytest.mark.parametrize(
    "properties",
    ["{location: /dev/vda}", "{location: data}", "{location: /data, device: /disk}", '{location: "/a\\nEND"}'],
)
def test_what_would_fail_the_stack_is_refused(properties):
    assert at(properties).says("error", "tosca-attachment")


def test_own_user_data_runs_beside_the_mount_script():
    result = from_path(TOPOLOGIES / "infrastructure.yaml")
    assert result.properties("router")["user_data"] == {"get_resource": "router_user_data"}
    script, own = result.properties("router_user_data")["parts"]
    assert (script["subtype"], own) == ("x-shellscript", {"config": "#cloud-config\n"})


def test_a_shared_volume_needs_multiattach_and_is_never_formatted():
    requirement = "[local_storage: {node: disk, relationship: {properties: {location: /data}}}]"
    result = topology(f"""
        a: {{type: Compute, requirements: {requirement}}}
        b: {{type: Compute, requirements: {requirement}}}
        disk: {{type: BlockStorage, properties: {{size: 1 GB}}}}
    """)
    assert result.properties("disk")["volume_type"] == {"get_param": "disk_volume_type"}
    assert "mount_volume never-format" in result.properties("a")["user_data"]["list_join"][1][0]


@pytest.mark.parametrize(("blkid_status", "formats"), [(0, False), (2, True), (4, False), (8, False)])
def test_the_script_formats_only_a_blank_volume_and_keeps_the_folder_as_text(tmp_path, blkid_status, formats):
    """It runs on a plain file in place of the disk, with stand-ins for the programs that need root."""
    folder = f"{tmp_path}/my $(touch {tmp_path}/ran) 'data'"
    result = at(json.dumps({"location": folder}), volume=f"{{size: 1 GB, volume_id: {VOLUME_ID}}}")
    script = result.properties("server")["user_data"]
    script = script.replace("/dev/disk/by-id", str(tmp_path)).replace("/etc/fstab", f"{tmp_path}/fstab")
    disk = tmp_path / f"virtio-{VOLUME_ID[:20]}"
    disk.write_text("")
    for program, status in (("blkid", blkid_status), ("mkfs.ext4", 0), ("mount", 0)):
        (tmp_path / program).write_text(f'#!/bin/sh\necho "{program} $*" >>{tmp_path}/calls\nexit {status}\n')
        (tmp_path / program).chmod(0o755)

    subprocess.run(["sh", "-c", script], env={"PATH": f"{tmp_path}:{os.defpath}"}, check=True, timeout=20)

    calls = (tmp_path / "calls").read_text().splitlines()
    assert (f"mkfs.ext4 -q {disk}" in calls) == formats
    assert calls[-1] == f"mount {disk} {folder}"
    assert (tmp_path / "fstab").read_text().split()[:2] == [str(disk), folder.replace(" ", "\\040")]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("location", ["/dev/vdb", "/data"])
def test_two_volumes_cannot_have_one_location(location):
    nodes = """
        server:
          type: Compute
          requirements: [local_storage: {node: a, relationship: r}, local_storage: {node: b, relationship: r}]
        a: {type: BlockStorage, properties: {size: 1 GB}}
        b: {type: BlockStorage, properties: {size: 1 GB}}
    """
    result = topology(nodes, relationship_templates=f"r: {{type: AttachesTo, properties: {{location: {location}}}}}")
    assert result.says("error", "tosca-attachment", "same location")


def test_a_mistyped_key_does_not_lose_the_location():
    assert attached("{type: AttachesTo, propertys: {location: /data}}").says("error", "tosca-unmapped", "propertys")


def test_a_bound_location_replaces_a_default_of_the_other_kind():
    inputs = "where: {type: string, default: /dev/vdb}"
    result = at("{location: {get_input: where}}", inputs=inputs, options={"bind": {"where": "/data"}})
    assert result.parameters["where"]["default"] == "/data"
    assert "mountpoint" not in result.properties("disk_attachment")


def test_a_computed_folder_cannot_add_lines_to_the_script():
    result = at("{location: {concat: [/mnt/, {get_input: name}]}}", inputs="name: {type: string}")
    assert result.properties("server")["user_data"]["list_join"][1][3]["str_replace"]["params"] == {"\n": " "}


@pytest.mark.parametrize("unset", ["required: false", "default: ''"])
def test_an_empty_volume_id_makes_a_volume_unless_it_is_bound(unset):
    volume, inputs = "{size: 1 GB, volume_id: {get_input: old}}", f"old: {{type: string, {unset}}}"
    result = attached("Disk", volume, inputs=inputs)
    assert result.properties("disk_attachment")["volume_id"] == {"get_resource": "disk"}
    assert result.parameters["old"]["constraints"][0]["allowed_values"] == [""]
    bound = attached("Disk", volume, inputs=inputs, options={"bind": {"old": VOLUME_ID}})
    assert "disk" not in bound.resources
    assert bound.parameters["old"]["default"] == VOLUME_ID


@pytest.mark.parametrize("unset", ["required: false", "default: ''"])
def test_an_empty_device_is_left_to_nova(unset):
    result = at("{location: /data, device: {get_input: where}}", inputs=f"where: {{type: string, {unset}}}")
    device = {"get_param": "where"}
    assert result.properties("disk_attachment")["mountpoint"] == {"if": [{"equals": [device, ""]}, None, device]}


def test_a_bare_number_is_no_size():
    result = attached("Disk", "{size: {get_input: size}}", inputs="size: {type: integer}")
    assert result.says("error", "tosca-value", "scalar-unit.size")


def test_the_storage_types_under_their_later_names():
    result = topology(
        """
        server: {type: Compute, requirements: [local_storage: disk]}
        disk: {type: Fast, properties: {size: 1 GB, name: data}}
        bucket: {type: tosca.nodes.Storage.ObjectStorage, properties: {name: backups}}
        """,
        types="node_types: {Fast: {derived_from: tosca.nodes.Storage.BlockStorage}}",
    )
    assert result.properties("disk") == {"size": 1, "name": "data"}
    assert result.resources["bucket"]["type"] == "OS::Swift::Container"
