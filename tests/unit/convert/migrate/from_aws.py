"""Migrating a template that was written for AWS."""

from __future__ import annotations

from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import Converted, ref, resource

MAPPING = {"flavors": {"t3.*": "small", "t3.large": "large"}, "images": {"*": "debian"}, "zones": {"*": "nova"}}


def migrated(resources, parameters=None, sections=None, **options):
    template = {"Parameters": parameters or {}, "Resources": resources, **(sections or {})}
    return Converted(template, **{"migrate": True, "mapping": MAPPING, "release": "hibiscus", **options})


def ec2(kind, **properties):
    return resource(f"AWS::EC2::{kind}", **properties)


def server(**properties):
    return ec2("Instance", **{"ImageId": "ami-0a1b2c3d", "InstanceType": "t3.nano", "SubnetId": "net", **properties})


def rule(port, **more):
    return {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, **more}


def vpc(route_condition=None):
    """With the subnets Public and Private."""
    route = ec2("Route", RouteTableId=ref("Table"), DestinationCidrBlock="0.0.0.0/0", GatewayId=ref("Gateway"))
    return {
        "Vpc": ec2("VPC", CidrBlock="10.0.0.0/16"),
        "Public": ec2("Subnet", VpcId=ref("Vpc"), CidrBlock="10.0.0.0/24", MapPublicIpOnLaunch=True),
        "Private": ec2("Subnet", VpcId=ref("Vpc"), CidrBlock="10.0.1.0/24", MapPublicIpOnLaunch=True),
        "Gateway": ec2("InternetGateway"),
        "Table": ec2("RouteTable", VpcId=ref("Vpc")),
        "Route": route | ({"Condition": route_condition} if route_condition else {}),
        "Routed": ec2("SubnetRouteTableAssociation", SubnetId=ref("Public"), RouteTableId=ref("Table")),
    }


def switch():
    """The parameter Switch, and the condition On."""
    return {"Switch": {"Type": "String", "Default": "on"}}, {
        "Conditions": {"On": {"Fn::Equals": [ref("Switch"), "on"]}}
    }


def either(when_on, when_off=None):
    return {"Fn::If": ["On", when_on, ref("AWS::NoValue") if when_off is None else when_off]}
