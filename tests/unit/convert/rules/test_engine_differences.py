"""What becomes of a template that moves between engines. tests/engines has the real engines confirm the rules."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.trees import Run, write

PARAMETERS = {"text": {"type": "string"}, "items": {"type": "comma_delimited_list"}, "map": {"type": "json"}}
TEXT, ITEMS = {"get_param": "text"}, {"get_param": "items"}
TWO_LISTS = {"repeat": {"for_each": {"<%host%>": ITEMS, "<%port%>": ["1", "2"]}, "template": "<%host%>:<%port%>"}}
NUMBERS = {"repeat": {"for_each": {"X": ["a"]}, "template": ["X", 22]}}
UNIQUE = {"list_concat_unique": [["b", "a"], ["b", "c"]]}


def replace(template, params):
    return {"str_replace": {"template": template, "params": params}}


CHAINED = replace("$url", {"$url": "http://$h", "$h": "example"})


def run(source, value, **options):
    template = {"heat_template_version": source, "parameters": PARAMETERS, "outputs": {"result": {"value": value}}}
    write("top.yaml", json.dumps(template))
    return Run(**options)


@pytest.mark.parametrize(
    ("version", "value", "options"),
    [
        ("2016-04-08", replace("ping __ping_flags__", {"ping": "curl", "__ping_flags__": "-k"}), {"release": "mitaka"}),
        ("2015-04-30", replace("$user $host", {"$user": TEXT, "$host": TEXT}), {"release": "kilo"}),
        ("2015-04-30", [CHAINED, NUMBERS, TWO_LISTS], {"release": "kilo", "source_release": "kilo"}),
        ("2017-09-01", [UNIQUE, TWO_LISTS], {"release": "train", "source_release": "queens"}),
        ("2017-09-01", [CHAINED, NUMBERS, UNIQUE, TWO_LISTS], {"release": "ussuri"}),
        # No template of this version can have run on kilo.
        ("2016-10-14", CHAINED, {"release": "2026.1", "source_release": "kilo"}),
    ],
)
def test_what_both_engines_read_alike_is_left_without_a_word(version, value, options):
    result = run(version, value, **options)
    assert (result.statuses, result.findings) == ({"top.yaml": "unchanged"}, [])


@pytest.mark.parametrize("target", [{"release": "2026.1"}, {"version": "wallaby"}, {}])
def test_an_upgrade_keeps_the_meaning_of_the_source(target):
    chained = run("2016-04-08", CHAINED, source_release="mitaka", **target).result()
    assert chained == replace(replace("$url", {"$url": "http://$h"}), {"$h": "example"})
    assert run("2017-09-01", UNIQUE, source_release="queens", **target).result() == ["a", "b", "c"]
    loop = run("2017-09-01", TWO_LISTS, source_release="queens", **target).result()
    assert list(loop["repeat"]["for_each"]) == ["<%port%>", "<%host%>"]


def test_an_upgrade_does_not_wake_values_that_were_null():
    assert "start to count" in run("2016-04-08", NUMBERS, source_release="mitaka").said("repeat-scalars").message


def test_folding_follows_the_source():
    assert run("2017-09-01", UNIQUE, source_release="queens", release="ocata").result() == ["a", "b", "c"]


def test_a_version_is_written_for_its_first_engine():
    assert run("2016-10-14", NUMBERS, version="2016-04-08").result() == [["a", 22]]
    assert run("2021-04-16", UNIQUE, version="rocky").result() == ["b", "a", "c"]


def test_what_the_first_engine_rejects_stops_only_a_release():
    computed = replace("a", {"get_param": "map"})
    assert run("2015-04-30", computed, release="kilo").said("replace-params").severity == "error"
    assert run("2015-04-30", computed, version="2015-04-30").said("replace-params").severity == "warning"


def test_a_key_inside_an_included_file_counts():
    write("script.sh", "echo $port")
    value = replace("$script $port", {"$script": {"get_file": "script.sh"}, "$port": 80})
    assert run("2016-04-08", value, release="mitaka").result()["str_replace"]["template"] == "<@$script@> <@$port@>"


def test_a_map_that_cannot_be_printed_is_blamed():
    value = {"list_join": ["", [{"group": {"get_param": "OS::stack_id"}}]]}
    message = run("2015-10-15", value, release="kilo").said("join-json").message
    assert "a map" in message
    assert "OS::stack_id" not in message


@pytest.mark.parametrize(("header", "is_chained"), [({"AWSTemplateFormatVersion": "2010-09-09"}, True), ({}, False)])
def test_cloudformation_has_the_meaning_of_the_source_only_if_heat_could_read_it(header, is_chained):
    value = {"Fn::Replace": [CHAINED["str_replace"]["params"], "$url"]}
    write("top.yaml", json.dumps({**header, "Resources": {}, "Outputs": {"result": {"Value": value}}}))
    assert (Run(source_release="mitaka").result() != CHAINED) is is_chained


def test_a_short_if_in_a_resource_needs_dalmatian():
    optional = ["a", {"if": [False, "b"]}]
    resources = {"r": {"type": "OS::Heat::Value", "properties": {"value": optional}}}
    outputs = {"result": {"value": optional}}
    write("top.yaml", json.dumps({"heat_template_version": "wallaby", "resources": resources, "outputs": outputs}))
    assert Run(release="dalmatian").statuses == {"top.yaml": "unchanged"}
    run = Run(release="caracal")
    assert run.data()["resources"]["r"]["properties"]["value"] == {"list_concat": [["a"], {"if": [False, ["b"], []]}]}
    assert run.result() == optional
