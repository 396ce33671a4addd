"""What the model of a stack knows without a cloud, and where each value came from."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language import budget, shapes
from ansible_collections.anneal.heat.plugins.module_utils._stack.environment import Environment
from ansible_collections.anneal.heat.plugins.module_utils._stack.runtime import Offline
from ansible_collections.anneal.heat.plugins.module_utils._stack.stack import Stack
from ansible_collections.anneal.heat.plugins.module_utils._stack.templates import Template, TemplateSet

PARAMETERS = {
    "open": {"type": "string"},
    "flag": {"type": "boolean"},
    "size": {"type": "number"},
    "password": {"type": "string", "hidden": True, "default": "hunter2"},
}
OPEN, PASSWORD = {"get_param": "open"}, {"get_param": "password"}


def hot(**sections):
    return json.dumps({"heat_template_version": "wallaby", **sections}).encode()


def echo(kind, **schema):
    return hot(parameters={"p": {"type": kind, **schema}}, outputs={"p": {"value": {"get_param": "p"}}})


def stack_of(resources=None, environment=None):
    top = hot(parameters=PARAMETERS, conditions={"flag": {"get_param": "flag"}}, resources=resources or {})
    children = {"json.yaml": echo("json"), "list.yaml": echo("comma_delimited_list"), "text.yaml": echo("string")}
    files = TemplateSet({"top.yaml": top, **children})
    return Stack(files.template("top.yaml"), Environment(environment or {}), Offline(keeps_defaults=True))


def group(count, **properties):
    member = {"type": "text.yaml", "properties": properties}
    return {"g": {"type": "OS::Heat::ResourceGroup", "properties": {"count": count, "resource_def": member}}}


def test_unknown_and_secret_parts_stay_apart_through_a_nested_template():
    stack = stack_of({"r": {"type": "json.yaml", "properties": {"p": {"a": 1, "b": OPEN, "c": PASSWORD}}}})
    merged = stack.value({"map_merge": [{"get_attr": ["r", "p"]}, {"d": 2}]}).entries
    assert [key for key, part in merged.items() if not part.is_known] == ["b"]
    assert [key for key, part in merged.items() if part.is_private] == ["c"]
    assert (merged["a"].data, merged["b"].shape, merged["c"].data) == (1, shapes.STRING, "hunter2")


def test_a_list_of_unknown_items_has_a_known_length():
    assert [item.is_known for item in stack_of().value({"list_concat": [[OPEN], ["a"]]}).items] == [False, True]


@pytest.mark.parametrize(
    "node",
    [
        {"if": ["flag", "plain", PASSWORD]},
        {"list_join": [":", [OPEN, PASSWORD]]},
        {"get_param": ["password", OPEN]},
        {"get_param": OPEN},
        ["a", {"if": ["flag", PASSWORD]}],
    ],
)
def test_an_unknown_value_is_secret_if_it_may_read_a_secret(node):
    value = stack_of().value(node)
    assert value.is_private
    assert not value.is_known


def test_a_property_that_may_be_left_out_leaves_the_others_known():
    resource = stack_of({"r": {"type": "X", "properties": {"a": 1, "b": {"if": ["flag", 2]}}}}).resources["r"]
    assert (resource.property("a").data, resource.property("b").is_known) == (1, False)


@pytest.mark.parametrize(("file", "given", "seen"), [("list.yaml", ["a,b"], ["a", "b"]), ("text.yaml", None, "")])
def test_a_child_sees_a_property_as_heat_passes_it(file, given, seen):
    assert stack_of({"r": {"type": file, "properties": {"p": given}}}).attribute("r", ["p"]).data == seen


def test_a_group_numbers_its_members():
    stack = stack_of(group(2, p="web-%index%"))
    assert stack.attribute("g", ["p"]).data == ["web-0", "web-1"]
    assert stack.attribute("g", ["attributes", "p"]).data == {"0": "web-0", "1": "web-1"}
    assert stack.attribute("g", ["resource.1.p"]).data == "web-1"
    assert [resource.path for resource in stack.walk()] == [("g",), ("g", "0"), ("g", "1")]


def test_a_group_of_unknown_size_gives_a_shape():
    value = stack_of(group({"get_param": "size"}, p=PASSWORD)).attribute("g", ["p"])
    assert (value.is_known, value.is_private, value.shape.kinds) == (False, True, {"list"})


def test_a_resource_that_may_not_exist_gives_no_certain_value():
    stack = stack_of({"r": {"type": "text.yaml", "condition": "flag", "properties": {"p": "a"}}})
    assert stack.attribute("r", ["p"]).shape.kinds == {"text", "null"}


def test_a_circular_reference_is_an_error():
    stack = stack_of({"r": {"type": "OS::Heat::Value", "properties": {"value": {"get_attr": ["r", "value"]}}}})
    assert stack.attribute("r", ["value"]).gap.is_error


@pytest.mark.parametrize("arguments", [[], ["r"], [OPEN, OPEN]])
def test_properties_that_may_read_themselves_are_unknown(arguments):
    stack = stack_of({name: {"type": "X", "properties": {"get_attr": arguments}} for name in ("r", "s")})
    assert not stack.resources["r"].properties.is_known


REGISTRY = {
    "My::Server": "server.yaml",
    "OS::Nova::Server": "wrapper.yaml",
    "Old::*": "New::*",
    "Old::Port": "Never::Reached",
    "resources": {"lb": {"My::Lb": "OS::Heat::None"}, "web*": {"disk": {"My::Disk": "OS::Cinder::Volume"}}},
}


@pytest.mark.parametrize(
    ("path", "written", "resolved"),
    [
        (["lb"], "My::Lb", "OS::Heat::None"),
        (["child", "lb"], "My::Lb", "My::Lb"),
        (["web1", "disk"], "My::Disk", "OS::Cinder::Volume"),
        (["child", "any"], "My::Server", "server.yaml"),
        (["any"], "Old::Port", "New::Port"),
        (["any"], "OS::Quantum::Net", "OS::Neutron::Net"),
    ],
)
def test_the_scope_of_a_registry_entry(path, written, resolved):
    assert Environment({"resource_registry": REGISTRY}).resolve_at(written, path) == resolved


def test_a_type_has_its_own_meaning_inside_the_template_that_replaces_it():
    inside = Environment({"resource_registry": REGISTRY}).child("vm", "OS::Nova::Server")
    assert (inside.resolve("OS::Nova::Server"), inside.resolve("My::Server")) == ("OS::Nova::Server", "server.yaml")


def test_calls_inside_one_that_is_too_large_share_its_budget(monkeypatch):
    spent = []
    monkeypatch.setattr(budget, "_WORK", 1000)
    monkeypatch.setattr(budget.Budget, "spend", counting(budget.Budget.spend, spent))
    node = {"get_param": "word"}
    for level in range(10):
        node = {"repeat": {"for_each": {f"%{level}%": ["a", "b", "c"]}, "template": node}}
    data = {"heat_template_version": "rocky", "parameters": {"word": {"type": "string", "hidden": True}}}
    stack = Stack(Template(data, TemplateSet(), "top.yaml"), Environment({"parameters": {"word": "x"}}), Offline())
    value = stack.value(node)
    assert value.gap.is_error
    assert value.is_private
    assert len(set(spent)) == 1


def counting(spend, budgets):
    def counted(self, *arguments, **named):
        budgets.append(self)
        spend(self, *arguments, **named)

    return counted
