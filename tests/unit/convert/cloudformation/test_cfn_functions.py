from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import CallError
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    Converted,
    instance,
    ref,
    resource,
    with_output,
)

PARAMETERS = {
    "Name": {"Type": "String", "Default": "web"},
    "Port": {"Type": "Number", "Default": 80},
    "Size": {"Type": "String", "AllowedValues": ["s", "l"], "Default": "s"},
    "Names": {"Type": "CommaDelimitedList", "Default": "a,b"},
}
SECTIONS = {
    "Parameters": PARAMETERS,
    "Mappings": {"Sizes": {"s": {"Flavor": "tiny", "Disks": [1]}, "l": {"Flavor": "huge", "Disks": [1, 2]}}},
    "Resources": {"Box": instance(SubnetId="net"), "Group": resource("AWS::EC2::SecurityGroup", GroupDescription="d")},
}
LARGE = {"Large": {"Fn::Equals": [ref("Size"), "l"]}}
NO_VALUE = ref("AWS::NoValue")


def convert(value, conditions=None, **options):
    return Converted(with_output(value, **SECTIONS, Conditions=conditions or {}), **options)


@pytest.mark.parametrize("version", ["2013-05-23", "2015-10-15", "2021-04-16"])
@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ("plain", "plain"),
        ("${Name}:${Port}/${Name}", "web:80/web"),
        ("${Box} ${Box.PrivateIp} ${AWS::StackName}", "<Box> <Box.PrivateIp> <OS::stack_name>"),
        ("${!Name} is ${Name}", "${Name} is web"),
        ("${!HOME} $HOME ${!unclosed", "${HOME} $HOME ${unclosed"),
        (["${Name} ${On}", {"Name": ref("Size"), "On": True}], "s true"),
        (["${A}${B}", {"A": "${B}", "B": "b"}], "${B}b"),
        ("${Port}", "80"),
        ("${AWS::Region}", "ap-southeast-1"),
    ],
)
def test_sub(args, expected, version):
    converted = convert({"Fn::Sub": args}, version=version)
    assert converted.output() == expected
    assert "Fn::Sub" not in converted.text


@pytest.mark.parametrize(
    ("value", "rule"),
    [
        ({"Fn::Sub": "${Missing}"}, "undefined"),
        ({"Fn::Sub": "${Names}"}, "malformed"),
        ({"Fn::Sub": ref("Name")}, "malformed"),
        ({"Fn::ImportValue": "shared"}, "aws-function"),
        ({"Fn::Cidr": ["10.0.0.0/16", 2, 8]}, "aws-function"),
        ({"Fn::Transform": {"Name": "x"}, "other": 1}, "transform"),
        ({"Fn::GetAtt": ["Box", "Ipv6Address"]}, "aws-attribute"),
        ({"Fn::GetAtt": ["Nothing", "a"]}, "undefined"),
        ({"Fn::Select": [0, NO_VALUE]}, "malformed"),
        ({"Fn::If": ["Nothing", 1, 2]}, "undefined"),
        ({"Fn::FindInMap": ["Sizes", "xl", "Flavor"]}, "mapping-key"),
        ({"Fn::FindInMap": ["Nothing", ref("Size"), "Flavor"]}, "mapping-key"),
        ({"Fn::Sub": "{{resolve:ssm:key}}"}, "dynamic-reference"),
        (ref("AWS::AccountId"), "pseudo-parameter"),
        (ref(["Name"]), "malformed"),
        ({"Fn::Join": ["a"]}, "malformed"),
        ({"Fn::Select": [0, {"Fn::Split": "a,b"}]}, "malformed"),
    ],
)
def test_what_has_no_counterpart_is_refused_once(value, rule):
    assert convert(value).refusals == [rule]


def test_region_is_a_constant_unless_bound():
    assert "ap-southeast-1" in convert(ref("AWS::Region")).said("aws-region")
    assert convert(ref("AWS::Region"), bind={"AWS::Region": "eu-1"}).output() == "eu-1"


def test_stack_id_is_an_arn():
    expected = "arn:openstack:heat::<OS::project_id>:stacks/<OS::stack_name>/<OS::stack_id>"
    assert convert(ref("AWS::StackId")).output() == expected


def test_an_attribute_that_repeats_the_id_becomes_the_reference():
    assert convert({"Fn::GetAtt": "Group.GroupId"}).output() == "<Group>"


@pytest.mark.parametrize("version", ["2016-10-14", "2021-04-16"])
def test_no_value_removes_its_entry(version):
    value = {
        "never": NO_VALUE,
        "large": {"Fn::If": ["Large", 1, NO_VALUE]},
        "list": [NO_VALUE, "a", {"Fn::If": ["Large", NO_VALUE, "small"]}],
    }
    converted = convert(value, LARGE, version=version)
    assert converted.output(Size="s") == {"list": ["a", "small"]}
    assert converted.output(Size="l") == {"large": 1, "list": ["a"]}


def test_conditions_may_name_each_other():
    conditions = {**LARGE, "Same": {"Condition": "Large"}, "Small": {"Fn::Not": [{"Condition": "Same"}]}}
    converted = convert({"Fn::If": ["Small", "small", "large"]}, conditions)
    assert [converted.output(Size=size) for size in "sl"] == ["small", "large"]


@pytest.mark.parametrize(
    ("conditions", "rule"),
    [
        ({"A": {"Fn::Not": [{"Condition": "A"}]}}, "malformed"),
        ({"A": {"Fn::And": [True]}}, "malformed"),
        ({"A": {"Fn::Equals": [{"Fn::Select": [0]}, ""]}}, "malformed"),
        ({"A": {"Fn::Equals": [ref("Names"), ""]}, "B": {"Condition": "A"}}, "malformed"),
        ({"A": {"Fn::Equals": [ref("Box"), "x"]}}, "condition-function"),
        ({"A": {"Fn::Equals": [{"Fn::Join": ["", [ref("Box")]]}, ""]}}, "condition-function"),
        ({"A": {"Fn::Equals": [{"Fn::FindInMap": ["Sizes", ref("Name"), "Flavor"]}, "x"]}}, "mapping-key"),
    ],
)
@pytest.mark.parametrize("version", ["2013-05-23", "2021-04-16"])
def test_a_bad_condition_is_refused_once(conditions, rule, version):
    assert convert({"Fn::If": ["A", 1, 2]}, conditions, version=version).refusals == [rule]


def test_a_limited_key_reads_a_table():
    converted = convert({"Fn::FindInMap": ["Sizes", ref("Size"), "Flavor"]})
    assert converted.hot["outputs"]["Out"]["value"] == {"get_param": ["Sizes", {"get_param": "Size"}, "Flavor"]}
    assert converted.output(Size="l") == "huge"
    assert "override" in converted.said("mapping")


@pytest.mark.parametrize("version", ["2013-05-23", "2016-04-08", "2021-04-16"])
@pytest.mark.parametrize(("key", "expected"), [("Flavor", "huge"), ("Disks", [1, 2])])
def test_an_open_key_still_fails_on_a_miss(key, expected, version):
    converted = convert({"Fn::FindInMap": ["Sizes", ref("Name"), key]}, version=version)
    assert converted.output(Name="l") == expected
    with pytest.raises(CallError):
        converted.output(Name="xl")


def test_a_table_takes_a_free_name():
    template = with_output(
        {"Fn::FindInMap": ["Size", ref("Size"), "v"]},
        Parameters={"Size": PARAMETERS["Size"]},
        Mappings={"Size": {"s": {"v": 1}, "l": {"v": 2}}},
    )
    assert Converted(template).output(Size="l") == 2


def test_a_joined_script_becomes_one_literal_block():
    converted = convert({"Fn::Join": ["", ["#!/bin/sh\n", "echo ${Name} ", ref("Name"), "\n", "exit\n"]]})
    assert converted.output() == "#!/bin/sh\necho ${Name} web\nexit\n"
    assert converted.text.count(": |\n") == 1


def test_a_join_written_for_heat_still_fails_on_a_number():
    with pytest.raises(CallError):
        convert({"Fn::Join": ["", ["port\n", ref("Port")]]}).output()
