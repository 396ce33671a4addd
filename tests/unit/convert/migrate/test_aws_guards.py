"""What guards access or data is never dropped or weakened, unless `drop` names it."""

from __future__ import annotations

import re

import pytest
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import pairs, ref, resource
from ansible_collections.anneal.heat.tests.unit.convert.migrate.from_aws import (
    ec2,
    either,
    migrated,
    rule,
    server,
    switch,
    vpc,
)

BALANCER = "AWS::ElasticLoadBalancing::LoadBalancer"
LISTENERS = [{"LoadBalancerPort": 80, "InstancePort": 8080, "Protocol": "HTTP"}]
STRICT = LISTENERS[0] | {"Protocol": "HTTPS", "PolicyNames": ["ELBSecurityPolicy-TLS-1-2-2017-01"]}
POLICY = "AWS::AutoScaling::ScalingPolicy"
ROOT = {"DeviceName": "/dev/xvda", "Ebs": {"VolumeSize": 9, "Encrypted": True}}


@pytest.mark.parametrize(
    ("guarded", "pattern"),
    [
        (ec2("Volume", Size=1, Encrypted=True), "AWS::EC2::Volume.Encrypted"),
        (ec2("Volume", Size=1, KmsKeyId="key"), "AWS::EC2::Volume.KmsKeyId"),
        (ec2("Volume", Size=1) | {"UpdateReplacePolicy": "Retain"}, "AWS::EC2::Volume.UpdateReplacePolicy"),
        (server(BlockDeviceMappings=[ROOT]), "AWS::EC2::Instance.BlockDeviceMappings.Ebs.Encrypted"),
        (server(DisableApiTermination=True), "AWS::EC2::Instance.DisableApiTermination"),
        (server(IamInstanceProfile="web"), "AWS::EC2::Instance.IamInstanceProfile"),
        (server(MetadataOptions={"HttpTokens": "required"}), "AWS::EC2::Instance.MetadataOptions"),
        (ec2("NetworkAcl", VpcId="x"), "AWS::EC2::NetworkAcl"),
        (
            ec2("SecurityGroupEgress", GroupId="outside", **rule(1, CidrIp="10.0.0.0/8")),
            "AWS::EC2::SecurityGroupEgress",
        ),
        (resource("AWS::IAM::User"), "AWS::IAM::User"),
        (resource(BALANCER, Listeners=LISTENERS, Subnets=["a"], SecurityGroups=["b"]), f"{BALANCER}.SecurityGroups"),
        (resource(BALANCER, Listeners=[STRICT]), f"{BALANCER}.Listeners.PolicyNames"),
        (resource(POLICY, PolicyType="TargetTrackingScaling"), POLICY),
    ],
)
def test_a_guard_is_refused_with_the_pattern_that_drops_it(guarded, pattern):
    (error,) = migrated({"It": guarded}).errors

    assert re.search(r"--drop (\S+)$", error.message)[1] == pattern
    assert "--drop allows" in migrated({"It": guarded}, drop=[pattern]).said("differs")


def test_a_pattern_for_types_drops_neither_a_property_nor_a_type_that_migrates():
    assert migrated({"It": ec2("Volume", Size=1, Encrypted=True)}, drop=["AWS::EC2::*"]).refusals == ["migrate"]
    assert migrated({"It": ec2("Volume", Size=1, Encrypted=False)}, drop=["AWS::EC2::*"]).properties("It") == {
        "size": 1
    }


def test_the_services_that_openstack_lacks_are_refused_in_one_list():
    queue = resource("AWS::SQS::Queue", QueueName=ref("AWS::AccountId"))

    (error,) = migrated({"A": queue, "B": queue, "C": resource("AWS::S3::Bucket")}).errors

    assert "AWS::SQS::Queue (A, B); AWS::S3::Bucket (C)" in error.message


def test_what_refers_to_a_dropped_resource_is_refused_or_listed():
    resources = {"Topic": resource("AWS::SNS::Topic"), "Web": server() | {"DependsOn": "Topic"}}
    result = migrated(resources, sections={"Outputs": {"Out": {"Value": ref("Topic")}}}, drop=["AWS::SNS::*"])

    assert "Topic" not in result.text
    assert "This output is left out" in result.said("differs")
    assert migrated(resources | {"Web": server(KeyName=ref("Topic"))}, drop=["AWS::SNS::*"]).refusals == ["migrate"]


def test_data_that_was_kept_is_kept():
    devices = [
        {"DeviceName": name, "Ebs": {"VolumeSize": "9", "DeleteOnTermination": False}} for name in ("/dev/sda1", "xvdf")
    ]
    result = migrated(
        {"Web": server(BlockDeviceMappings=devices), "Data": ec2("Volume", Size=1) | {"DeletionPolicy": "Retain"}}
    )

    assert result.properties("Web")["block_device_mapping_v2"] == [
        {"boot_index": 0, "volume_size": 9, "delete_on_termination": False, "image": "debian"},
        {"boot_index": -1, "volume_id": "<Web_volume_2>"},
    ]
    assert [result.hot["resources"][name]["deletion_policy"] for name in ("Web_volume_2", "Data")] == ["Retain"] * 2


@pytest.mark.parametrize(
    "opening",
    [
        ec2("EIP", InstanceId=ref("Hidden")),
        resource(BALANCER, Listeners=LISTENERS, Subnets=[ref("Private")], SecurityGroups=[ref("Group")]),
        ec2("Route", RouteTableId=ref("Table"), DestinationCidrBlock="192.0.2.0/24", GatewayId=ref("Gateway")),
    ],
)
def test_nothing_opens_more_of_a_subnet_than_aws_did(opening):
    resources = vpc() | {"Hidden": server(SubnetId=ref("Private")), "Group": ec2("SecurityGroup")}

    assert "floating_ip" not in migrated(resources).text
    assert migrated(resources | {"It": opening}).refusals == ["migrate"]


@pytest.mark.parametrize(("setting", "router", "address"), [("on", "router", True), ("off", "inner_router", False)])
def test_a_route_under_a_condition_decides_the_router_and_the_address(setting, router, address):
    result = migrated(vpc("On") | {"Web": server(SubnetId=ref("Public"))}, *switch())

    assert result.properties("Public_interface", Switch=setting)["router"] == f"<Vpc_{router}>"
    assert ("floating_ip" in result.properties("Web", Switch=setting)["networks"][0]) is address


def test_a_rule_whose_source_is_switched_off_is_gone_and_not_open():
    source = {"Fn::If": ["On", "10.0.0.0/8", ref("AWS::NoValue")]}
    result = migrated({"G": ec2("SecurityGroup", SecurityGroupIngress=[rule(22, CidrIp=source)])}, *switch())

    assert [len(result.properties("G", Switch=setting)["rules"]) for setting in ("on", "off")] == [2, 1]


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ([rule(80, CidrIp="10.0.0.0/8"), rule(22, CidrIp="0.0.0.0/0")], ["10.0.0.0/8"]),
        ([{"IpProtocol": -1, "CidrIp": "10.0.0.0/8"}], ["10.0.0.0/8"]),
        ([rule(80, SourceSecurityGroupId="other")], ["127.0.0.1/32"]),
        ([{"Fn::If": ["On", ref("AWS::NoValue"), rule(80, CidrIp="10.0.0.0/8")]}], ["127.0.0.1/32"]),
        ([rule(80, CidrIp="0.0.0.0/0")], None),
    ],
)
def test_a_listener_lets_in_what_the_groups_of_its_load_balancer_did(rules, allowed):
    balancer = resource(BALANCER, Listeners=LISTENERS, Subnets=["a"], SecurityGroups=[ref("G")])

    result = migrated({"G": ec2("SecurityGroup", SecurityGroupIngress=rules), "B": balancer}, *switch())

    assert result.properties("B_listener_1").get("allowed_cidrs") == allowed


def test_a_network_load_balancer_keeps_out_the_clients_that_its_instances_kept_out():
    kind = "AWS::ElasticLoadBalancingV2::"
    forward = [{"Type": "forward", "TargetGroupArn": ref("Pool")}]
    resources = {
        "G": ec2("SecurityGroup", SecurityGroupIngress=[rule(5432, CidrIp="10.0.0.0/8")]),
        "Db": server(SecurityGroupIds=[ref("G")]),
        "B": resource(f"{kind}LoadBalancer", Type="network", Subnets=["a"]),
        "Pool": resource(f"{kind}TargetGroup", Protocol="TCP", Port=5432, Targets=[{"Id": ref("Db")}]),
        "L": resource(f"{kind}Listener", LoadBalancerArn=ref("B"), Protocol="TCP", Port=80, DefaultActions=forward),
    }

    assert migrated(resources).properties("L")["allowed_cidrs"] == ["10.0.0.0/8"]


def test_a_nested_stack_that_cannot_be_migrated_with_its_parent_is_refused():
    nested = resource("AWS::CloudFormation::Stack", TemplateURL="https://example.org/child.yaml")

    assert migrated({"Child": nested}).refusals == ["nested-stack"]


@pytest.mark.parametrize(
    "subnet", [either(ref("Public"), ref("Private")), {"Fn::Select": [ref("Index"), [ref("Public"), ref("Private")]]}]
)
def test_a_computed_subnet_that_can_be_private_gets_no_elastic_ip(subnet):
    parameters, sections = switch()
    resources = vpc() | {"Web": server(SubnetId=subnet), "It": ec2("EIP", InstanceId=ref("Web"))}

    result = migrated(resources, parameters | {"Index": {"Type": "Number"}}, sections)

    assert "a floating IP would open it" in result.said("migrate")


def test_one_condition_may_choose_both_the_scheme_and_the_subnet():
    def balancer(*subnets):
        choices = {"Scheme": either("internet-facing", "internal"), "Subnets": either(*([ref(s)] for s in subnets))}
        body = resource(BALANCER, Listeners=LISTENERS, SecurityGroups=[ref("G")], **choices)
        return migrated(vpc() | {"G": ec2("SecurityGroup"), "B": body}, *switch())

    assert balancer("Public", "Private").hot["resources"]["B_address"]["condition"] == "On"
    assert balancer("Private", "Public").refusals == ["migrate"]


def test_a_route_may_choose_between_nat_gateways():
    gateway = either(ref("A"), ref("B"))
    resources = vpc() | {
        **dict.fromkeys("AB", ec2("NatGateway", SubnetId=ref("Public"))),
        "Inner": ec2("RouteTable", VpcId=ref("Vpc")),
        "Out": ec2("Route", RouteTableId=ref("Inner"), DestinationCidrBlock="0.0.0.0/0", NatGatewayId=gateway),
        "Joined": ec2("SubnetRouteTableAssociation", SubnetId=ref("Private"), RouteTableId=ref("Inner")),
    }

    assert migrated(resources, *switch()).properties("Private_interface")["router"] == "<Vpc_router>"


def test_the_address_of_a_nat_gateway_is_retained_with_its_vpc_or_refused():
    kept = {"DeletionPolicy": "Retain"}
    nat = ec2("NatGateway", SubnetId=ref("Public"), AllocationId={"Fn::GetAtt": "Ip.AllocationId"})
    resources = vpc() | {"Nat": nat, "Ip": ec2("EIP") | kept}

    assert migrated(resources).said("migrate").endswith("--drop AWS::EC2::EIP.DeletionPolicy")
    result = migrated(resources | {"Vpc": resources["Vpc"] | kept})
    assert result.hot["resources"]["Vpc_router"]["deletion_policy"] == "Retain"


@pytest.mark.parametrize(
    "policies",
    [{"DeletionPolicy": "RetainExceptOnCreate"}, {"DeletionPolicy": "Retain", "UpdateReplacePolicy": "Snapshot"}],
)
def test_a_policy_that_heat_lacks_becomes_one_that_keeps_more(policies):
    assert migrated({"V": ec2("Volume", Size=1) | policies}).hot["resources"]["V"]["deletion_policy"] == "Retain"


def test_a_separate_rule_for_every_protocol_joins_its_group_unless_that_makes_a_circle():
    def admit(group, source):
        return ec2("SecurityGroupIngress", GroupId=ref(group), IpProtocol="-1", SourceSecurityGroupId=ref(source))

    groups = dict.fromkeys("AB", ec2("SecurityGroup"))
    result = migrated(groups | {"Own": admit("A", "A"), "There": admit("A", "B"), "Back": admit("B", "A")})

    assert result.properties("A")["rules"][:2] == [
        {"remote_mode": "remote_group_id"},
        {"remote_mode": "remote_group_id", "remote_group_id": "<B>"},
    ]
    assert [result.properties(name)["protocol"] for name in ("Back", "Back_2", "Back_3")] == ["tcp", "udp", "icmp"]


@pytest.mark.parametrize(("inside", "is_separate"), [([], True), ([rule(22, CidrIp="10.0.0.0/8")], False)])
def test_a_separate_rule_joins_a_group_whose_own_rules_could_change(inside, is_separate):
    web = ec2("SecurityGroupIngress", GroupId=ref("G"), **rule(80, CidrIp="10.0.0.0/8"))

    result = migrated({"G": ec2("SecurityGroup", SecurityGroupIngress=inside), "Web": web})

    ports = [each.get("port_range_min") for each in result.properties("G")["rules"]]
    assert ("Web" in result.hot["resources"], 80 not in ports) == (is_separate, is_separate)


def test_a_separate_rule_for_outgoing_traffic_always_ends_the_default_one():
    def out(group):
        return ec2("SecurityGroupEgress", GroupId=group, IpProtocol=-1, CidrIp="10.0.0.0/8") | {"Condition": "On"}

    def allowed(setting):
        return {each["remote_ip_prefix"] for each in result.properties("A", Switch=setting)["rules"]}

    groups = dict.fromkeys("AB", ec2("SecurityGroup"))
    result = migrated(groups | {"Out": out(ref("A"))}, *switch())

    assert (allowed("on"), allowed("off")) == ({"10.0.0.0/8", "127.0.0.1/32"}, {"0.0.0.0/0"})
    assert migrated(groups | {"Out": out(either(ref("A"), ref("B")))}, *switch()).refusals == ["migrate"]


def test_rules_are_spelled_as_neutron_takes_them():
    rules = [
        rule(22, CidrIp="10.0.0.0/8"),
        rule(22, CidrIp="10.0.0.0/8", IpProtocol=6),
        rule(80, CidrIp="10.0.0.0/8", FromPort=ref("From")),
        {"IpProtocol": 58, "SourceSecurityGroupId": "other"},
    ]
    ping = ec2("SecurityGroupIngress", GroupId="outside", IpProtocol=1, FromPort=8, ToPort=0, CidrIp="10.0.0.0/8")
    resources = {"G": ec2("SecurityGroup", SecurityGroupIngress=rules), "Ping": ping}

    result = migrated(resources, {"From": {"Type": "Number", "Default": 0}})

    _ssh, web, icmp, _out = result.properties("G")["rules"]
    assert (web["port_range_min"], icmp["ethertype"], result.properties("Ping")["protocol"]) == (1, "IPv6", "icmp")


@pytest.mark.parametrize(
    ("front", "behind", "allowed"),
    [
        ({"CidrIp": "0.0.0.0/0"}, {"CidrIp": "10.0.0.0/8"}, ["10.0.0.0/8"]),
        ({"CidrIp": "10.0.0.0/8"}, {"CidrIp": "10.1.0.0/16"}, ["10.1.0.0/16"]),
        ({"CidrIp": "192.0.2.0/24"}, {"CidrIp": "10.1.0.0/16"}, ["127.0.0.1/32"]),
        ({"CidrIp": "192.0.2.0/24"}, {"SourceSecurityGroupId": ref("Front")}, ["192.0.2.0/24"]),
    ],
)
def test_a_client_of_a_network_load_balancer_has_to_pass_the_groups_on_both_sides(front, behind, allowed):
    kind = "AWS::ElasticLoadBalancingV2::"
    forward = [{"Type": "forward", "TargetGroupArn": ref("Pool")}]
    resources = {
        "Front": ec2("SecurityGroup", SecurityGroupIngress=[rule(80, **front)]),
        "Behind": ec2("SecurityGroup", SecurityGroupIngress=[rule(5432, **behind)]),
        "Db": server(SecurityGroupIds=[ref("Behind")]),
        "B": resource(f"{kind}LoadBalancer", Type="network", Subnets=["a"], SecurityGroups=[ref("Front")]),
        "Pool": resource(f"{kind}TargetGroup", Protocol="TCP", Port=5432, Targets=[{"Id": ref("Db")}]),
        "L": resource(f"{kind}Listener", LoadBalancerArn=ref("B"), Protocol="TCP", Port=80, DefaultActions=forward),
    }

    assert migrated(resources).properties("L")["allowed_cidrs"] == allowed


@pytest.mark.parametrize(
    ("port", "opened"), [(either(80, 81), 80), (ref("Port"), 80), (80, ref("Port")), (ref("Text"), 80)]
)
def test_a_listener_follows_its_groups_whatever_the_parameters_make_of_the_port(port, opened):
    parameters, sections = switch()
    parameters |= {"Port": {"Type": "Number", "Default": 80}, "Text": {"Type": "String", "Default": "80"}}
    listeners = [LISTENERS[0] | {"LoadBalancerPort": port}]
    resources = {
        "G": ec2("SecurityGroup", SecurityGroupIngress=[rule(opened, CidrIp="10.0.0.0/8")]),
        "B": resource(BALANCER, Listeners=listeners, Subnets=["a"], SecurityGroups=[ref("G")]),
    }

    result = migrated(resources, parameters, sections)

    assert "10.0.0.0/8" in result.properties("B_listener_1")["allowed_cidrs"]
    assert result.properties("B_listener_1", Switch="off", Port=81, Text="81")["allowed_cidrs"] == ["127.0.0.1/32"]


@pytest.mark.parametrize(
    "properties",
    [
        {
            "LoadBalancerAttributes": [
                either(*pairs(*(("deletion_protection.enabled", on) for on in ("true", "false"))))
            ]
        },
        {"SubnetMappings": [either({"SubnetId": "a", "AllocationId": "address"}, {"SubnetId": "b"})]},
    ],
)
def test_a_guard_of_a_load_balancer_is_not_lost_under_a_condition(properties):
    balancer = resource("AWS::ElasticLoadBalancingV2::LoadBalancer", **properties)

    assert migrated({"B": balancer}, *switch()).refusals == ["migrate"]


def test_a_group_that_a_rule_names_is_found_and_an_empty_one_lets_nobody_in():
    rules = [rule(1, SourceSecurityGroupName="web"), rule(2, SourceSecurityGroupId=ref("Source"))]
    resources = {
        "Web": ec2("SecurityGroup", GroupName="web"),
        "Db": ec2("SecurityGroup", GroupName="db", SecurityGroupIngress=rules),
        "More": ec2("SecurityGroupIngress", GroupName="db", **rule(3, CidrIp="10.0.0.0/8")),
    }

    *ingress, _out = migrated(resources, {"Source": {"Type": "String", "Default": ""}}).properties("Db")["rules"]

    assert [(each["port_range_min"], each.get("remote_group_id")) for each in ingress] == [(1, "<Web>"), (3, None)]


def test_a_group_may_name_itself():
    group = ec2("SecurityGroup", GroupName="web", SecurityGroupIngress=[rule(1, SourceSecurityGroupName="web")])

    own, _out = migrated({"G": group}).properties("G")["rules"]

    assert (own["remote_mode"], "remote_group_id" in own) == ("remote_group_id", False)


def test_a_rule_for_a_group_from_outside_says_that_heat_can_delete_it():
    web = ec2("SecurityGroupIngress", GroupId="outside", **rule(80, CidrIp="10.0.0.0/8"))

    assert "Heat deletes this one" in migrated({"Web": web}).said("differs")


def test_an_instance_that_is_retained_keeps_a_disk_that_its_termination_would_delete():
    disk = {"DeviceName": "xvdf", "Ebs": {"VolumeSize": 9, "DeleteOnTermination": either(True, False)}}

    result = migrated({"Web": server(BlockDeviceMappings=[disk]) | {"DeletionPolicy": "Retain"}}, *switch())

    assert result.evaluate("resources", "Web_volume_1", "deletion_policy") == "Retain"


def launched(base, own):
    def disks(given):
        return {"BlockDeviceMappings": [{"DeviceName": "xvdf", "Ebs": {"VolumeSize": 9, **given}}]}

    web = server(LaunchTemplate={"LaunchTemplateId": ref("Base")}, **disks(own))
    resources = {"Base": ec2("LaunchTemplate", LaunchTemplateData=disks(base)), "Web": web}
    sections = {"Conditions": {"Live": {"Fn::Equals": [ref("Stage"), "a"]}}}
    return migrated(resources, {"Stage": {"Type": "String"}}, sections)


@pytest.mark.parametrize(("key", "value"), [("DeleteOnTermination", False), ("SnapshotId", "snapshot")])
def test_a_disk_that_replaces_that_of_a_launch_template_has_to_say_what_becomes_of_its_data(key, value):
    kept, sometimes = {key: value}, {key: {"Fn::If": ["Live", value, ref("AWS::NoValue")]}}

    assert f"Write {key} here too" in launched(kept, {}).said("migrate")
    assert f"Write {key} here too" in launched(kept, sometimes).said("migrate")
    assert launched(kept, kept).refusals == launched(sometimes, sometimes).refusals == []
    assert launched(kept, {key: {"Fn::If": ["Live", value, "true"]}}).refusals == []


def test_a_disk_need_not_repeat_a_default_of_its_launch_template():
    volume = launched({"DeleteOnTermination": True}, {}).hot["resources"]["Web_volume_1"]

    assert volume == {"type": "OS::Cinder::Volume", "properties": {"size": 9}}


def test_an_import_that_the_result_does_not_read_is_not_asked_for():
    group = ec2("SecurityGroup", VpcId={"Fn::ImportValue": "Vpc"})

    result = migrated({"G": group, "Web": server(KeyName={"Fn::ImportValue": "Key"})}, {"Spare": {"Type": "String"}})

    assert list(result.hot["parameters"]) == ["Spare", "imported_Key"]


FROM_FRONT = {"SourceSecurityGroupId": ref("Front")}
BY_ADDRESS = {"TargetType": "ip", "Targets": [{"Id": {"Fn::GetAtt": "Db.PrivateIp"}}]}


@pytest.mark.parametrize(
    ("other_rule", "pool", "is_open"),
    [
        (rule(22, **FROM_FRONT), {}, [False, False]),
        (either(rule(5432, **FROM_FRONT)), {}, [True, False]),
        (rule(5432, SourceSecurityGroupId=either(ref("Front"), "other")), {}, [True, False]),
        (rule(80, CidrIp="0.0.0.0/0"), {"Port": 80, "Targets": [{"Id": ref("Db"), "Port": 5432}]}, [False, False]),
        (rule(22, **FROM_FRONT), BY_ADDRESS, [True, True]),
        (
            rule(22, **FROM_FRONT),
            BY_ADDRESS | {"TargetGroupAttributes": pairs(("preserve_client_ip.enabled", "true"))},
            [False, False],
        ),
    ],
)
def test_only_a_rule_for_the_port_of_a_member_opens_a_network_load_balancer(other_rule, pool, is_open):
    kind = "AWS::ElasticLoadBalancingV2::"
    forward = [{"Type": "forward", "TargetGroupArn": ref("Pool")}]
    pool = {"Protocol": "TCP", "Port": 5432, "Targets": [{"Id": ref("Db")}]} | pool
    resources = {
        "Front": ec2("SecurityGroup", SecurityGroupIngress=[rule(80, CidrIp="10.0.0.0/8")]),
        "Behind": ec2("SecurityGroup", SecurityGroupIngress=[rule(5432, CidrIp="10.1.0.0/16"), other_rule]),
        "Db": server(SecurityGroupIds=[ref("Behind")]),
        "B": resource(f"{kind}LoadBalancer", Type="network", Subnets=["a"], SecurityGroups=[ref("Front")]),
        "Pool": resource(f"{kind}TargetGroup", **pool),
        "L": resource(f"{kind}Listener", LoadBalancerArn=ref("B"), Protocol="TCP", Port=80, DefaultActions=forward),
    }

    result = migrated(resources, *switch())

    allowed = [result.properties("L", Switch=setting)["allowed_cidrs"] for setting in ("on", "off")]
    assert ["10.0.0.0/8" in each for each in allowed] == is_open


def test_the_defaults_of_aws_apply_where_a_condition_leaves_out_a_value_of_a_load_balancer():
    kind = "AWS::ElasticLoadBalancingV2::"
    forward = [{"Type": "forward", "TargetGroupArn": ref("Pool")}]
    pool = {"Targets": [{"Id": ref("Db"), "Port": either(81)}], "HealthCheckIntervalSeconds": either(10)}
    resources = {
        "Front": ec2("SecurityGroup", SecurityGroupIngress=[rule(80, CidrIp="10.1.0.0/16")]),
        "Behind": ec2("SecurityGroup", SecurityGroupIngress=[rule(80, ToPort=81, CidrIp="10.0.0.0/8")]),
        "Db": server(SecurityGroupIds=[ref("Behind")]),
        "B": resource(f"{kind}LoadBalancer", Type="network", Subnets=["a"], SecurityGroups=either([ref("Front")])),
        "Pool": resource(f"{kind}TargetGroup", Protocol="TCP", Port=80, **pool),
        "L": resource(f"{kind}Listener", LoadBalancerArn=ref("B"), Protocol="TCP", Port=80, DefaultActions=forward),
    }

    result = migrated(resources, *switch())

    def read(setting):
        member, monitor, listener = (
            result.properties(name, Switch=setting) for name in ("Pool_member_1", "Pool_monitor", "L")
        )
        return member["protocol_port"], monitor["delay"], set(listener["allowed_cidrs"]) - {"127.0.0.1/32"}

    assert (read("on"), read("off")) == ((81, 10, {"10.1.0.0/16"}), (80, 30, {"10.0.0.0/8"}))


def test_the_subnet_decides_on_a_public_address_where_a_condition_leaves_that_open():
    interface = {"DeviceIndex": 0, "SubnetId": ref("Public"), "AssociatePublicIpAddress": either(False)}

    result = migrated(vpc() | {"Web": server(NetworkInterfaces=[interface])}, *switch())

    networks = [result.properties("Web", Switch=setting)["networks"][0] for setting in ("on", "off")]
    assert ["floating_ip" in each for each in networks] == [False, True]
