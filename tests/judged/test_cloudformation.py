"""Heat itself compares CloudFormation templates with their conversions."""

from __future__ import annotations

import json

from ansible_collections.anneal.heat.tests.judge import oracle
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    pairs,
    ref,
    with_output,
)
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

SECTIONS = {
    "Parameters": {
        "Open": {"Type": "String", "Default": "a"},
        "Limited": {"Type": "String", "Default": "a", "AllowedValues": ["a", "b"]},
        "Count": {"Type": "Number", "Default": "2"},
        "Names": {"Type": "CommaDelimitedList", "Default": "x, y"},
        "Secret": {"Type": "String", "Default": "s", "NoEcho": "true"},
    },
    "Mappings": {"M": {"a": {"text": "b", "list": ["1"], "only": "a"}, "b": {"text": "", "list": []}}},
    "Conditions": {"IsA": {"Fn::Equals": [ref("Open"), "a"]}},
}
# Each try runs Heat six times, so shrinking a failure would take minutes.
SEEDED = settings(deadline=None, derandomize=True, database=None, phases=[Phase.generate])
INPUTS = [{}, {"Open": "b", "Limited": "b"}, {"Open": "${Open}", "Count": "7"}]
VERSIONS = st.sampled_from(["2013-05-23", "2015-04-30", "2016-10-14", "2021-04-16"])


def call(name, *args):
    return st.tuples(*args).map(lambda values: {name: list(values)})


KEYS = st.sampled_from(["a", "b", ref("Open"), ref("Limited")])
TEXTS = st.recursive(
    st.sampled_from(
        [
            *("", "a", "line\n", "${Open}\n", "no", "010"),
            *map(ref, ("Open", "Secret", "Thing", "AWS::StackId", "AWS::StackName", "AWS::Region")),
        ]
    )
    | call("Fn::FindInMap", st.just("M"), KEYS, st.sampled_from(["text", "only"])),
    lambda texts: (
        call("Fn::Join", st.sampled_from(["", "-", "\n"]), st.lists(texts, max_size=4))
        | call("Fn::If", st.just("IsA"), texts, texts)
        | call("Fn::Replace", st.fixed_dictionaries({"a": texts | st.just(ref("Count"))}), texts)
        | texts.map(lambda text: {"Fn::Base64": text})
    ),
    max_leaves=6,
)
VALUES = (
    TEXTS
    | call("Fn::FindInMap", st.just("M"), KEYS, st.just("list"))
    | call("Fn::FindInMap", st.just("M"), TEXTS, st.just("text"))
    | call("Fn::Select", st.sampled_from([0, "1", 5]), st.just(ref("Names")))
    | st.dictionaries(st.sampled_from(["get_param", "if", "k"]), TEXTS, max_size=2)
)
TAG = st.fixed_dictionaries(
    {
        "Key": st.sampled_from(["k", "digest", "other"]),
        "Value": st.sampled_from(["v", 1, True, None, ref("Count"), ref("Thing"), {"Fn::GetAtt": ["Thing", "a"]}]),
    }
)
TAGS = st.lists(TAG | call("Fn::If", st.just("IsA"), TAG, TAG), max_size=4)
INSTANCES = st.fixed_dictionaries(
    {},
    optional={
        "Tags": TAGS | st.just(pairs(("a", "1"), (ref("Open"), "2"), ("b", "3"))),
        "NovaSchedulerHints": TAGS,
        "SecurityGroups": st.sampled_from([[], ["g"], ref("Names")]),
        "SecurityGroupIds": st.sampled_from([[ref("Open")], {"Fn::If": ["IsA", ["h"], []]}]),
        "SubnetId": st.sampled_from(["", "s", ref("Open")]),
        "UserData": st.sampled_from(["", {"Fn::Join": ["\n", ["#!/bin/sh", ref("Thing")]]}]),
        "KeyName": st.just(ref("Open")),
        "AvailabilityZone": st.just("nova"),
        "BlockDeviceMappings": st.just([{"DeviceName": "vdb", "Ebs": {"SnapshotId": "x", "VolumeSize": ref("Count")}}]),
    },
)


def assert_same(template, converted, attrs=None, boot=""):
    for inputs in INPUTS:
        before = oracle.resolve_text(json.dumps(template), inputs, attrs, boot=boot)
        assert oracle.difference(before, oracle.resolve_text(converted.text, inputs, attrs, boot=boot)) is None


@settings(SEEDED, max_examples=100)
@given(VALUES, VERSIONS)
def test_heat_cannot_tell_a_conversion_from_its_source(value, version):
    template = with_output(value, **SECTIONS, Resources={"Thing": {"Type": "Test::Thing"}})
    converted = Converted(template, version=version)
    if converted.errors:
        assert version < "2016-10-14" or set(converted.refusals) == {"mapping-key"}
    else:
        assert_same(template, converted)


@settings(SEEDED, max_examples=40)
@given(INSTANCES, st.sampled_from(["x", 5, None]))
def test_a_native_server_sends_nova_the_same_request(properties, attribute):
    template = {**FOR_HEAT, **SECTIONS, "Resources": {"Thing": {"Type": "Test::Thing"}, "Web": instance(**properties)}}
    converted = Converted(template, native_resources=True)
    assert "AWS::EC2::Instance" not in converted.text
    assert_same(template, converted, {"Thing": {"a": attribute}}, boot="on")


def test_an_overwritten_tag_keeps_its_dependency_under_every_condition():
    tags = [*pairs(("k", ref("Thing"))), {"Fn::If": ["IsA", *pairs(("k", "v"), ("k", ref("Thing")))]}]
    template = {**FOR_HEAT, **SECTIONS, "Resources": {"Thing": {"Type": "Test::Thing"}, "Web": instance(Tags=tags)}}
    assert_same(template, Converted(template, native_resources=True), boot="on")


def outputs_for(converted, parameter, values):
    return [oracle.resolve_text(converted.text, {parameter: value})["outputs"]["Out"] for value in values]


def test_heat_asks_whether_a_list_is_empty_as_aws_does():
    converted = Converted("""
        Parameters: {Ids: {Type: List<String>}}
        Conditions:
          None: !Equals [!Join ["", !Ref Ids], ""]
          SecondIsB: !Equals [!Select [1, !Ref Ids], b]
        Resources: {}
        Outputs: {Out: {Value: !If [None, none, !If [SecondIsB, b, other]]}}
    """)
    assert outputs_for(converted, "Ids", ["", ",", "a,b", "b,a"]) == ["none", "none", "b", "other"]


def test_heat_takes_a_part_of_a_text_in_a_condition():
    converted = Converted("""
        Parameters: {Flavor: {Type: String}}
        Conditions: {Small: !Equals [!Select ["1", !Split [., !Ref Flavor]], small]}
        Resources: {}
        Outputs: {Out: {Value: !If [Small, small, other]}}
    """)
    assert outputs_for(converted, "Flavor", ["m1.small", "small.m1"]) == ["small", "other"]


def test_heat_compares_a_selected_number_as_text():
    converted = Converted("""
        Parameters: {Index: {Type: String}}
        Conditions: {Secure: !Equals [!Select [!Ref Index, [80, 443]], 443]}
        Resources: {}
        Outputs: {Out: {Value: !If [Secure, https, http]}}
    """)
    assert outputs_for(converted, "Index", ["0", "1"]) == ["http", "https"]
