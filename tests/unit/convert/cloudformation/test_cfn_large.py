"""What is worked out once for a template, and then serves many of its parts."""

from __future__ import annotations

import json
from unittest.mock import Mock

from ansible_collections.anneal.heat.plugins.module_utils._convert.cloudformation import mappings, nested_stacks
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    ref,
    resource,
    with_output,
)

PARAMETERS = {"P": {"Type": "String"}}


def test_each_value_in_a_script_has_one_placeholder_that_the_text_lacks():
    values = [{"Fn::Join": ["-", [ref("P"), suffix]]} for suffix in "abac"]
    converted = Converted(with_output({"Fn::Join": ["\n", ["${value_2}", *values]]}, Parameters=PARAMETERS))
    replacement = converted.hot["outputs"]["Out"]["value"]["str_replace"]
    assert replacement["template"].split() == ["${value_2}", "${value}", "${value_3}", "${value}", "${value_4}"]
    assert converted.output(P="p").split() == ["${value_2}", "p-a", "p-b", "p-a", "p-c"]


def test_an_unused_variable_with_a_brace_in_its_name_replaces_nothing():
    call = {"Fn::Sub": ["${P}x}", {"P}x": ref("AWS::StackName")}]}
    assert Converted(with_output(call, Parameters=PARAMETERS)).output(P="p") == "px}"


def test_lookups_share_their_tables(monkeypatch):
    monkeypatch.setattr(mappings, "_parameter_for_keys", spy := Mock(wraps=mappings._parameter_for_keys))
    tables = {name: {"key": {"a": name}} for name in "MN"}
    lookups = [{"Fn::FindInMap": [name, ref("P"), "a"]} for name in "MNMN"]
    converted = Converted(with_output(lookups, Parameters=PARAMETERS, Mappings=tables), version="2016-10-14")
    assert list(converted.hot["parameters"]) == ["P", "M", "M_keys", "N"]
    assert converted.output(P="key") == list("MNMN")
    assert spy.call_count == 2


def test_a_circle_of_conditions_is_refused_once_and_where_it_is():
    uses = {"Outside": "A", "A": "B", "B": "A"}
    conditions = {name: {"Fn::Not": [{"Condition": other}]} for name, other in uses.items()}
    assert [error.path for error in Converted(with_output("x", Conditions=conditions)).errors] == ["Conditions.A"]


def test_a_child_is_read_once_for_the_types_of_its_parameters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(nested_stacks, "read_document", spy := Mock(wraps=nested_stacks.read_document))
    (tmp_path / "child.yaml").write_text(json.dumps({**FOR_HEAT, "Parameters": PARAMETERS, "Resources": {}}))
    child = resource("AWS::CloudFormation::Stack", TemplateURL="child.yaml", Parameters={"P": 1})
    converted = Converted({**FOR_HEAT, "Resources": dict.fromkeys("ABC", child)})
    assert converted.properties("C") == {"P": "1"}
    assert spy.call_count == 1
