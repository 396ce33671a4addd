"""Conversions for a release, judged by that release's engine. An engine that cannot be had here is skipped."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.rules.catalogue import CATALOGUE, RULES
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.tests.catalogue import convert_example
from ansible_collections.anneal.heat.tests.engines import build, check, random_runs, whole_trees

NEWEST = "hibiscus"
BY_RELEASE = [rule for rule in RULES if "release" in rule.example.options]
ABOUT_ENGINES = {rule.name for subject, rules in CATALOGUE.items() if "engines" in subject for rule in rules}
# Only other inputs than the example's bring these differences out.
NEED_OTHER_INPUTS = {"empty-value", "json-order"}


def require(*releases):
    for release in releases:
        if lacking := build.lacks(release):
            pytest.skip(f"The engine of {release} needs {lacking}")


@pytest.mark.parametrize("rule", BY_RELEASE, ids=lambda rule: rule.name)
def test_the_engine_confirms_an_example(rule, tmp_path):
    options = rule.example.options
    source, target = (find_release(options.get(name, NEWEST)).name for name in ("source_release", "release"))
    require(source, target)
    outcome, before = convert_example(rule.example, tmp_path), tmp_path / "template.yaml"
    if rule.name in ABOUT_ENGINES - NEED_OTHER_INPUTS:
        assert check.resolve(source, before, "[]")["accepted"]
        assert check.judge(source, target, before, before, "[]", set())[0] == "wrong", "The rule is not needed"
    if outcome.refused:
        return
    (converted := tmp_path / "converted").mkdir()
    for file in outcome.files:
        (converted / file.name).write_bytes(file.after)
    assert check.judge(source, target, before, converted / "template.yaml", "[]", set()) == ("ok", "")


@pytest.mark.parametrize(
    ("source", "target"),
    [
        (NEWEST, "kilo"),
        (NEWEST, "mitaka"),
        (NEWEST, "newton"),
        (NEWEST, "train"),
        (NEWEST, "caracal"),
        ("kilo", NEWEST),
        ("train", NEWEST),
    ],
)
def test_the_engine_confirms_random_templates(source, target, tmp_path):
    require(source, target)
    tally = random_runs.run(source, [target], range(100), tmp_path)[target]
    assert tally["wrong"] == 0
    assert tally["ok"] > 40


@pytest.mark.parametrize(
    ("order", "verdict"), [("{get_attr: [r, a]}, [z]", "same"), ("[z], {get_attr: [r, a]}", "wrong")]
)
def test_plain_values_tell_a_right_stand_in_from_a_wrong_one(order, verdict, tmp_path):
    require(NEWEST)
    text = "heat_template_version: pike\nresources: {r: {type: My::Thing}}\noutputs: {o: {value: %s}}\n"
    (before := tmp_path / "before.yaml").write_text(text % "{list_concat: [{get_attr: [r, a]}, [z]]}")
    (after := tmp_path / "after.yaml").write_text(text % f"{{yaql: {{expression: '$.data.sum([])', data: [{order}]}}}}")
    assert whole_trees.verdict(NEWEST, before, after, ())[0] == verdict
