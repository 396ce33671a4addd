"""An export deploys onto its own stack without a change, whoever made the stack."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cloud.export.api import ExportOptions, export_stacks
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    TEXT,
    group,
    hot,
    outputs,
    param,
    probe,
    value,
    write,
)

REMOTE = {"type": "OS::Heat::Stack", "properties": {"template": {"get_file": "parts/far.yaml"}}}
TREE = {
    "shop.yaml": hot(
        {"web": group(param("count"), {"type": "parts/web.yaml"}), "db": {"type": "My::Db"}, "far": REMOTE},
        parameters={"count": {"type": "number"}, "word": HIDDEN | {"default": "SECRET-1"}},
    ),
    "parts/web.yaml": hot({"boot": value({"get_file": "boot.sh"}), "own": {"type": "../template.yaml"}}),
    "parts/far.yaml": hot({"boot": value({"get_file": "boot.sh"})}),
    "parts/boot.sh": "#!/bin/sh\r\necho {{ é }}\n",
    "template.yaml": hot(parameters={"note": TEXT}, outputs=outputs(note=param("note"))),
    "lib/db.yaml": hot({"db": probe()}, parameters={"pin": HIDDEN | {"default": "SECRET-2"}}),
    "env.yaml": {
        "parameters": {"count": 2, "word": "SECRET"},
        "parameter_defaults": {"note": "010"},
        "resource_registry": {"My::Db": "lib/db.yaml"},
    },
}


def by_us(stack, folder):
    stack(template=str(folder / "shop.yaml"), environment=[str(folder / "env.yaml")], protect=["db"])


def by_heats_client(stack, folder):
    client = Path(os.environ["ANNEAL_LAB_PYTHON"]).with_name("openstack")
    command = [client, "--os-cloud", "lab", "stack", "create", "-t", "shop.yaml", "-e", "env.yaml", stack.name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


@pytest.mark.parametrize("create", [by_us, by_heats_client])
def test_an_export_is_its_stack(stack, lab, tmp_path, create):
    write(tmp_path / "lost", TREE)
    create(stack, tmp_path / "lost")
    lab.settle(stack.ref)
    options, folder = ExportOptions(str(tmp_path / "out"), stack.name), tmp_path / "out" / stack.name

    assert export_stacks(lab.cloud, options, check_mode=True)["changed"] and not folder.parent.exists()
    result = export_stacks(lab.cloud, options)
    (export,) = result["stacks"]
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    expected = {*TREE, "environment.yaml", "2/template.yaml"} - {"shop.yaml", "env.yaml"}
    assert files.keys() == expected and files["parts/boot.sh"] == TREE["parts/boot.sh"].encode()
    assert "SECRET" not in str([files, result]) and "file:/" not in str(files)
    assert export["supply"] == {"parameters": ["word"], "parameter_defaults": ["pin"]}

    sources = {"template": export["template"], "environment": [export["environment"]]}
    assert not stack(**sources, existing=True, check=True)["changed"]
    assert not stack(**sources, secret_parameters={"word": "SECRET"})["changed"]
    assert not export_stacks(lab.cloud, options)["changed"]


def test_the_module_keeps_to_its_folder_and_to_the_text_of_a_template(stack, lab, play, tmp_path):
    child = "# Why.\n" + yaml.safe_dump(hot({"db": probe()}))
    template = hot({"child": {"type": "child.yaml"}, "text": value({"get_file": "../../escaped"})})
    lab.create(template, stack.name, files={"child.yaml": child, "../../escaped": "a"})
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked" / stack.name).symlink_to(tmp_path)

    tasks = [
        {"name": dest, "anneal.heat.stack_export": {"name": stack.name, "dest": dest}, "ignore_errors": True}
        for dest in ("out", "linked")
    ]
    run = play(tasks, "--diff")
    folder = tmp_path / "out" / stack.name
    assert run["out"]["changed"] and "+# Why." in run.output and (folder / "child.yaml").read_text() == child
    assert "A symbolic link" in run["linked"]["msg"] and list(tmp_path.rglob("escaped")) == [folder / "escaped"]
    assert not stack(template=str(folder / "template.yaml"), environment=[str(folder / "environment.yaml")])["changed"]
