"""Text that Heat would read in another sense than AWS, in templates that only AWS can have run."""

from __future__ import annotations

import json
import re

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import passed_value
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import CallError
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    pairs,
    ref,
    resource,
    with_output,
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


def test_aws_compares_and_joins_scalars_as_text():
    converted = Converted("""
        Parameters:
          Debug: {Type: String, Default: true, AllowedValues: [true, false]}
          Port: {Type: Number, Default: 80}
        Conditions:
          Both: !And [!Equals [!Ref Debug, true], !Equals [!Ref Port, "80"]]
        Resources: {}
        Outputs:
          Out:
            Value: !Join [":", [!Ref Debug, !Ref Port, 1, !If [Both, both, other]]]
    """)
    assert converted.output() == "true:80:1:both"
    assert converted.output(Debug="false") == "false:80:1:other"
    assert converted.output(Port="81") == "true:81:1:other"


@pytest.mark.parametrize("conditions", [{}, {"Condition": True}])
def test_a_template_that_heat_reads_keeps_heats_meaning(conditions):
    template = with_output(ref("P"), Parameters={"P": {"Type": "String", "Default": True}}, Conditions=conditions)
    assert Converted(template).output() == "True"


def test_heats_own_format_has_no_sub():
    converted = Converted({"HeatTemplateFormatVersion": "2012-12-12", "Outputs": {"Out": {"Value": {"Fn::Sub": "a"}}}})
    assert converted.output() == {"Fn::Sub": "a"}
    assert converted.said("not-a-function")


@pytest.mark.parametrize("native", [False, True])
def test_tags_are_spelt_as_in_aws(native):
    web = instance(Tags=pairs(("on", True), ("version", 1.5), ("debug", DEBUG)))
    properties = convert(resources={"Web": web}, native_resources=native).properties("Web")
    tags = properties["metadata"] if native else {tag["Key"]: tag["Value"] for tag in properties["Tags"]}
    assert tags == {"on": "true", "version": "1.5", "debug": "true"}


@pytest.mark.parametrize(
    "value",
    [True, DEBUG, {"Fn::Join": ["", [DEBUG]]}, {"Fn::Sub": ["${D}", {"D": DEBUG}]}, {"Fn::Select": [0, [True]]}],
)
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


@pytest.fixture(name="passing")
def parent_of_a_child(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parameters = SECTIONS["Parameters"] | {
        "Count": {"Type": "Number", "Default": 2},
        "Ratio": {"Type": "Number"},
        "Zones": {"Type": "String", "Default": "x, y"},
    }

    def passing(type_name, value, **options):
        (tmp_path / "child.yaml").write_text(json.dumps({"Parameters": {"P": {"Type": type_name}}, "Resources": {}}))
        child = resource("AWS::CloudFormation::Stack", TemplateURL="child.yaml", Parameters={"P": value})
        return Converted({"Parameters": parameters, "Resources": {"Child": child}}, **options)

    return passing


@pytest.mark.parametrize(
    ("type_name", "value", "expected"),
    [
        ("List<Number>", 80, ["80"]),
        ("List<Number>", ref("Count"), ["2"]),
        ("List<Number>", [80, ref("Count")], ["80", "2"]),
        ("CommaDelimitedList", "a, b", ["a", "b"]),
        ("CommaDelimitedList", ref("Zones"), ["x", "y"]),
        ("CommaDelimitedList", {"Fn::Join": [", ", ref("Names")]}, ["a", "b"]),
        ("CommaDelimitedList", {"Fn::Join": [",", ref("Names")]}, ["a", "b"]),
        ("String", "a, b", "a, b"),
        ("String", ref("Ratio"), "0.5"),
        ("Number", ref("Ratio"), 0.5),
    ],
)
def test_a_value_reaches_a_nested_stack_as_in_aws(passing, type_name, value, expected):
    converted = passing(type_name, value)
    passed = converted.properties("Child", Ratio=0.5)["P"]
    assert passed_value("CommaDelimitedList" if "List" in type_name else type_name, passed) == expected


@pytest.mark.parametrize(
    ("type_name", "value", "rule"),
    [("CommaDelimitedList", ["a,b"], "nested-stack"), ("AWS::SSM::Parameter::Value<String>", "/a", "parameter-store")],
)
def test_a_value_that_a_nested_stack_would_misread_is_refused(passing, type_name, value, rule):
    errors = passing(type_name, value, bind={"P": "x"}).errors
    assert [error.rule for error in errors if error.path.endswith("Parameters.P")] == [rule]


def test_a_fraction_becomes_text_where_heat_needs_that():
    parameters = {"Release": {"Type": "Number", "Default": 2.5}, "Count": {"Type": "Number", "Default": 2}}
    server = instance(Tags=pairs(("release", ref("Release")), ("count", ref("Count"))))
    converted = Converted({"Parameters": parameters, "Resources": {"Server": server}})
    assert converted.properties("Server")["Tags"] == pairs(("release", "2.5"), ("count", 2))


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


@pytest.mark.parametrize("number", ["012345670123", "1.10", "-1.10", "0.00001", ".5", "+1", "1_000", "0x1F"])
@pytest.mark.parametrize("form", ["NUMBER: a", "{NUMBER: a}", "- NUMBER", "[NUMBER]"])
def test_a_number_keeps_its_digits_wherever_it_stands(number, form):
    text = "Resources: {}\nOutputs:\n  Out:\n    Value:\n      " + form.replace("NUMBER", number)
    assert list(Converted(text).output()) == [number]


@pytest.mark.parametrize(
    ("sections", "refusals"),
    [
        ({"Description": {"Fn::Sub": "${AWS::StackName}"}}, ["aws-function"]),
        ({"Parameters": {"P": {"Type": "String", "Default": ref("AWS::StackName")}}}, ["aws-function"]),
        ({"Mappings": {"M": {"a": {"b": [ref("AWS::NoValue")]}}}}, ["aws-function"]),
        ({"Outputs": {"O": {"Value": "v", "Description": {"Fn::Sub": "d"}}}}, ["aws-function"]),
        ({"Parameters": {"P": {"Type": "String", "Default": "{{resolve:ssm:key}}"}}}, ["dynamic-reference"]),
        ({"Mappings": {"M": {"a": {"b": "{{resolve:ssm:key}}"}}}}, ["dynamic-reference"]),
        ({"Parameters": {"P": {"Type": "String", "Description": "Not {{resolve:ssm:key}}"}}}, []),
    ],
)
def test_heat_evaluates_nothing_in_descriptions_parameters_and_mappings(sections, refusals):
    assert Converted({"Resources": {}, **sections}).refusals == refusals


@pytest.mark.parametrize(
    ("operand", "rule"),
    [
        ({"Condition": "Large"}, "malformed"),
        ({"Fn::Equals": [ref("Text"), "a"]}, "malformed"),
        ([1], "malformed"),
        ({"Fn::Select": [0, [ref("Count")]]}, "condition-function"),
        ({"Fn::FindInMap": ["Counts", ref("Count"), "Value"]}, "condition-function"),
        ({"Fn::FindInMap": ["Counts", ref("Text"), "Value"]}, "condition-function"),
    ],
)
def test_what_heat_would_not_compare_as_text_is_refused(operand, rule):
    template = {
        "Parameters": {**SECTIONS["Parameters"], "Count": {"Type": "Number"}},
        "Mappings": {"Counts": {"1": {"Value": 1}, "2": {"Value": "2"}}},
        "Conditions": {**SECTIONS["Conditions"], "Tested": {"Fn::Equals": [operand, ref("Count")]}},
        "Resources": {},
    }
    assert Converted(template, assume=["valid_inputs"]).refusals == [rule]


@pytest.mark.parametrize(
    ("user_data", "expected"),
    [
        ({"Fn::Base64": ref("Text")}, "a/b/c"),
        ({"Fn::If": ["Large", "", {"Fn::Base64": "echo"}]}, "echo"),
        ({"Fn::Base64": {"Fn::Sub": ["echo ${X} | base64 -d", {"X": {"Fn::Base64": "hi"}}]}}, "echo aGk= | base64 -d"),
        ("IyEvYmlu\nL3NoCg==", "#!/bin/sh\n"),
        ({"Fn::Join": ["", ["aG", "k="]]}, "hi"),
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


def test_a_key_named_user_data_outside_the_properties_is_encoded():
    converted = convert(resources={"R": {"Type": "A::B", "Metadata": {"UserData": {"Fn::Base64": "hi"}}}})
    assert converted.evaluate("resources", "R", "metadata") == {"UserData": "aGk="}


@pytest.mark.parametrize("user_data", [ref("Text"), {"Fn::Select": [0, ref("Names")]}])
def test_computed_user_data_that_was_encoded_is_pointed_out(user_data):
    assert "plain text" in convert(resources={"Web": instance(UserData=user_data)}).said("base64")


def test_compressed_user_data_is_refused():
    assert convert(resources={"Web": instance(UserData="H4sIAAAAAAAAA8vIBACsKpPYAgAAAA==")}).refusals == ["base64"]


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


@pytest.mark.parametrize(("propagates", "refusals"), [(True, []), ("true", []), (False, ["aws-property"])])
def test_a_group_may_say_that_its_tags_go_to_its_servers(propagates, refusals):
    tags = [{"Key": "role", "Value": "web", "PropagateAtLaunch": propagates}]
    settings = {"AvailabilityZones": ["nova"], "InstanceId": "i", "MinSize": 1, "MaxSize": 2}
    group = resource("AWS::AutoScaling::AutoScalingGroup", **settings, Tags=tags)
    converted = Converted({**FOR_HEAT, "Resources": {"Group": group}})
    assert converted.refusals == refusals
    assert refusals or converted.properties("Group")["Tags"] == pairs(("role", "web"))
