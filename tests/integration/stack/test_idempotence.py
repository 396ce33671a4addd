"""Only a real change is sent, and only a real change is reported."""

from __future__ import annotations

import shutil

from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    TEXT,
    hot,
    outputs,
    param,
    planned,
    value,
    write,
)


def test_identical_input_from_another_checkout_sends_nothing(stack, proxy, tmp_path, monkeypatch):
    files = {
        "heat/top.yaml": hot(
            {"child": {"type": "My::Child"}, "plain": {"type": "Any::None"}}, parameters={"n": {"type": "number"}}
        ),
        "lib/child.yaml": hot({"text": value({"get_file": "text.txt"})}),
        "lib/text.txt": "one",
        "env.yaml": {"resource_registry": {"My::Child": "lib/child.yaml", "Any::*": "OS::Heat::*"}},
    }
    top = write(tmp_path / "a", files)
    created = stack(template=top, environment=[str(tmp_path / "a/env.yaml")], parameters={"n": 3}, tags=["b,a"])
    assert created["changed"]
    assert planned(created) == {"added": ["child", "child/text", "plain"]}

    shutil.move(tmp_path / "a", tmp_path / "b")
    monkeypatch.chdir(tmp_path / "b/heat")
    again = {"template": "top.yaml", "environment": ["../env.yaml"], "parameters": {"n": "3"}, "tags": ["a", "b"]}
    assert not stack(**again)["changed"]
    assert proxy.writes == []
    assert len(proxy.requests) <= 8
    assert not stack(**again, check=True)["changed"]

    (tmp_path / "b/lib/text.txt").write_text("two")
    predicted, done = stack(**again, check=True), stack(**again)
    assert predicted["changed"] and done["changed"]
    assert planned(predicted) == planned(done) == {"updated": ["child/text"]}


def test_tags_change_only_when_given(stack):
    assert stack(hot(), tags=["a", "b"])["stack"]["tags"] == ["a", "b"]
    assert sorted(stack(hot(description="new"))["stack"]["tags"]) == ["a", "b"]
    cleared = stack(existing=True, tags=[])
    assert cleared["changed"] and cleared["stack"]["tags"] == []
    assert not stack(existing=True, tags=[])["changed"]


def test_heat_decides_about_hidden_values(stack, proxy, tmp_path):
    child = hot({"user": value(param("word"))}, parameters={"word": HIDDEN})
    top = hot({"child": {"type": "child.yaml", "properties": {"word": param("word")}}}, parameters={"word": HIDDEN})
    template = write(tmp_path, {"top.yaml": top, "child.yaml": child})
    stack(template=template, parameters={"word": "first-word"})

    assert not stack(template=template, parameters={"word": "first-word"}, check=True)["changed"]
    assert not stack(template=template, parameters={"word": "first-word"})["changed"]
    assert len(proxy.writes) == 1
    for check in (True, False):
        result = stack(template=template, parameters={"word": "second-word"}, check=check)
        assert result["changed"]
        assert planned(result) == {"updated": ["child/user"]}


def test_existing_changes_one_parameter_and_keeps_the_hidden_one(stack, lab, proxy):
    template = hot(
        {"sized": value(param("size")), "worded": value(param("word"))},
        parameters={"size": TEXT, "word": HIDDEN},
        outputs=outputs(size=param("size"), word=param("word")),
    )
    stack(template, parameters={"size": "small", "word": "kept-word"})

    result = stack(existing=True, parameters={"size": "large"})
    assert planned(result) == {"updated": ["sized"]}
    assert result["outputs"] == {"size": "large", "word": "******"}
    assert lab.cloud.heat.resource(stack.ref, "worded")["attributes"]["value"] == "kept-word"

    assert not stack(existing=True, parameters={"size": "large"})["changed"]
    assert proxy.writes == []
    assert 'no parameter "sise"' in stack(existing=True, parameters={"sise": "x"}, fails=True)["msg"]


def test_existing_needs_a_stack_or_a_template(stack):
    assert "Give a template" in stack(existing=True, fails=True)["msg"]


def test_converge_corrects_drift(stack, lab):
    properties = {"name": stack.name, "description": "as declared", "stateful": True}
    rules = {"type": "OS::Neutron::SecurityGroup", "properties": properties}
    template = hot({"rules": rules, "later": value({"get_resource": "rules"})})
    stack(template)
    assert not stack(template, converge=True)["changed"]

    lab.sdk.network.update_security_group(stack.ids["rules"], name="drifted")
    assert not stack(template)["changed"]
    result = stack(template, converge=True)
    assert result["changed"] and planned(result) == {"updated": ["rules"]}
    assert lab.sdk.network.get_security_group(stack.ids["rules"]).name == stack.name
    assert result["warnings"][0].startswith("Heat may not look for drift in later.")


def test_cloudformation_with_parameter_defaults_is_idempotent(stack, proxy, tmp_path):
    template = {"AWSTemplateFormatVersion": "2010-09-09", "Parameters": {"Size": {"Type": "String", "Default": "s"}}}
    environment = [write(tmp_path, {"env.yaml": {"parameter_defaults": {"Size": "xl"}}})]
    assert not stack(template, environment=environment)["converted"]
    assert not stack(template, environment=environment)["changed"]
    assert proxy.writes == []
