"""The sections around the functions."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    ref,
    resource,
    with_output,
)


def test_a_whole_template_keeps_its_order_and_comments():
    converted = Converted("""
        # The web tier.
        Description: Web
        Parameters:
          # Ask the operators.
          Subnet:
            Type: AWS::EC2::Subnet::Id
        Mappings:
          # Folded away.
          Images: {all: {web: fedora}}
        Resources:
          Web:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: !FindInMap [Images, all, web]
              # Enough for now.
              InstanceType: m1.small
              SubnetId: !Ref Subnet
        Outputs:
          Address:
            Value: !GetAtt Web.PrivateIp
    """)
    lines = [line.strip() for line in converted.text.splitlines()]
    assert list(converted.hot) == ["heat_template_version", "description", "parameters", "resources", "outputs"]
    assert lines[0] == "# The web tier."
    assert "# Folded away." in lines
    assert lines[lines.index("# Ask the operators.") + 1] == "Subnet:"
    assert lines[lines.index("# Enough for now.") + 1] == "InstanceType: m1.small"
    assert converted.properties("Web", Subnet="s") == {"ImageId": "fedora", "InstanceType": "m1.small", "SubnetId": "s"}
    assert converted.hot["outputs"] == {"Address": {"value": {"get_attr": ["Web", "PrivateIp"]}}}


def test_every_blocker_is_listed_at_its_line():
    converted = Converted("""
        Transform: AWS::Serverless-2016-10-31
        Resources:
          Queue:
            Type: AWS::SQS::Queue
          Web:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: !ImportValue image
              InstanceType: m1.small
              Monitoring: true
              IamInstanceProfile: web
    """)
    found = [(error.line, error.rule) for error in converted.errors]
    assert found == [(1, "transform"), (4, "aws-type"), (8, "aws-function"), (10, "aws-property"), (11, "aws-property")]


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({"Type": "AWS::EC2::KeyPair::KeyName"}, {"constraints": [{"custom_constraint": "nova.keypair"}]}),
        ({"Type": "List<Number>", "Default": "1, 2"}, {"type": "comma_delimited_list", "default": "1,2"}),
        ({"Type": "String", "NoEcho": "TRUE"}, {"hidden": True}),
        ({"Type": "String", "NoEcho": "no"}, {}),
        (
            {"Type": "String", "AllowedPattern": "3|31", "Default": 31},
            {"default": "31", "constraints": [{"allowed_pattern": "(?:3|31)$"}]},
        ),
        (
            {"Type": "Number", "MinValue": "1", "AllowedValues": [2], "ConstraintDescription": "Two"},
            {
                "type": "number",
                "constraints": [
                    {"range": {"min": 1}, "description": "Two"},
                    {"allowed_values": [2], "description": "Two"},
                ],
            },
        ),
    ],
)
def test_parameters(schema, expected):
    assert (
        Converted({"Parameters": {"P": schema}, "Resources": {}}).hot["parameters"]["P"]
        == {"type": "string"} | expected
    )


@pytest.mark.parametrize(
    ("sections", "rule"),
    [
        ({"Parameters": {"P": {"Type": "Text"}}}, "parameter-type"),
        ({"Parameters": {"P": {"Type": "String", "AllowedPattern": r"\p{L}+"}}}, "parameter-rule"),
        ({"Parameters": {"P": {"Type": "String", "Default": "hunter2", "MinLength": 9}}}, "parameter-default"),
        ({"Parameters": {"P": {"Type": "AWS::SSM::Parameter::Value<String>"}}}, "parameter-store"),
        ({"Parameters": {"P": None}}, "malformed"),
        ({"Rules": {"R": {"Assertions": []}}}, "rules"),
        ({"Globals": {}}, "unknown-section"),
        ({"Outputs": ["x"]}, "malformed"),
        ({"Outputs": {"O": {"Description": "d"}}}, "malformed"),
        ({"Resources": {"R": {"Type": "A::B", "DependsOn": "Nothing"}}}, "undefined"),
        ({"Resources": {"R": {"Type": "A::B", "DeletionPolicy": "RetainExceptOnCreate"}}}, "aws-deletion-policy"),
        ({"Resources": {"R": resource("Custom::Thing", ServiceToken="arn")}}, "aws-type"),
        ({"Resources": {"R": resource("AWS::EC2::Instance", ImageId="i")}}, "aws-property"),
        ({"Resources": {"R": instance(Tags={"a": "b"})}}, "aws-property"),
        ({"Resources": {"R": resource("AWS::EC2::VPC", Tags=[{"Key": "Name", "Value": "v"}])}}, "aws-property"),
        ({"Resources": {"R": {**instance(), "UpdatePolicy": {"AutoScalingRollingUpdate": {}}}}}, "aws-property"),
        ({"Resources": {"R": {**instance(), "DeletionPolicy": "Snapshot"}}}, "aws-deletion-policy"),
        ({"Resources": {"R": instance(NetworkInterfaces=[{"DeviceIndex": 0, "SubnetId": "s"}])}}, "aws-property"),
        (
            {"Resources": {"R": resource("AWS::EC2::VolumeAttachment", InstanceId="i", VolumeId="v", Device="sdh")}},
            "aws-property",
        ),
    ],
)
def test_refusals(sections, rule):
    converted = Converted({**FOR_HEAT, **sections})
    assert converted.refusals == [rule]
    assert "hunter2" not in converted.said(rule)


def test_checks_with_no_counterpart_go_under_valid_inputs():
    schema = {"Type": "CommaDelimitedList", "AllowedPattern": "a"}
    converted = Converted({**FOR_HEAT, "Rules": {"R": {}}, "Parameters": {"P": schema}}, assume=["valid_inputs"])
    assert converted.hot["parameters"] == {"P": {"type": "comma_delimited_list"}}
    assert [finding.rule for finding in converted.findings] == ["valid_inputs"] * 2


def test_a_stored_parameter_takes_its_bound_value():
    schema = {"Type": "AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>", "Default": "/aws/service/ami"}
    assert (
        Converted(with_output(ref("Image"), Parameters={"Image": schema}), bind={"Image": "fedora"}).output()
        == "fedora"
    )


def test_the_interface_becomes_groups_and_labels():
    groups = [{"Label": {"default": "Main"}, "Parameters": ["A", "Gone"]}, {"Parameters": ["A", "B"]}]
    interface = {"ParameterGroups": groups, "ParameterLabels": {"A": {"default": "First"}}}
    parameters = {name: {"Type": "String"} for name in "AB"}
    converted = Converted(
        {**FOR_HEAT, "Metadata": {"AWS::CloudFormation::Interface": interface}, "Parameters": parameters}
    )
    assert converted.hot["parameter_groups"] == [{"label": "Main", "parameters": ["A"]}, {"parameters": ["B"]}]
    assert converted.hot["parameters"]["A"]["label"] == "First"
    assert "Gone" in converted.said("parameter-group")


def test_ignored_keys_say_what_aws_would_have_done():
    converted = Converted({"Resources": {"R": {"Type": "A::B", "CreationPolicy": {"ResourceSignal": {}}}}})
    assert converted.hot["resources"] == {"R": {"type": "A::B"}}
    assert "AWS would have waited" in converted.said("ignored-key")


def test_an_environment_supplies_a_type_that_heat_lacks(tmp_path):
    environment = tmp_path / "env.yaml"
    environment.write_text("resource_registry: {'AWS::SQS::Queue': 'OS::Zaqar::Queue'}")
    converted = Converted({"Resources": {"Q": {"Type": "AWS::SQS::Queue"}}}, environment=[str(environment)])
    assert converted.hot["resources"] == {"Q": {"type": "AWS::SQS::Queue"}}


@pytest.mark.parametrize(("child", "type_name"), [("db.template", "db.template"), ("db.json", "db.json.yaml")])
def test_a_nested_stack_on_disk_is_converted_too(tmp_path, child, type_name):
    (tmp_path / child).write_text(
        '{"Parameters": {"N": {"Type": "String"}}, "Resources": {}, "Outputs": {"O": {"Value": 1}}}'
    )
    (tmp_path / "top.yaml").write_text(
        "Resources:\n"
        f"  Db: {{Type: 'AWS::CloudFormation::Stack', Properties: {{TemplateURL: {child}, Parameters: {{N: x}}}}}}\n"
        "Outputs: {Out: {Value: !GetAtt Db.Outputs.O}}\n"
    )
    outcome = convert_path(str(tmp_path / "top.yaml"), Options())
    written = {file.name: parse_document(file.after, file.name).data for file in outcome.files}
    assert written["top.yaml"]["resources"] == {"Db": {"type": type_name, "properties": {"N": "x"}}}
    assert written["top.yaml"]["outputs"]["Out"]["value"] == {"get_attr": ["Db", "O"]}
    assert written[type_name]["outputs"] == {"O": {"value": 1}}
