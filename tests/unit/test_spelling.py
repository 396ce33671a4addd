from __future__ import annotations

import ast
import re
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._ansible.spellings import below, in_filter, in_role, in_task
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.concurrency import together
from ansible_collections.anneal.heat.plugins.module_utils._spelling import in_command, option, spelled

ROOT = Path(__file__).parents[2] / "plugins/module_utils"


@pytest.mark.parametrize(
    ("spelling", "name", "setting", "text"),
    [
        (in_command, "source_version", None, "--source-version"),
        (in_command, "bind", {"AWS::Region": "NAME"}, "--bind AWS::Region=NAME"),
        (in_command, "protect", [], "--protect ''"),
        (in_command, "wait", False, "--no-wait"),
        (in_task, "source_version", None, "the option source_version"),
        (in_task, "bind", {"AWS::Region": "NAME"}, "bind: {AWS::Region: NAME}"),
        (in_task, "backup", True, "backup: true"),
        (in_task, "dest", "DIR/", "dest: DIR/"),
        (in_filter, "assume", ["paths_exist"], "assume=['paths_exist']"),
        (in_filter, "bind_defaults", True, "bind_defaults=true"),
        (below("conversion", ["bind"]), "bind", {"a": "VALUE"}, "conversion: {bind: {a: VALUE}}"),
        (below("conversion", ["bind"]), "bind", None, "the option conversion.bind"),
        (below("conversion", ["bind"]), "assume", ["paths_exist"], "assume: [paths_exist]"),
        (in_role("deploy_"), "protect", [], "deploy_protect: []"),
        (in_role("deploy_", {"timeout": "verify_timeout"}), "timeout", None, "the variable deploy_verify_timeout"),
    ],
)
def test_each_front_end_spells_an_option(spelling, name, setting, text):
    with spelled(spelling):
        assert option(name, setting) == text
        assert together(lambda: option(name, setting)) == [text]
    assert option("dest") == "--dest"


def test_no_job_spells_an_option_itself():
    jobs = [path for path in ROOT.rglob("*.py") if not {"_cli", "_spelling.py"} & set(path.parts)]
    spelt = {
        (path.name, flag)
        for path in jobs
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for flag in re.findall(
            r"(?<=[ (])--(?:assume|bind|dest|environment|in-place|release|\w*-?version)\b", node.value
        )
    }
    assert jobs and not spelt
