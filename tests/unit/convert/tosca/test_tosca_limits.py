"""What is past a limit is refused, and nothing else is."""

from __future__ import annotations

from unittest.mock import Mock

from ansible_collections.anneal.heat.plugins.module_utils._convert.tosca.reading import parser
from ansible_collections.anneal.heat.plugins.module_utils._convert.tosca.values import functions
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import from_data, topology

SERVER = "server: {type: Compute}"


def holding(properties, type_name, output):
    definitions = {name: {"type": type_name} for name in properties}
    return from_data(
        {
            "tosca_definitions_version": "tosca_simple_yaml_1_3",
            "node_types": {"Holder": {"derived_from": "Compute", "properties": definitions}},
            "topology_template": {
                "node_templates": {"x": {"type": "Holder", "properties": properties}},
                "outputs": {"out": {"value": output}},
            },
        }
    )


def test_a_read_counts_as_its_result_and_not_as_the_work_behind_it():
    chain = {f"p{index + 1}": {"get_property": ["SELF", f"p{index}"]} for index in range(1200)}
    assert holding({"p0": "a", **chain}, "string", {"get_property": ["x", "p1200"]}).output("out") == "a"


def test_a_read_of_one_entry_does_not_count_as_the_whole_map():
    table = {f"key{index}": index for index in range(1500)}
    reads = [{"get_property": ["x", "table", key]} for key in table]
    assert holding({"table": table}, "map", reads).output("out") == list(table.values())


def test_a_list_that_doubles_at_each_read_meets_the_limit():
    lists = {f"p{index + 1}": [{"get_property": ["SELF", f"p{index}"]}] * 2 for index in range(40)}
    assert holding({"p0": ["a"], **lists}, "list", "unused").says("error", "tosca-limit")


def test_a_delimiter_counts_each_time_that_it_is_written():
    text = "abcdefghij"
    for _level in range(7):
        text = {"join": [list("abcdefghijk"), text]}
    assert holding({}, "string", text).says("error", "tosca-limit")


def test_a_property_counts_each_time_that_a_mapping_copies_it(monkeypatch):
    monkeypatch.setattr(functions, "MAX_NODES", 1000)
    types = "node_types: {Guarded: {derived_from: Compute, properties: {security_groups: {type: list}}}}"
    groups = ", ".join(f"group{index}" for index in range(100))
    nodes = [f"server: {{type: Guarded, properties: {{security_groups: [{groups}]}}}}", "net: {type: Network}"]
    ports = [f"p{index}: {{type: Port, requirements: [binding: server, link: net]}}" for index in range(20)]
    assert not topology("\n".join(nodes + ports[:2]), types).errors
    assert topology("\n".join(nodes + ports), types).says("error", "tosca-limit")


def test_the_first_pattern_that_backtracks_ends_the_conversion():
    constraints = "[pattern: '([a-z]+-?)+$']"
    inputs = [f"{name}: {{type: string, default: {name * 60}!, constraints: {constraints}}}" for name in "ab"]
    (error,) = topology(SERVER, inputs="\n".join(inputs)).errors
    assert (error.rule, error.line, error.path) == ("tosca-limit", 8, "topology_template.inputs.a")
    assert '"([a-z]+-?)+$" takes more than' in error.message
    assert parser.constraint_mapping["pattern"] is parser.Pattern


def test_each_match_has_a_budget_of_its_own(monkeypatch):
    monkeypatch.setattr(parser, "cpu_budget", spy := Mock(wraps=parser.cpu_budget))
    names = "names: {type: list, default: [a, b, C], entry_schema: {type: string, constraints: [pattern: '[a-z]']}}"
    assert topology(SERVER, inputs=names).says("error", "tosca-invalid", '"C"')
    assert spy.call_count == 3
