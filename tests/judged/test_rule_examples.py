"""Heat confirms the before and after of each rule in the catalogue."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import RULES
from ansible_collections.anneal.heat.tests.catalogue import convert_example
from ansible_collections.anneal.heat.tests.judge import oracle

# These are refusals, or change names for an engine other than the judge's.
NOT_COMPARABLE = {"external-id", "fn-get-azs"}
BY_VERSION = [rule for rule in RULES if "version" in rule.example.options and rule.name not in NOT_COMPARABLE]
INPUTS = ({"name": "web.site", "large": True}, {"name": "proxy", "large": False})


@pytest.mark.parametrize("rule", BY_VERSION, ids=lambda rule: rule.name)
def test_an_example_keeps_its_meaning(rule, tmp_path):
    (converted := tmp_path / "converted").mkdir()
    outcome = convert_example(rule.example, tmp_path)
    for file in outcome.files:
        (converted / file.name).write_bytes(file.after)

    for inputs in INPUTS:
        given = {name: value for name, value in inputs.items() if f"{name}: {{type" in rule.example.text}
        given |= rule.example.options.get("bind", {})
        still_taken = {name: value for name, value in given.items() if name not in outcome.files[0].removed_parameters}
        before = oracle.resolve(tmp_path / "template.yaml", given)
        after = oracle.resolve(converted / "template.yaml", still_taken)
        assert before["accepted"]
        assert oracle.ERROR not in str(before)
        assert oracle.difference(before["outputs"], after["outputs"], ".outputs", data=True) is None
        # A nested template that loses a parameter is no longer passed it.
        assert rule.example.child or oracle.difference(before, after) is None
