"""A VPC that was written for AWS is migrated and deployed. Neutron's own state then shows what can reach what."""

from __future__ import annotations

from ipaddress import ip_address, ip_network

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_text
from ansible_collections.anneal.heat.tests.integration.verdicts import not_ok, physical_ids, verdict_on

VPC = """\
Parameters:
  Range: {Type: String, Default: 10.31.0.0/16}
Resources:
  Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: !Ref Range}}
  Public:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: !Select [0, !Cidr [!GetAtt Vpc.CidrBlock, 1, 8]],
      MapPublicIpOnLaunch: true}
  Private:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: !Select [1, !Cidr [!Ref Range, 3, 8]], MapPublicIpOnLaunch: true}
  Isolated:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: !Select [2, !Cidr [!Ref Range, 3, 8]]}
  Gateway: {Type: AWS::EC2::InternetGateway}
  Attached: {Type: AWS::EC2::VPCGatewayAttachment, Properties: {VpcId: !Ref Vpc, InternetGatewayId: !Ref Gateway}}
  NatAddress: {Type: AWS::EC2::EIP}
  Nat: {Type: AWS::EC2::NatGateway, Properties: {SubnetId: !Ref Public, AllocationId: !GetAtt NatAddress.AllocationId}}
  Outer: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Vpc}}
  Inner: {Type: AWS::EC2::RouteTable, Properties: {VpcId: !Ref Vpc}}
  ToGateway:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref Outer, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref Gateway}
  ToNat:
    Type: AWS::EC2::Route
    Properties: {RouteTableId: !Ref Inner, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: !Ref Nat}
  A: {Type: AWS::EC2::SubnetRouteTableAssociation, Properties: {SubnetId: !Ref Public, RouteTableId: !Ref Outer}}
  B: {Type: AWS::EC2::SubnetRouteTableAssociation, Properties: {SubnetId: !Ref Private, RouteTableId: !Ref Inner}}
  Front:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: front
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}
        - {IpProtocol: udp, FromPort: 0, ToPort: 1023, CidrIp: !Ref Range}
        - {IpProtocol: icmp, FromPort: 8, ToPort: -1, CidrIp: 192.0.2.0/24}
        - {IpProtocol: 50, FromPort: 0, ToPort: 0, CidrIpv6: "2001:db8::/32"}
  Back: {Type: AWS::EC2::SecurityGroup, Properties: {GroupDescription: back}}
  FromFront:
    Type: AWS::EC2::SecurityGroupIngress
    Properties: {GroupId: !Ref Back, IpProtocol: -1, SourceSecurityGroupId: !GetAtt Front.GroupId}
  ToFront:
    Type: AWS::EC2::SecurityGroupEgress
    Properties: {GroupId: !Ref Back, IpProtocol: tcp, FromPort: 53, ToPort: 53, DestinationSecurityGroupId: !Ref Front}
  FromBack:
    Type: AWS::EC2::SecurityGroupIngress
    Properties: {GroupId: !Ref Front, IpProtocol: 1, FromPort: 8, ToPort: 0, SourceSecurityGroupId: !Ref Back}
  Web:
    Type: AWS::EC2::Instance
    Properties: {ImageId: ami-0a1b2c3d, InstanceType: t3.nano, SubnetId: !Ref Public, SecurityGroupIds: [!Ref Front]}
  App:
    Type: AWS::EC2::Instance
    Properties: {ImageId: ami-0a1b2c3d, InstanceType: t3.nano, SubnetId: !Ref Private, SecurityGroupIds: [!Ref Back]}
  Balancer:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties: {Subnets: [!Ref Public], SecurityGroups: [!Ref Edge]}
  Edge:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: edge
      SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 80, ToPort: 80, CidrIp: 192.0.2.0/24}]
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties: {VpcId: !Ref Vpc, Protocol: HTTP, Port: 8080, Targets: [{Id: !Ref App}]}
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties: {LoadBalancerArn: !Ref Balancer, Protocol: HTTP, Port: 80,
      DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]}
"""
MAPPING = {"flavors": {"t3.*": "m1.tiny"}, "images": {"*": "lab-image"}}


@pytest.fixture(scope="module")
def stack(lab):
    lab.add("octavia")
    outcome = convert_text(VPC, Options(release="hibiscus", migrate=True, mapping=MAPPING))
    assert not outcome.refused, outcome.findings
    return lab.create(outcome.files[0].after.decode())


@pytest.fixture(scope="module")
def ids(lab, stack):
    return physical_ids(lab, stack)


def routers_on(lab, subnet_id):
    ports = lab.sdk.network.ports(fixed_ips=f"subnet_id={subnet_id}")
    return [lab.sdk.network.get_router(port.device_id) for port in ports if "router" in port.device_owner]


def test_only_what_is_in_the_public_subnet_has_a_way_in(lab, ids):
    inside = ip_network("10.31.0.0/16")
    bound = [each for each in lab.sdk.network.ips() if ip_address(each.fixed_ip_address or "0.0.0.0") in inside]
    (web,), balancer = (
        lab.sdk.network.ports(device_id=ids["Web"]),
        lab.sdk.load_balancer.get_load_balancer(ids["Balancer"]),
    )

    assert {each.port_id for each in bound} == {web.id, balancer.vip_port_id}
    assert routers_on(lab, ids["Private"])[0].external_gateway_info["enable_snat"]


def test_an_isolated_subnet_reaches_the_vpc_and_nothing_else(lab, ids):
    (inner,), (outer,) = routers_on(lab, ids["Isolated"]), routers_on(lab, ids["Public"])

    assert inner.external_gateway_info is None
    assert {route["destination"] for route in inner.routes} == {"10.31.0.0/24", "10.31.1.0/24"}
    assert [route["destination"] for route in outer.routes] == ["10.31.2.0/24"]
    assert lab.sdk.network.get_subnet(ids["Isolated"]).network_id != ids["Vpc"]


def test_the_security_rules_allow_what_those_of_aws_did_and_no_more(lab, ids):
    def rules(server):
        (port,) = lab.sdk.network.ports(device_id=ids[server])
        (group,) = port.security_group_ids
        return {
            (r.direction, r.protocol, r.port_range_min, r.port_range_max, r.remote_ip_prefix or r.remote_group_id)
            for r in lab.sdk.network.security_group_rules(security_group_id=group)
        }

    assert rules("Web") == {
        ("ingress", "tcp", 443, 443, "0.0.0.0/0"),
        ("ingress", "udp", 1, 1023, "10.31.0.0/16"),
        ("ingress", "icmp", 8, None, "192.0.2.0/24"),
        ("ingress", "icmp", 8, 0, ids["Back"]),
        ("ingress", "50", None, None, "2001:db8::/32"),
        ("egress", None, None, None, "0.0.0.0/0"),
    }
    assert rules("App") == {
        ("ingress", None, None, None, ids["Front"]),
        ("egress", "tcp", 53, 53, ids["Front"]),
    }


def test_a_load_balancer_in_the_public_subnet_serves_a_member_in_the_private_one(lab, ids):
    octavia = lab.sdk.load_balancer
    (member,) = octavia.members(ids["Targets"])

    assert octavia.get_load_balancer(ids["Balancer"]).vip_subnet_id == ids["Public"]
    assert (member.subnet_id, member.provisioning_status) == (ids["Private"], "ACTIVE")
    assert octavia.get_listener(ids["Listener"]).allowed_cidrs == ["192.0.2.0/24"]


def test_it_verifies(lab, stack):
    assert not_ok(verdict_on(lab, stack)) == set()
