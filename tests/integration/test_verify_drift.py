"""Each checked property is changed behind Heat's back, and exactly that one is reported."""

from __future__ import annotations

import json
import os
import re
import secrets
import shlex
import subprocess
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.api import deploy
from ansible_collections.anneal.heat.plugins.module_utils._cloud.options import StackOptions
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify import report
from ansible_collections.anneal.heat.tests.integration.lab import STACK_TIMEOUT
from ansible_collections.anneal.heat.tests.integration.templates import HIDDEN, VOLUME, hot, param, ref, server
from ansible_collections.anneal.heat.tests.integration.verdicts import not_ok, physical_ids, subnet_id, verdict_on

ANY_PORT = {
    "expression": "coalesce($.data, {}).values().flatten().select($.port).first(null)",
    "data": {"get_attr": ["lone", "addresses"]},
}
UNIQUE = f"drift-{secrets.token_hex(4)}"
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"
RULES = [
    {"protocol": "tcp", "port_range_min": "443", "port_range_max": 443, "remote_ip_prefix": "10.1.2.3/8"},
    {"protocol": "udp", "port_range_min": 1, "port_range_max": 65535},
    {"protocol": "icmp", "ethertype": "IPv6", "remote_ip_prefix": "FD00:0::/64"},
    {"protocol": 47, "remote_mode": "remote_group_id"},
]


def resource(type_name, *depends_on, **properties):
    return {"type": type_name, "properties": properties, "depends_on": list(depends_on)}


def neutron(kind, *depends_on, **properties):
    return resource(f"OS::Neutron::{kind}", *depends_on, **properties)


def aws(kind, *depends_on, **properties):
    return resource(f"AWS::EC2::{kind}", *depends_on, **properties)


def everything(lab):
    """Each value is spelled otherwise than the cloud will show it, where that is possible."""
    small = lab.sdk.compute.find_flavor("m1.tiny").id
    return {
        "net": neutron(
            "Net",
            name=UNIQUE,
            admin_state_up="True",
            shared=False,
            port_security_enabled=True,
            tags=["b", "a"],
            value_specs={"mtu": "1400"},
        ),
        "subnet": neutron(
            "Subnet",
            "net",
            network=ref("net"),
            name=12,
            cidr="10.9.0.7/24",
            ip_version=4,
            gateway_ip="10.9.0.1",
            enable_dhcp=True,
            dns_nameservers=["10.0.0.9", "10.0.0.8"],
            allocation_pools=[{"start": "10.9.0.50", "end": "10.9.0.99"}, {"start": "10.9.0.10", "end": "10.9.0.20"}],
            host_routes=[{"destination": "10.8.0.0/16", "nexthop": "10.9.0.2"}],
            tags=["a"],
        ),
        "slaac": neutron(
            "Subnet",
            network_id=ref("net"),
            cidr="FD00:0:0:9::/64",
            ip_version=6,
            ipv6_address_mode="slaac",
            ipv6_ra_mode="slaac",
        ),
        "port": neutron(
            "Port",
            "slaac",
            "group",
            network=ref("net"),
            name="port",
            fixed_ips=[{"subnet": ref("subnet"), "ip_address": "10.9.0.5"}],
            security_groups=[UNIQUE],
            mac_address="FA:16:3E:00:AA:01",
            allowed_address_pairs=[{"ip_address": "10.9.0.6/32"}],
            admin_state_up=True,
            tags=["a"],
            **{"binding:vnic_type": "normal"},
        ),
        "open_port": neutron("Port", network_id="private", port_security_enabled=False),
        "router": neutron(
            "Router", name="gateway", admin_state_up=True, tags=["a"], external_gateway_info={"network": "public"}
        ),
        "inner": neutron("Router"),
        "gateway": neutron("RouterGateway", router_id=ref("inner"), network="public"),
        "interface": neutron("RouterInterface", router=ref("inner"), subnet=ref("slaac")),
        **{name: neutron("Port", network="private") for name in ("first", "second", "third", "spare", "own")},
        "address": neutron("FloatingIP", floating_network="public", port_id=ref("first")),
        "loose": neutron("FloatingIP", floating_network_id="public"),
        "association": neutron("FloatingIPAssociation", floatingip_id=ref("loose"), port_id=ref("second")),
        "group": neutron("SecurityGroup", name=UNIQUE, description="web", rules=RULES),
        "empty": neutron("SecurityGroup", name="empty", stateful=True),
        "closed": neutron("SecurityGroup", rules=[{"direction": "egress", "protocol": "udp"}]),
        "rule": neutron(
            "SecurityGroupRule",
            security_group=ref("group"),
            remote_group=ref("empty"),
            protocol="tcp",
            port_range_min=80,
            port_range_max=81,
        ),
        "data": resource(
            "OS::Cinder::Volume",
            size="1",
            name="data",
            description="rows",
            availability_zone="nova",
            volume_type=lab.sdk.volume.find_type("__DEFAULT__").id,
            metadata={"tier": "db"},
            image="lab-image",
            read_only=False,
        ),
        "key": resource("OS::Nova::KeyPair", name=UNIQUE, public_key=f"{PUBLIC_KEY}\n"),
        "apart": resource("OS::Nova::ServerGroup", name="apart", policies=["anti-affinity"]),
        "web": server(
            name="web",
            flavor=small,
            key_name=ref("key"),
            availability_zone="nova",
            tags=["b", "a"],
            networks=[{"network": "private"}, {"subnet": "private-subnet"}],
            security_groups=[ref("group"), "default"],
        ),
        "wired": server(image=lab.sdk.image.find_image("lab-image").id, networks=[{"port": ref("own")}]),
        "web_address": neutron("FloatingIP", floating_network="public", port_id={"yaql": ANY_PORT}),
        "lone": server(networks=[{"network": "private"}]),
        "Vpc": aws("VPC"),
        "Subnet": aws("Subnet", VpcId=ref("Vpc"), CidrBlock="10.7.0.0/24"),
        "Table": aws("RouteTable", VpcId=ref("Vpc")),
        "Route": aws("SubnetRouteTableAssociation", RouteTableId=ref("Table"), SubnetId=ref("Subnet")),
        "Group": aws(
            "SecurityGroup",
            GroupDescription="ssh",
            SecurityGroupIngress=[
                {"IpProtocol": "tcp", "FromPort": "22", "ToPort": "22", "CidrIp": "0.0.0.0/0"},
                {"IpProtocol": "icmp", "FromPort": "-1", "ToPort": "-1", "CidrIp": "10.0.0.0/8"},
                {"IpProtocol": "udp", "CidrIp": "10.0.0.0/8"},
            ],
        ),
        "Nic": aws("NetworkInterface", SubnetId=ref("Subnet"), PrivateIpAddress="10.7.0.5", GroupSet=[ref("Group")]),
        "Disk": aws("Volume", Size=1, AvailabilityZone="nova", Tags=[{"Key": "tier", "Value": "db"}]),
        "Host": aws(
            "Instance",
            ImageId="lab-image",
            InstanceType="m1.tiny",
            KeyName=ref("key"),
            AvailabilityZone="nova",
            SubnetId=subnet_id(lab),
            SecurityGroups=["default"],
            SecurityGroupIds=[ref("Group")],
        ),
        "Ip": aws("EIP", InstanceId=ref("Host")),
        "Other": aws("EIP"),
        "Link": aws("EIPAssociation", EIP=ref("Other"), InstanceId=ref("wired")),
    }


def until(condition):
    assert any(condition() for _poll in Deadline(STACK_TIMEOUT).polls())


class Meddler:
    """Changes the resources of a stack through their own services."""

    def __init__(self, lab, stack):
        self.lab, self.sdk, self.ids = lab, lab.sdk, physical_ids(lab, stack)

    def put(self, resource, kind, **fields):
        service = self.sdk.volume if kind == "volume" else self.sdk.compute if kind == "server" else self.sdk.network
        fields = json.loads(json.dumps(fields), object_hook=lambda found: self.ids.get(found.get("$"), found))
        service.put(f"/{kind.replace('_', '-')}s/{self.ids[resource]}", json={kind: fields}, raise_exc=True)

    def untag(self, name, kind):
        service, microversion = (self.sdk.compute, "2.26") if kind == "server" else (self.sdk.network, None)
        service.delete(f"/{kind}s/{self.ids[name]}/tags/a", microversion=microversion, raise_exc=True)

    def allow(self, name, direction="ingress", **rule):
        self.sdk.network.create_security_group_rule(security_group_id=self.ids[name], direction=direction, **rule)

    def forbid(self, name, protocol):
        (rule,) = self.sdk.network.security_group_rules(security_group_id=self.ids[name], protocol=protocol)
        self.sdk.network.delete_security_group_rule(rule)

    def act(self, name, status, **action):
        """Act on a server, and wait for the status that follows."""
        self.sdk.compute.post(f"/servers/{self.ids[name]}/action", json=action, raise_exc=True)
        until(lambda: (found := self.sdk.compute.get_server(self.ids[name])).status == status and not found.task_state)

    def resize(self, name):
        self.act(name, "VERIFY_RESIZE", resize={"flavorRef": self.sdk.compute.find_flavor("m1.small").id})
        self.act(name, "ACTIVE", confirmResize=None)

    def rebuild(self, name):
        self.act(name, "ACTIVE", rebuild={"imageRef": self.ids["image"]})

    def plug(self, name, port):
        self.sdk.compute.create_server_interface(self.ids[name], port_id=self.ids[port])

    def grow(self, name):
        self.sdk.volume.extend_volume(self.ids[name], 2)
        until(lambda: self.sdk.volume.get_volume(self.ids[name]).size == 2)


def of(name):
    """The ID of a resource, in a change."""
    return {"$": name}


def put(name, kind, key, value, field=None):
    return name, key, lambda meddler: meddler.put(name, kind, **{field or key: value})


def untag(name, kind):
    return name, "tags", lambda meddler: meddler.untag(name, kind)


#: The resource, the property that must be reported (None for the check `exists`), and the change.
CHANGES = [
    put("net", "network", "name", "other"),
    put("net", "network", "admin_state_up", False),
    put("net", "network", "port_security_enabled", False),
    put("net", "network", "value_specs", 1300, "mtu"),
    untag("net", "network"),
    put("subnet", "subnet", "name", "other"),
    put("subnet", "subnet", "gateway_ip", "10.9.0.254"),
    put("subnet", "subnet", "enable_dhcp", False),
    put("subnet", "subnet", "dns_nameservers", ["10.0.0.9"]),
    put("subnet", "subnet", "allocation_pools", [{"start": "10.9.0.50", "end": "10.9.0.99"}]),
    put("subnet", "subnet", "host_routes", []),
    untag("subnet", "subnet"),
    put("port", "port", "name", "other"),
    put("port", "port", "fixed_ips", [{"ip_address": "10.9.0.8"}]),
    put("port", "port", "security_groups", [of("group"), of("empty")]),
    put("port", "port", "allowed_address_pairs", []),
    put("port", "port", "admin_state_up", False),
    put("port", "port", "binding:vnic_type", "direct"),
    untag("port", "port"),
    put("open_port", "port", "port_security_enabled", True),
    put("router", "router", "name", "other"),
    put("router", "router", "admin_state_up", False),
    put("router", "router", "external_gateway_info", {}),
    untag("router", "router"),
    ("gateway", None, lambda m: m.put("inner", "router", external_gateway_info={})),
    ("interface", None, lambda m: m.sdk.network.remove_interface_from_router(m.ids["inner"], m.ids["slaac"])),
    put("address", "floatingip", "port_id", None),
    ("association", "port_id", lambda m: m.put("loose", "floatingip", port_id=of("third"))),
    put("empty", "security_group", "name", "other"),
    put("group", "security_group", "description", "other"),
    ("group", "rules", lambda m: m.forbid("group", "udp")),
    ("empty", "rules", lambda m: m.allow("empty", protocol="tcp", port_range_min=22, port_range_max=22)),
    ("closed", "rules", lambda m: m.allow("closed", "egress")),
    ("rule", None, lambda m: m.sdk.network.delete_security_group_rule(m.ids["rule"])),
    put("data", "volume", "name", "other"),
    put("data", "volume", "description", "other"),
    ("data", "metadata", lambda m: m.sdk.volume.set_volume_metadata(m.ids["data"], tier="web")),
    ("data", "size", lambda m: m.grow("data")),
    ("data", "read_only", lambda m: m.sdk.volume.set_volume_readonly(m.ids["data"], True)),
    ("apart", None, lambda m: m.sdk.compute.delete_server_group(m.ids["apart"])),
    put("web", "server", "name", "other"),
    untag("web", "server"),
    ("web", "security_groups", lambda m: m.act("web", "ACTIVE", removeSecurityGroup={"name": "default"})),
    ("web", "flavor", lambda m: m.resize("web")),
    ("web", "image", lambda m: m.rebuild("web")),
    ("wired", "networks", lambda m: m.plug("wired", "spare")),
    ("wired", None, lambda m: m.act("wired", "PAUSED", pause=None)),
    ("key", None, lambda m: m.sdk.compute.delete_keypair(UNIQUE)),
    put("Group", "security_group", "GroupDescription", "other", "description"),
    ("Group", "SecurityGroupIngress", lambda m: m.allow("Group", protocol="gre")),
    ("Group", "SecurityGroupEgress", lambda m: m.allow("Group", "egress", protocol="gre")),
    put("Nic", "port", "PrivateIpAddress", [{"ip_address": "10.7.0.6"}], "fixed_ips"),
    put("Nic", "port", "GroupSet", [], "security_groups"),
    ("Disk", "Tags", lambda m: m.sdk.volume.delete_volume_metadata(m.ids["Disk"], ["tier"])),
    ("Disk", "Size", lambda m: m.grow("Disk")),
    ("Host", "SecurityGroups", lambda m: m.act("Host", "ACTIVE", removeSecurityGroup={"name": "default"})),
    put("Ip", "floatingip", "InstanceId", None, "port_id"),
    ("Link", "InstanceId", lambda m: m.put("Other", "floatingip", port_id=of("first"))),
    ("Route", None, lambda m: m.sdk.network.remove_interface_from_router(m.ids["Table"], m.ids["Subnet"])),
    ("Table", None, lambda m: m.sdk.network.delete_router(m.ids["Table"])),
]
#: What no service lets a member change, so the reply is altered: the resource, the property, the key and its value.
FIXED = [
    ("net", "shared", "shared", True),
    ("subnet", "cidr", "cidr", "10.9.0.0/23"),
    ("subnet", "ip_version", "ip_version", 6),
    ("subnet", "network", "network_id", "other"),
    ("slaac", "network_id", "network_id", "other"),
    ("slaac", "ipv6_address_mode", "ipv6_address_mode", "dhcpv6-stateless"),
    ("slaac", "ipv6_ra_mode", "ipv6_ra_mode", None),
    ("port", "network", "network_id", "other"),
    ("port", "mac_address", "mac_address", "fa:16:3e:00:aa:02"),
    ("address", "floating_network", "floating_network_id", "other"),
    ("rule", "protocol", "protocol", "udp"),
    ("rule", "port_range_min", "port_range_min", 79),
    ("rule", "remote_group", "remote_group_id", "other"),
    ("data", "availability_zone", "availability_zone", "far"),
    ("data", "volume_type", "volume_type", "fast"),
    ("data", "image", "volume_image_metadata", {"image_id": "other"}),
    ("key", "public_key", "public_key", "ssh-rsa other"),
    ("apart", "name", "name", "other"),
    ("apart", "policies", "policy", "affinity"),
    ("empty", "stateful", "stateful", False),
    ("web", "key_name", "key_name", None),
    ("web", "availability_zone", "OS-EXT-AZ:availability_zone", "far"),
    ("Subnet", "CidrBlock", "cidr", "10.7.0.0/23"),
    ("Subnet", "VpcId", "network_id", "other"),
    ("Disk", "AvailabilityZone", "availability_zone", "far"),
    ("Host", "InstanceType", "flavor", {"original_name": "m1.small"}),
    ("Host", "ImageId", "image", {"id": "other"}),
    ("Host", "KeyName", "key_name", "other"),
    ("Host", "AvailabilityZone", "OS-EXT-AZ:availability_zone", "far"),
]


def mismatches(verdict):
    return {
        (check.resource, next(iter(check.expected)) if check.kind == "properties" else None)
        for check in verdict.checks
        if check.status != "ok"
    }


@pytest.fixture(scope="module")
def stack(lab):
    return lab.create(hot(everything(lab)))


@pytest.fixture
def image(lab):
    made = lab.sdk.image.create_image(UNIQUE, data=bytes(1024), disk_format="raw", container_format="bare")
    yield made.id
    lab.sdk.image.delete_image(made)


def test_no_spelling_is_a_false_alarm_and_each_listing_is_read_once(lab, stack, proxy_for):
    network = proxy_for("network")

    verdict = verdict_on(lab, stack, through=network, strict=True)

    assert (verdict.failures, verdict.coverage) == ([], (len(everything(lab)), {}))
    paths = [request.path for request in network.requests]
    assert len(paths) == len(set(paths)) < 15


def test_what_cannot_be_changed_is_still_compared(lab, stack, proxy_for):
    ids = physical_ids(lab, stack)

    def alter(reply):
        for item in (item for part in reply.values() if isinstance(part, list) for item in part):
            live = item.get("keypair", item)
            live |= {
                key: value for name, _property, key, value in FIXED if ids[name] == live.get("id", live.get("name"))
            }
        return reply

    proxies = [proxy_for(service) for service in ("compute", "network", "block-storage")]
    for proxy in proxies:
        proxy.rewrite("GET ", alter)
        proxies[0].cloud |= proxy.cloud

    # The altered rule is the stack's own by its ID, so its group has nothing too many.
    assert mismatches(verdict_on(lab, stack, through=proxies[0])) == {row[:2] for row in FIXED}


def test_a_service_that_the_user_may_not_read_is_unverifiable(lab, stack, proxy_for):
    cinder = proxy_for("block-storage")
    cinder.answer("GET .*/volumes", 403)

    assert not_ok(verdict_on(lab, stack, through=cinder)) == {
        (name, "exists", "unverifiable") for name in ("data", "Disk")
    }


def test_each_change_is_reported_and_nothing_else_is(lab, stack, image):
    meddler = Meddler(lab, stack)
    meddler.ids["image"] = image
    reported, by_resource = set(), defaultdict(list)
    for row in CHANGES:
        by_resource[row[0]].append(row)

    # Each round changes one more property of every resource.
    for changes in zip_longest(*by_resource.values()):
        for name, key, change in filter(None, changes):
            change(meddler)
            reported.add((name, key))
        assert mismatches(verdict := verdict_on(lab, stack)) == reported

    assert all(check.repair for check in verdict.failures)
    assert verdict_on(lab, stack, kinds=["metadata", "hints"]).passed


def test_four_faults_give_four_mismatches_and_the_advice_repairs_them(lab):
    rules = [{"protocol": "tcp", "port_range_min": 443, "port_range_max": 443}]
    template = hot(
        {
            "token": {"type": "OS::Heat::RandomString"},
            "group": neutron("SecurityGroup", rules=rules),
            "port": neutron("Port", network="private", security_groups=[ref("group")]),
            "address": neutron("FloatingIP", floating_network="public", port_id=ref("port")),
            "data": VOLUME,
            "web": server(networks=[{"port": ref("port")}]),
        }
    )
    stack = lab.create(template)
    meddler = Meddler(lab, stack)
    lab.sdk.network.delete_ip(meddler.ids["address"])
    lab.sdk.delete_volume(meddler.ids["data"], wait=True)
    meddler.allow("group", protocol="tcp", port_range_min=22, port_range_max=22)
    meddler.act("web", "SHUTOFF", **{"os-stop": None})

    verdict = verdict_on(lab, stack, strict=True)

    assert [(check.resource, check.message) for check in verdict.failures] == [
        ("address", "the floating ip no longer exists"),
        ("data", "the volume no longer exists"),
        ("group", "rules: nothing declares ingress tcp 22 from any ipv4 address"),
        ("web", "the server is SHUTOFF"),
    ]
    assert "Resources checked in the cloud: 5 of 6. Not checked: 1 OS::Heat::RandomString." in report.summary(verdict)
    for check in verdict.failures:
        command = shlex.split(check.repair.split('"')[1])
        subprocess.run([Path(os.environ["ANNEAL_LAB_PYTHON"]).with_name(command[0]), *command[1:]], check=True)
    assert deploy(lab.cloud, StackOptions(stack.name, template_body=json.dumps(template).encode())).error is None
    assert verdict_on(lab, stack, strict=True, timeout=STACK_TIMEOUT).passed

    lab.cloud.heat.service.request("POST", stack.path("actions"), json={"suspend": None})
    until(lambda: lab.settle(stack)["stack_status"] == "SUSPEND_COMPLETE")
    assert verdict_on(lab, stack, strict=True).passed


def test_a_mismatch_shows_no_hidden_or_generated_value(lab):
    rules = [{"protocol": "tcp", "remote_ip_prefix": param("office")}]
    resources = {
        "random": {"type": "OS::Heat::RandomString"},
        "net": neutron("Net", name=ref("random"), tags=["a", param("office")]),
        "group": neutron("SecurityGroup", description=param("office"), rules=rules),
    }
    stack = lab.create(hot(resources, parameters={"office": HIDDEN}), parameters={"office": "192.0.2.0/24"})
    meddler = Meddler(lab, stack)
    generated = lab.sdk.network.get_network(meddler.ids["net"]).name
    assert verdict_on(lab, stack, parameters={"office": "192.0.2.0/24"}, strict=True).passed
    meddler.put("net", "network", name=f"{generated}-2")
    meddler.untag("net", "network")
    meddler.allow("group", protocol="udp")

    for parameters in ({}, {"office": "192.0.2.0/24"}):
        verdict = verdict_on(lab, stack, parameters=parameters)

        assert {(check.resource, *check.expected) for check in verdict.failures} == {
            ("net", "name"),
            ("net", "tags"),
            ("group", "rules"),
        }
        assert not re.search(f"192.0.2|{generated}", json.dumps([report.task_result(verdict), report.junit(verdict)]))


def test_a_member_that_keeps_an_old_launch_configuration_is_reported(lab):
    def fleet(user_data):
        launch = {"ImageId": "lab-image", "InstanceType": "m1.tiny", "UserData": user_data}
        sizes = {"MinSize": 1, "MaxSize": 1, "AvailabilityZones": ["nova"], "VPCZoneIdentifier": [subnet_id(lab)]}
        return hot(
            {
                "launch": resource("AWS::AutoScaling::LaunchConfiguration", **launch),
                "fleet": resource("AWS::AutoScaling::AutoScalingGroup", LaunchConfigurationName=ref("launch"), **sizes),
            }
        )

    stack = lab.create(fleet("one"))
    assert verdict_on(lab, stack, strict=True).passed
    lab.cloud.heat.update(stack, {"template": fleet("two")}, patch=False)
    until(lambda: lab.settle(stack)["stack_status"] == "UPDATE_COMPLETE")

    (check,) = verdict_on(lab, stack).failures

    assert check.message == 'UserData: the member still has an older launch configuration than "launch"'
