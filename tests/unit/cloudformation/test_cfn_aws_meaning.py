"""Text that Heat would read in another sense than AWS, in templates that only AWS can have run."""

from __future__ import annotations

import re

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import CallError
from ansible_collections.anneal.heat.tests.unit.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    pairs,
    ref,
    resource,
)

SECTIONS = {
    "Parameters": {
        "Text": {"Type": "String", "Default": "a/b/c"},
        "Size": {"Type": "String", "Default": "s", "AllowedValues": ["s", "l"]},
        "Names": {"Type": "CommaDelimitedList", "Default": "a,b"},
    },
    "Mappings": {"Sizes": {"s": {"Debug": True, "Zones": [1, 2]}, "l": {"Debug": False, "Zones": ["c", "d"]}}},
    "Conditions": {"Large": {"Fn::Equals": [ref("Size"), "l"]}},
}
DEBUG = {"Fn::FindInMap": ["Sizes", ref("Size"), "Debug"]}


def convert(output=None, resources=None, **options):
    return Converted({**SECTIONS, "Resources": resources or {}, "Outputs": {"Out": {"Value": output}}}, **options)


@pytest.mark.parametrize("native", [False, True])
def test_tags_are_spelt_as_in_aws(native):
    web = instance(Tags=pairs(("on", True), ("version", 1.5), ("debug", DEBUG)))
    properties = convert(resources={"Web": web}, native_resources=native).properties("Web")
    tags = properties["metadata"] if native else {tag["Key"]: tag["Value"] for tag in properties["Tags"]}
    assert tags == {"on": "true", "version": "1.5", "debug": "true"}


@pytest.mark.parametrize("value", [True, DEBUG, {"Fn::Join": ["", [DEBUG]]}, {"Fn::Sub": ["${D}", {"D": DEBUG}]}])
def test_a_boolean_is_lower_case_text(value):
    assert convert(value).output() == "true"


def test_a_nested_stack_takes_and_gives_text():
    child = resource("AWS::CloudFormation::Stack", TemplateURL="child.yaml", Parameters={"Debug": True})
    converted = convert({"Fn::Join": [":", ["host", {"Fn::GetAtt": "Child.Outputs.Port"}]]}, {"Child": child})
    assert converted.properties("Child") == {"Debug": "true"}
    # A join would fail if the output were a number.
    assert converted.hot["outputs"]["Out"]["value"] == {
        "str_replace": {"template": "host:${Child.Port}", "params": {"${Child.Port}": {"get_attr": ["Child", "Port"]}}}
    }


def test_numbers_keep_their_digits():
    text = """
        Resources:
          R:
            Type: A::B
            Metadata:
              mode: &mode 000644
              others: [*mode, 1.10, 12:30, 7, 1.5, !!int 010, "a 010 b"]
    """
    others = ["000644", "1.10", "12:30", 7, 1.5, 8, "a 010 b"]
    assert Converted(text).hot["resources"]["R"]["metadata"] == {"mode": "000644", "others": others}
    for_heat = Converted(text + "    AWSTemplateFormatVersion: 2010-09-09")
    assert for_heat.hot["resources"]["R"]["metadata"]["mode"] == 0o644


@pytest.mark.parametrize(
    ("user_data", "expected"),
    [
        ({"Fn::Base64": ref("Text")}, "a/b/c"),
        ({"Fn::If": ["Large", "", {"Fn::Base64": "echo"}]}, "echo"),
        ({"Fn::Base64": {"Fn::Sub": ["echo ${X} | base64 -d", {"X": {"Fn::Base64": "hi"}}]}}, "echo aGk= | base64 -d"),
        ("IyEvYmlu\nL3NoCg==", "#!/bin/sh\n"),
        ("#!aGk=", "#!aGk="),
        ("echo é", "echo é"),
    ],
)
def test_user_data_reaches_heat_as_plain_text(user_data, expected):
    assert convert(resources={"Web": instance(UserData=user_data)}).properties("Web")["UserData"] == expected


def test_base64_elsewhere_is_encoded_or_refused():
    assert convert({"Fn::Base64": "é"}).output() == "w6k="
    assert convert({"Fn::Base64": ref("Text")}).refusals == ["base64"]
    assert Converted({**FOR_HEAT, "Outputs": {"Out": {"Value": {"Fn::Base64": "é"}}}}).output() == "é"


def test_encoded_user_data_from_a_parameter_is_pointed_out():
    assert "plain text" in convert(resources={"Web": instance(UserData=ref("Text"))}).said("base64")


def test_a_part_of_a_split_text_fails_when_it_is_missing():
    converted = convert({"Fn::Select": ["2", {"Fn::Split": ["/", ref("Text")]}]})
    assert converted.output() == "c"
    with pytest.raises(CallError):
        converted.output(Text="a/b")


@pytest.mark.parametrize("version", ["2016-10-14", "2021-04-16"])
@pytest.mark.parametrize("key", ["Size", "Text"])
def test_an_item_of_a_mapped_list_needs_no_assumption(key, version):
    converted = convert({"Fn::Select": [1, {"Fn::FindInMap": ["Sizes", ref(key), "Zones"]}]}, version=version)
    assert converted.output(**{key: "l"}) == "d"


@pytest.mark.parametrize(
    "items", [{"Fn::FindInMap": ["Sizes", ref("Size"), "Zones"]}, {"Fn::If": ["Large", [], [1, 2]]}]
)
def test_a_computed_list_of_numbers_can_be_joined(items):
    assert convert({"Fn::Join": [",", items]}).output() == "1,2"


def test_a_rule_keeps_its_addresses_when_its_ports_are_left_out():
    port = {"Fn::If": ["Large", 8, ref("AWS::NoValue")]}
    rule = {"IpProtocol": "icmp", "FromPort": port, "CidrIp": "10.0.0.0/8"}
    group = resource("AWS::EC2::SecurityGroup", GroupDescription="d", SecurityGroupIngress=[rule])
    converted = convert(resources={"Group": group})
    assert converted.properties("Group")["SecurityGroupIngress"] == [{**rule, "FromPort": -1, "ToPort": -1}]
    assert not converted.said("security-rule")


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [("3|31", "31", "32"), ("(?i)a|ab", "AB", "b"), ("a?(ab)?", "ab", "b"), ("a+?", "aa", "b"), (r"[|]\|", "||", "|")],
)
def test_a_pattern_matches_the_whole_value(pattern, good, bad):
    hot = Converted({"Parameters": {"P": {"Type": "String", "AllowedPattern": pattern}}, "Resources": {}}).hot
    written = hot["parameters"]["P"]["constraints"][0]["allowed_pattern"]
    # Heat's test is that the first match ends where the value does.
    accepted = [value for value in (good, bad) if (found := re.match(written, value)) and found.end() == len(value)]
    assert accepted == [good]


@pytest.mark.parametrize("pattern", ["[a-z&&[^b]]", "[a[0-9]]", "a)|(b"])
def test_a_pattern_that_python_reads_differently_is_refused(pattern):
    template = {"Parameters": {"P": {"Type": "String", "AllowedPattern": pattern}}, "Resources": {}}
    assert Converted(template).refusals == ["parameter-rule"]
