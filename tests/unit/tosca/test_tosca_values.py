"""Inputs, outputs and functions."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.tosca.converting import TOPOLOGIES, from_path, topology

SERVER = "server: {type: Compute}"
HOLDER = """
node_types:
  Holder: {derived_from: Compute, properties: {a: {type: string}, b: {type: string, required: false}}}
"""


@pytest.mark.parametrize(
    ("definition", "schema"),
    [
        ("{type: version, default: 1.5}", {"type": "string", "default": "1.5"}),
        ("{type: boolean, default: false}", {"type": "boolean", "default": False}),
        ("{type: integer, default: 0, description: None}", {"type": "number", "description": "None", "default": 0}),
        ("{type: list, default: [a]}", {"type": "comma_delimited_list", "default": ["a"]}),
        ("{type: list, default: [1]}", {"type": "json", "default": [1]}),
        ("{type: map, default: {get_param: x}}", {"type": "json", "default": {"get_param": "x"}}),
        ("{type: tosca.datatypes.Credential}", {"type": "json"}),
        ("{type: scalar-unit.size, default: 512 MB}", {"type": "string", "default": "512 MB"}),
        ("{type: PortDef}", {"type": "number", "constraints": [{"range": {"min": 1, "max": 65535}}]}),
        ("{type: string, required: false}", {"type": "string", "default": ""}),
    ],
)
def test_input_types(definition, schema):
    assert topology(SERVER, inputs=f"x: {definition}").parameters["x"] == schema


@pytest.mark.parametrize(
    ("type_name", "constraint", "expected"),
    [
        ("integer", "equal: 3", {"allowed_values": [3]}),
        ("integer", "greater_than: 3", {"range": {"min": 4}}),
        ("integer", "less_than: 3", {"range": {"max": 2}}),
        ("integer", "in_range: [1, UNBOUNDED]", {"range": {"min": 1}}),
        ("float", "greater_or_equal: 0.5", {"range": {"min": 0.5}}),
        ("float", "less_than: 1.0", {"range": {"max": 0.9999999999999999}}),
        ("string", "valid_values: [a, b]", {"allowed_values": ["a", "b"]}),
        ("string", "length: 2", {"length": {"min": 2, "max": 2}}),
        ("string", "pattern: '[a-z]+'", {"allowed_pattern": "[a-z]+"}),
        ("list", "max_length: 2", {"length": {"max": 2}}),
    ],
)
def test_constraints(type_name, constraint, expected):
    result = topology(SERVER, inputs=f"x: {{type: {type_name}, constraints: [{constraint}]}}")
    assert result.parameters["x"]["constraints"] == [expected]


def test_a_constraint_that_heat_cannot_check_is_named():
    result = topology(SERVER, inputs="x: {type: scalar-unit.time, constraints: [greater_than: 1 s]}")
    assert result.says("warning", "tosca-not-enforced", "greater_than")


def test_an_optional_input_left_empty_leaves_the_property_unset():
    snapshot = {"get_param": "snapshot"}
    properties = from_path(TOPOLOGIES / "infrastructure.yaml").properties("logs")
    assert properties["snapshot_id"] == {"if": [{"equals": [snapshot, ""]}, None, snapshot]}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("{concat: [a, 1, true]}", "a1true"),
        ("{concat: [a, b, {get_input: text}]}", {"list_join": ["", ["ab", {"get_param": "text"}]]}),
        (
            "{concat: ['${1}:', {get_input: count}]}",
            {"str_replace": {"template": "${1}:${{1}", "params": {"${{1}": {"get_param": "count"}}}},
        ),
        ("{join: [[a, b], '-']}", "a-b"),
        ("{token: ['a:b.c', ':.', 2]}", "c"),
        ("{token: [{get_input: text}, ':', 1]}", {"str_split": [":", {"get_param": "text"}, 1]}),
        ("{get_input: [table, rows, 0]}", {"get_param": ["table", "rows", 0]}),
        ("[0, false, '', {k: {get_input: text}}]", [0, False, "", {"k": {"get_param": "text"}}]),
        ("{get_property: [server, endpoint, protocol]}", "tcp"),
        ("{get_attribute: [server, tosca_id]}", {"get_resource": "server"}),
        (
            "{get_attribute: [server, endpoint, ip_address]}",
            {"get_attr": ["server", "networks", {"get_param": "private_network"}, 0]},
        ),
    ],
)
def test_functions(value, expected):
    inputs = "{text: {type: string}, count: {type: integer}, table: {type: map}}"
    assert topology(SERVER, inputs=inputs, outputs=f"x: {{value: {value}}}").output("x") == expected


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("{get_input: absent}", 'no input "absent"'),
        ("{get_property: [nobody, a]}", 'no node template "nobody"'),
        ("{get_property: [server, colour]}", 'no property "colour"'),
        ("{get_attribute: [server, colour]}", 'no attribute "colour"'),
        ("{get_attribute: [server, private_address, 0]}", 'no part "0"'),
        ("{get_attribute: [HOST, private_address]}", "no HOST"),
        ("{get_operation_output: [server, Standard, create, x]}", "runs no script"),
        ("{get_artifact: [server, key]}", 'no artifact "key"'),
        ("{get_nodes_of_type: Compute}", "get_nodes_of_type"),
        ("{token: [a, ':']}", "an index"),
        ("{concat: []}", "pieces of text"),
    ],
)
def test_a_wrong_call_is_refused(value, words):
    assert topology(SERVER, outputs=f"x: {{value: {value}}}").says("error", "tosca-function", words)


def test_a_map_that_looks_like_a_hot_call_stays_data():
    result = topology(SERVER, outputs="x: {value: {get_file: secret.txt}}")
    assert result.output("x") != {"get_file": "secret.txt"}
    assert "secret.txt" in str(result.output("x"))
    assert len(result.outcome.files) == 1


def test_a_property_defined_by_itself_is_refused():
    nodes = "x: {type: Holder, properties: {a: {get_property: [SELF, b]}, b: {get_property: [SELF, a]}}}"
    assert topology(nodes, HOLDER).says("error", "tosca-function", "defined by itself")


def test_text_that_doubles_at_each_node_meets_the_limit():
    nodes = ["n0: {type: Holder, properties: {a: text}}"]
    for index in range(1, 40):
        earlier = f"{{get_property: [n{index - 1}, a]}}"
        nodes.append(f"n{index}: {{type: Holder, properties: {{a: {{concat: [{earlier}, {earlier}]}}}}}}")
    assert topology("\n".join(nodes), HOLDER).says("error", "tosca-limit")
