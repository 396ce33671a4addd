"""Sizes, AMIs and zones go through the mapping, wherever they are written."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.migrate.aws.sizes import drafted_mapping
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import ref
from ansible_collections.anneal.heat.tests.unit.convert.migrate.from_aws import migrated, server

SIZE = {"Size": {"Type": "String", "Default": "t3.nano", "AllowedValues": ["t3.nano", "t3.small", "t3.large"]}}
STORED = {"Image": {"Type": "AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>", "Default": "/aws/service/linux"}}


def test_a_parameter_takes_the_names_of_the_cloud():
    hot = migrated({"Web": server(InstanceType=ref("Size"), ImageId=ref("Image"))}, SIZE | STORED).hot

    assert [schema["default"] for schema in hot["parameters"].values()] == ["small", "debian"]
    assert hot["parameters"]["Size"]["constraints"] == [{"allowed_values": ["small", "large"]}]


def test_what_is_not_mapped_becomes_a_required_parameter():
    web = server(InstanceType=ref("Size"), AvailabilityZone="eu-west-1a", SubnetId="subnet-0a1b2c3d")

    result = migrated({"Web": web}, SIZE | STORED, mapping={})

    required = {name for name, schema in result.hot["parameters"].items() if "default" not in schema}
    assert required == {"Size", "Image", "image_ami_0a1b2c3d", "zone_eu_west_1a", "subnet_0a1b2c3d"}
    assert "constraints" not in result.hot["parameters"]["Size"]
    assert "--mapping" in result.said("differs")


def test_a_size_that_chooses_the_image_keeps_its_name_and_both_are_looked_up():
    tables = {
        "Arch": {"t3.nano": {"Is": "a"}, "t3.small": {"Is": "a"}, "t3.large": {"Is": "b"}},
        "Images": {"eu-west-1": {"a": "ami-0000000a", "b": "ami-0000000b"}},
    }
    image = {"Fn::FindInMap": ["Images", ref("AWS::Region"), {"Fn::FindInMap": ["Arch", ref("Size"), "Is"]}]}
    mapping = {"flavors": {"t3.large": "large", "*": "small"}, "images": {"ami-0000000a": "one", "ami-0000000b": "two"}}

    result = migrated(
        {"Web": server(InstanceType=ref("Size"), ImageId=image)}, SIZE, {"Mappings": tables}, mapping=mapping
    )

    for size, expected in (("t3.nano", ("small", "one")), ("t3.large", ("large", "two"))):
        properties = result.properties("Web", Size=size)
        assert (properties["flavor"], properties["image"]) == expected
    assert "ami-" not in result.text


def test_a_dynamic_reference_to_an_image_and_the_zones_are_mapped():
    web = server(ImageId="{{resolve:ssm:/images/web:3}}", AvailabilityZone={"Fn::Select": [0, {"Fn::GetAZs": ""}]})

    result = migrated(
        {"Web": web}, mapping={"flavors": {"*": 2}, "images": {"/images/web": "web"}, "zones": {"*": "z"}}
    )

    assert {"image": "web", "availability_zone": "z", "flavor": "2"}.items() <= result.properties("Web").items()


def test_without_migrate_a_finding_names_the_mapping():
    result = migrated({"Web": server(InstanceType=ref("Size"))}, SIZE, migrate=False, mapping={})

    assert result.said("aws-name").count("--mapping") == 2


@pytest.mark.parametrize(
    "options",
    [
        {"drop": ["AWS::IAM::*"]},
        {"migrate": True, "mapping": {"flavours": {}}},
        {"migrate": True, "mapping": {"flavors": ["small"]}},
        {"migrate": True, "mapping": {"flavors": {"t3.*": None}}},
    ],
)
def test_a_wrong_option_is_an_error(options):
    with pytest.raises(UsageError):
        Options(**options).validate()


def test_a_drafted_mapping_gives_each_size_the_smallest_flavor_that_is_large_enough():
    shapes = {"tiny": (1, 512), "small": (1, 2048), "medium": (2, 4096), "large": (4, 8192)}
    flavors = [{"name": name, "vcpus": cores, "ram": ram, "disk": 20} for name, (cores, ram) in shapes.items()]
    sizes = {"t2.nano": "tiny", "t2.micro": "small", "t3a.micro": "medium", "c6i.xlarge": "large", "m5.large": "large"}

    result = migrated(
        {f"S{index}": server(InstanceType=size, ImageId="") for index, size in enumerate([*sizes, "r5.large"])},
        mapping=drafted_mapping(flavors),
        release=None,
    )

    assert [result.properties(f"S{index}")["flavor"] for index in range(len(sizes))] == list(sizes.values())
    assert list(result.hot["parameters"]) == ["flavor_r5_large"]


def test_each_imported_value_becomes_one_required_parameter():
    subnet, group = ({"Fn::ImportValue": {"Fn::Sub": f"${{AWS::StackName}}-{name}"}} for name in ("Subnet", "Group"))

    result = migrated({"A": server(SubnetId=subnet, SecurityGroupIds=[group]), "B": server(SubnetId=subnet)})

    assert list(result.hot["parameters"]) == ["imported_Subnet", "imported_Group"]
    assert result.properties("B", imported_Subnet="given")["networks"] == [{"subnet": "given"}]
