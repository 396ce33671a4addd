"""Inputs, outputs and functions."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import (
    TOPOLOGIES,
    from_path,
    from_text,
    topology,
)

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
        ("{type: tosca.datatypes.Credential}", {"type": "json", "hidden": True}),
        ("{type: list, entry_schema: string, default: [a]}", {"type": "comma_delimited_list", "default": ["a"]}),
        ("{type: list, entry_schema: version, default: [1.10]}", {"type": "json", "default": ["1.10"]}),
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
    result = topology(SERVER, inputs="x: {type: scalar-unit.time, constraints: [in_range: [1 s, 2 s]]}")
    assert result.says("warning", "tosca-not-enforced", "in_range")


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
        ("{concat: [python, 3.10]}", "python3.10"),
        ("{join: [[a, 007], '-']}", "a-007"),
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
        ("{join: [[a], '-', b]}", "a delimiter"),
    ],
)
def test_a_wrong_call_is_refused(value, words):
    assert topology(SERVER, outputs=f"x: {{value: {value}}}").says("error", "tosca-function", words)


def test_a_map_that_looks_like_a_hot_call_stays_data():
    result = topology(SERVER, outputs="x: {value: {get_file: secret.txt}}")
    assert result.output("x") != {"get_file": "secret.txt"}
    assert "secret.txt" in str(result.output("x"))
    assert len(result.outcome.files) == 1


def test_a_value_gets_the_defaults_of_its_data_type():
    types = """
data_types:
  Peer: {properties: {host: {type: string}, release: {type: version, default: 1.10}}}
node_types:
  Mesh: {derived_from: Compute, properties: {peers: {type: list, entry_schema: {type: Peer}}}}
"""
    result = topology(
        "x: {type: Mesh, properties: {peers: [{host: a}, {host: b, release: '2.0'}]}}",
        types,
        inputs="peer: {type: Peer}",
        outputs="peers: {value: {get_property: [x, peers]}}",
    )
    assert result.output("peers") == [{"host": "a", "release": "1.10"}, {"host": "b", "release": "2.0"}]
    assert result.says("warning", "tosca-not-enforced", "does not fill in")


@pytest.mark.parametrize(
    ("name", "hidden"),
    [("dbpassword", True), ("apiToken", True), ("db_pass", True), ("dbPass", True), ("bypass", False)],
)
def test_secrets_are_hidden_by_their_name(name, hidden):
    assert topology(SERVER, inputs=f"{name}: {{type: string}}").parameters[name].get("hidden", False) == hidden


def test_a_property_defined_by_itself_is_refused():
    nodes = "x: {type: Holder, properties: {a: {get_property: [SELF, b]}, b: {get_property: [SELF, a]}}}"
    assert topology(nodes, HOLDER).says("error", "tosca-function", "defined by itself")


def test_text_that_doubles_at_each_node_meets_the_limit():
    nodes = ["n0: {type: Holder, properties: {a: text}}"]
    for index in range(1, 40):
        earlier = f"{{get_property: [n{index - 1}, a]}}"
        nodes.append(f"n{index}: {{type: Holder, properties: {{a: {{concat: [{earlier}, {earlier}]}}}}}}")
    assert topology("\n".join(nodes), HOLDER).says("error", "tosca-limit")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("1.10", "1.10"),
        ("007", "007"),
        ("yes", "yes"),
        ("&own 2.50", "2.50"),
        ("*shared", "3.10"),
        ("# Why\n        1.0e+3", "1.0e+3"),
    ],
)
def test_text_that_looks_like_a_number_keeps_its_spelling(written, text):
    result = from_text(
        "tosca_definitions_version: tosca_simple_yaml_1_3\n"
        "dsl_definitions: {shared: &shared 3.10}\n"
        "topology_template:\n"
        "  node_templates:\n"
        "    bucket:\n"
        "      type: ObjectStorage\n"
        "      properties:\n"
        f"       name: {written}\n"
        "  inputs:\n"
        "    x:\n"
        "      type: string\n"
        f"      default: {written.replace('&own', '&other')}\n"
    )
    assert (result.properties("bucket")["name"], result.parameters["x"]["default"]) == (text, text)


def test_a_boolean_joins_as_tosca_spells_it():
    result = topology(SERVER, inputs="on_: {type: boolean}", outputs="o: {value: {concat: [x, {get_input: on_}]}}")
    assert result.output("o")["list_join"][1][1] == {"if": [{"equals": [{"get_param": "on_"}, True]}, "true", "false"]}


REFINED = """
data_types:
  Word: {derived_from: string, constraints: [min_length: 2]}
  ShortWord: {derived_from: Word, constraints: [max_length: 3]}
  HighPort: {derived_from: PortDef, constraints: [greater_than: 1023]}
  Releases: {derived_from: list, entry_schema: version}
  Client: {properties: {tls: {type: boolean, required: false}, release: {type: version, required: false}}}
node_types:
  App:
    derived_from: Compute
    properties:
      releases: {type: Releases, required: false}
      clients: {type: map, entry_schema: Client, required: false}
"""


@pytest.mark.parametrize(
    ("definition", "call", "text"),
    [
        ("{type: Client, default: {tls: false}}", "{concat: [a, {get_input: [x, tls]}]}", "afalse"),
        ("{type: Client, default: {release: 1.0}}", "{concat: [a, {get_input: [x, tls]}]}", "a"),
        ("{type: map, default: {a: [true]}}", "{concat: [{get_input: [x, a, 0]}]}", "true"),
        ("{type: map, default: {a: 'True'}}", "{concat: [{get_input: [x, a]}]}", "True"),
        ("{type: list, entry_schema: integer, default: [80, 443]}", "{join: [{get_input: x}, ',']}", "80,443"),
        ("{type: map, default: {a: [true, false]}}", "{join: [{get_input: [x, a]}, ' ']}", "true false"),
        ("{type: Releases, default: [1.10, 2.0]}", "{join: [{get_input: x}, ' ']}", "1.10 2.0"),
    ],
)
def test_the_parts_of_an_input_join_as_tosca_spells_them(definition, call, text):
    assert topology(SERVER, REFINED, inputs=f"x: {definition}", outputs=f"o: {{value: {call}}}").evaluated("o") == text


def test_versions_inside_a_property_keep_their_spelling():
    result = topology(
        "x: {type: App, properties: {releases: [1.10], clients: {a: {release: 3.20, tls: true}}}}",
        REFINED,
        outputs="o: {value: [{get_property: [x, releases]}, {get_property: [x, clients]}]}",
    )
    assert result.output("o") == [["1.10"], {"a": {"release": "3.20", "tls": True}}]


def test_a_data_type_can_refine_a_plain_one():
    inputs = "{word: {type: ShortWord, default: abc}, port: {type: HighPort, default: 8080}}"
    parameters = topology(SERVER, REFINED, inputs=inputs).parameters
    lengths = [{"length": {"min": 2}}, {"length": {"max": 3}}]
    assert parameters["word"] == {"type": "string", "default": "abc", "constraints": lengths}
    assert parameters["port"]["constraints"] == [{"range": {"min": 1, "max": 65535}}, {"range": {"min": 1024}}]
    assert topology(SERVER, REFINED, inputs="word: {type: ShortWord, default: a}").says("error", "tosca-invalid", '"2"')


def test_a_copied_node_is_refused_with_a_way_out():
    assert topology("{a: {type: Compute}, b: {type: Compute, copy: a}}").says("error", "tosca-unmapped", "anchors")


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("x: {type: float, default: {get_input: y}}", "cannot call a function"),
        ("x: {type: map, default: {a: {get_input: y}}}", "cannot call a function"),
        ("x: {type: integer, default: false}", "must be a number"),
        ("'OS::stack_id': {type: string}", "Heat's own"),
        ("on: {type: string}", "Quote it"),
    ],
)
def test_inputs_that_heat_would_misread(inputs, words):
    assert topology(SERVER, inputs=inputs).says("error", "tosca-invalid", words)


def test_constraints_on_entries_are_named():
    inputs = "x: {type: list, entry_schema: {type: integer, constraints: [greater_than: 1]}}"
    assert topology(SERVER, inputs=inputs).says("warning", "tosca-not-enforced", "entries")
