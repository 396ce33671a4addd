from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import (
    FOR_HEAT,
    Converted,
    instance,
    pairs,
    ref,
    resource,
)

PARAMETERS = {"Mode": {"Type": "String", "Default": "a"}, "Json": {"Type": "Json"}}
VPC = {
    "Vpc": resource("AWS::EC2::VPC", CidrBlock="10.0.0.0/16"),
    "Net": resource("AWS::EC2::Subnet", VpcId=ref("Vpc"), CidrBlock="10.0.1.0/24", AvailabilityZone="az1"),
}


def convert(resources, output=None, **options):
    template = {**FOR_HEAT, "Parameters": PARAMETERS, "Resources": resources, "Outputs": {"Out": {"Value": output}}}
    if "Fn::If" in str(resources):
        template["Conditions"] = {"IsA": {"Fn::Equals": [ref("Mode"), "a"]}}
    return Converted(template, **{"native_resources": True, **options})


def only_if_a(value):
    return {"Fn::If": ["IsA", value, ref("AWS::NoValue")]}


def types(converted):
    return {name: body["type"] for name, body in converted.hot["resources"].items()}


def test_tags_are_metadata_and_never_hints():
    converted = convert(
        {"Web": instance(SubnetId="s", Tags=pairs(("group", "g"), ("on", True), ("mode", ref("Mode"))))}
    )
    assert converted.properties("Web") == {
        "image": "image",
        "flavor": "small",
        "networks": [{"subnet": "s"}],
        "metadata": {"group": "g", "on": "True", "mode": "a"},
    }
    assert "replace" in converted.said("native-resources")
    assert "ec2-user" in converted.said("native-resources")


def test_a_conditional_tag_falls_back_to_the_one_before():
    first, second, extra = pairs(("k", "1"), ("k", "2"), ("x", "3"))
    items = [first, only_if_a(second), only_if_a(extra)]
    converted = convert({"Web": instance(Tags=items, NovaSchedulerHints=items)})
    assert converted.properties("Web")["metadata"] == {"k": "2", "x": "3"}
    assert converted.properties("Web")["scheduler_hints"] == {"k": ["1", "2"], "x": "3"}
    assert converted.properties("Web", Mode="b")["metadata"] == {"k": "1"}
    assert converted.properties("Web", Mode="b")["scheduler_hints"] == {"k": "1"}


def test_an_overwritten_tag_keeps_its_dependency():
    converted = convert({"Other": {"Type": "A::B"}, "Web": instance(Tags=pairs(("k", ref("Other")), ("k", "v")))})
    assert converted.hot["resources"]["Web"]["depends_on"] == ["Other"]


@pytest.mark.parametrize("native", [False, True])
@pytest.mark.parametrize(
    ("tags", "named"),
    [
        (pairs(("team/owner", "x")), '"team/owner"'),
        (pairs(("k" * 256, "x")), "256 characters"),
        (pairs(("note", "x" * 256)), '"note"'),
        (pairs(*((f"k{number}", "x") for number in range(129))), '"k128"'),
    ],
    ids=["character", "key", "value", "count"],
)
def test_tags_that_nova_would_refuse(tags, named, native):
    converted = convert({"Web": instance(Tags=tags)}, native_resources=native)
    assert converted.refusals == ["nova-tag"]
    assert named in converted.said("nova-tag")


def test_tags_at_the_limits_pass():
    tags = pairs(("k" * 255, "v" * 255), *((f"a-_:. {number}", "") for number in range(127)))
    assert len(convert({"Web": instance(Tags=tags)}).properties("Web")["metadata"]) == 128


def test_hint_tags_without_native_resources():
    web = instance(Tags=pairs(("a/b", "1"), ("role", "web")), NovaSchedulerHints=pairs(("group", "g")))
    properties = convert({"Web": web}, native_resources=False, hint_tags=["a/b"]).properties("Web")
    assert properties["Tags"] == pairs(("role", "web"))
    assert properties["NovaSchedulerHints"] == pairs(("group", "g"), ("a/b", "1"))


def test_hint_tags_with_native_resources():
    properties = convert({"Web": instance(Tags=pairs(("group", "g")))}, hint_tags=["group"]).properties("Web")
    assert properties == {"image": "image", "flavor": "small", "scheduler_hints": {"group": "g"}}


def test_a_computed_key_cannot_be_told_from_a_hint_tag():
    assert convert({"Web": instance(Tags=pairs((ref("Mode"), "g")))}, hint_tags=["group"]).refusals == ["hint-tags"]


@pytest.mark.parametrize("key", ["Tags", "NovaSchedulerHints", "Volumes", "BlockDeviceMappings", "NetworkInterfaces"])
def test_computed_lists_are_refused(key):
    assert convert({"Web": instance(**{key: ref("Json")})}).refusals == ["native-resources"]


def test_an_instance_without_a_subnet_is_pointed_out():
    assert "cannot boot" in convert({"Web": instance()}, native_resources=False).said("no-subnet")
    assert not convert({"Web": instance(SubnetId="s")}).said("no-subnet")
    balancer = resource("AWS::ElasticLoadBalancing::LoadBalancer", AvailabilityZones=["nova"], Listeners=[])
    assert "cannot boot" in convert({"Lb": balancer}).said("no-subnet")


def test_volumes_are_attached_in_order_and_before_any_dependent():
    volumes = [{"Device": "/dev/vdb", "VolumeId": "v1"}, only_if_a({"Device": "/dev/vdc", "VolumeId": "v2"})]
    web = {**instance(Volumes=volumes), "DeletionPolicy": "Retain"}
    resources = convert({"Web": web, "App": resource("A::B", server=ref("Web"))}).hot["resources"]
    assert resources["Web_attachment_2"] == {
        "type": "OS::Cinder::VolumeAttachment",
        "depends_on": ["Web_attachment_1"],
        "properties": {"instance_uuid": {"get_resource": "Web"}, "volume_id": "v2", "mountpoint": "/dev/vdc"},
        "condition": "IsA",
        "deletion_policy": "Retain",
    }
    assert resources["App"]["depends_on"] == ["Web_attachment_1", "Web_attachment_2"]


def test_a_snapshot_id_is_a_backup():
    volume = resource("AWS::EC2::Volume", AvailabilityZone="nova", SnapshotId="b")
    assert convert({"Disk": volume}).properties("Disk") == {"availability_zone": "nova", "backup_id": "b"}


def test_a_vpc_gets_a_router_that_its_subnets_join():
    converted = convert({**VPC, "Web": instance(SubnetId=ref("Net"))}, {"Fn::GetAtt": ["Net", "AvailabilityZone"]})
    assert converted.properties("Vpc_router") == {"name": "<Vpc.name>"}
    assert converted.properties("Net_interface") == {"router": "<Vpc_router>", "subnet": "<Net>"}
    assert converted.hot["resources"]["Web"]["depends_on"] == ["Net_interface"]
    assert converted.output() == "az1"


def test_a_gateway_that_heat_cannot_attach_is_pointed_out():
    gateway = {**VPC, "Attach": resource("AWS::EC2::VPCGatewayAttachment", VpcId=ref("Vpc"), InternetGatewayId="g")}
    assert not convert(gateway).said("gateway-attachment")
    table = resource("AWS::EC2::RouteTable", VpcId=ref("Vpc"))
    assert '"Table"' in convert({**gateway, "Table": table}).said("gateway-attachment")


def test_security_rules_follow_heats_class():
    ssh = {"IpProtocol": "TCP", "FromPort": "22", "ToPort": 22, "CidrIp": "10.0.0.0/8"}
    ingress = [ssh, ssh, {"IpProtocol": "icmp", "FromPort": "-1", "ToPort": "-1", "SourceSecurityGroupId": "other"}]
    egress = [{"IpProtocol": "udp", "CidrIp": "10.0.0.0/8"}, {"IpProtocol": -1, "CidrIp": "10.1.0.0/16"}]
    group = resource(
        "AWS::EC2::SecurityGroup", GroupDescription="d", SecurityGroupIngress=ingress, SecurityGroupEgress=egress
    )
    converted = convert({"Group": group})
    assert converted.properties("Group")["rules"] == [
        {
            "direction": "ingress",
            "protocol": "tcp",
            "port_range_min": 22,
            "port_range_max": 22,
            "remote_ip_prefix": "10.0.0.0/8",
        },
        {"direction": "ingress", "protocol": "icmp", "remote_mode": "remote_group_id", "remote_group_id": "other"},
        {"direction": "egress", "protocol": "udp"},
        {"direction": "egress", "remote_ip_prefix": "10.1.0.0/16"},
    ]
    assert "open to every address" in converted.said("security-rule")


def group_with_port(port):
    rule = {"IpProtocol": "icmp", "FromPort": port, "CidrIp": "10.0.0.0/8"}
    return {"Group": resource("AWS::EC2::SecurityGroup", GroupDescription="d", SecurityGroupIngress=[rule])}


def test_a_null_port_is_no_port():
    converted = convert(group_with_port(None))
    assert converted.properties("Group")["rules"] == [{"direction": "ingress", "protocol": "icmp"}]
    assert "open to every address" in converted.said("security-rule")


def test_a_group_stays_if_a_condition_decides_whether_its_addresses_count():
    converted = convert(group_with_port({"Fn::If": ["IsA", 8, None]}))
    assert types(converted) == {"Group": "AWS::EC2::SecurityGroup"}
    assert "open to every address" in converted.said("security-rule")


def test_properties_that_are_no_map_are_not_dropped():
    hot = {"heat_template_version": "2015-04-30", "resources": {"vpc": {"type": "AWS::EC2::VPC", "properties": [1]}}}
    assert Converted(hot, native_resources=True).refusals == ["native-resources"]


def test_an_elastic_ip_is_referred_to_by_its_address():
    resources = {"Web": instance(NetworkInterfaces=["p"]), "Ip": resource("AWS::EC2::EIP", InstanceId=ref("Web"))}
    converted = convert(resources, [ref("Ip"), {"Fn::GetAtt": ["Ip", "AllocationId"]}], version="2013-05-23")
    assert converted.properties("Ip") == {"floating_network": "public", "port_id": "p"}
    assert converted.hot["resources"]["Ip"]["depends_on"] == ["Web"]
    assert converted.output() == ["<Ip.floating_ip_address>", "<Ip>"]


@pytest.mark.parametrize(
    "resources",
    [
        {"Net": resource("AWS::EC2::Subnet", VpcId=ref("Mode"), CidrBlock="10.0.0.0/24")},
        {"Port": resource("AWS::EC2::NetworkInterface", SubnetId=ref("Mode"))},
        {"Ip": resource("AWS::EC2::EIP"), "Link": resource("AWS::EC2::EIPAssociation", EIP=ref("Ip"), InstanceId="i")},
    ],
)
def test_what_a_native_type_cannot_do_stays_and_says_why(resources):
    converted = convert(resources, version="2015-10-15")
    assert types(converted) == {name: body["Type"] for name, body in resources.items()}
    assert converted.said("stays-aws").count("because") == len(resources)


def test_a_comment_follows_its_renamed_property():
    converted = Converted(
        """
        Resources:
          Web:
            Type: AWS::EC2::Instance
            Properties:
              ImageId: fedora
              InstanceType: small  # Enough for now.
              Tags:
                # For billing.
                - {Key: team, Value: web}
        """,
        native_resources=True,
    )
    assert "# Enough for now.\n      flavor: small\n      # For billing.\n      metadata:" in converted.text


def test_hot_is_edited_in_place():
    converted = Converted(
        """
        heat_template_version: 2015-04-30
        resources:
          other: {type: 'OS::Heat::None'}   # untouched
          web:
            type: AWS::EC2::Instance
            properties:
              ImageId: fedora
              InstanceType: small
              SubnetId: net
        outputs:
          Out: {value: {get_attr: [web, PublicIp]}}
        """,
        native_resources=True,
    )
    assert "  other: {type: 'OS::Heat::None'}   # untouched\n" in converted.text
    assert converted.hot["heat_template_version"] == "2015-04-30"
    assert converted.properties("web") == {"image": "fedora", "flavor": "small", "networks": [{"subnet": "net"}]}
    assert converted.output() == "<web.first_address>"


@pytest.mark.parametrize("address", [{"EIP": ref("Ip")}, {"AllocationId": {"Fn::GetAtt": ["Ip", "AllocationId"]}}])
def test_an_association_names_the_floating_ip_and_the_port(address):
    link = resource("AWS::EC2::EIPAssociation", InstanceId=ref("Web"), **address)
    resources = {"Link": link, "Ip": resource("AWS::EC2::EIP"), "Web": instance(NetworkInterfaces=["p", "q"])}
    assert convert(resources).properties("Link") == {"floatingip_id": "<Ip>", "port_id": "p"}
    assert convert(resources, native_resources=False).refusals == ([] if "EIP" in address else ["aws-property"])
