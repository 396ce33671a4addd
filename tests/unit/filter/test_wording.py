from __future__ import annotations

import re
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._ansible import wording
from ansible_collections.anneal.heat.plugins.module_utils._ansible.conversion import messages
from ansible_collections.anneal.heat.plugins.module_utils._findings import Finding


@pytest.mark.parametrize(
    ("command", "task"),
    [
        ("Use --bind AWS::Region=NAME.", "Use bind: {AWS::Region: NAME}."),
        ("One value (--bind, --bind-defaults).", "One value (the option bind, bind_defaults: true)."),
        ("Say so with --assume paths_exist.", "Say so with assume: [paths_exist]."),
        ("Add --backup, or use --dest.", "Add backup: true, or use the option dest."),
        ("Use --dest DIR/.", "Use dest: DIR/."),
        ("Give it with --source-version.", "Give it with the option source_version."),
        ("It needs web--backup.yaml.", "It needs web--backup.yaml."),
    ],
)
def test_options_are_spelled_as_in_a_task(command, task):
    assert messages([Finding("rule", "error", "a.yaml", 1, "", command)], "error") == [f"a.yaml:1: {task} [rule]"]


def test_each_option_that_the_converter_names_has_a_spelling():
    sources = (Path(wording.__file__).parents[1] / "_convert").rglob("*.py")
    named = {option for path in sources for option in re.findall(r"(?<=[ (])--[a-z-]+\b", path.read_text("utf-8"))}
    assert {option for option in named if "--" in wording.for_task(f" {option}")} == {"--check", "--diff"}
