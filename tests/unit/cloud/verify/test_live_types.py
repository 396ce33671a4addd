"""The descriptions of live types, on the clouds and spellings that the lab does not have."""

from __future__ import annotations

from types import SimpleNamespace

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.infrastructure import Listing
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.matching import (
    ANYTHING,
    CannotTellError,
    Surroundings,
    matches,
)
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.repairs import restoration
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.types.catalogue import LIVE_TYPES
from ansible_collections.anneal.heat.plugins.module_utils._language.types.lookup import find_type
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import Origin, Value

SERVER, GROUP = "OS::Nova::Server", "OS::Neutron::SecurityGroup"
SSH = {"protocol": "tcp", "port_range_min": 22, "port_range_max": 22}
OPERATORS = {"direction": "ingress", "protocol": "icmp", "remote_group_id": "PARENT"}


def around(owner="me", **declared):
    ports = [
        {"id": f"p{index}", "device_id": "s", "network_id": "n", "fixed_ips": [{"ip_address": f"10.0.0.{index}"}]}
        for index in (1, 2)
    ]
    ports.append({"id": "unplugged", "device_id": "s", "device_owner": "", "network_id": "n"})
    unfiltered = {"port_security_enabled": False, "security_groups": []}
    ports += [{"id": name, "device_id": f"on {name}", "network_id": name, **unfiltered} for name in ("n", "open")]
    images = {"i1": ("debian-old", "2025"), "i2": ("debian", "2025"), "i3": ("other", "2020")}
    cloud = SimpleNamespace(
        flavors=Listing([{"id": "1", "name": "tiny"}, {"id": "2", "name": "small"}]),
        images=Listing({"id": key, "name": name, "updated_at": time} for key, (name, time) in images.items()),
        networks=Listing([{"id": "n", "name": "private", "port_security_enabled": True}, {"id": "open"}]),
        security_groups=Listing([{"id": "g", "name": "web"}]),
        ports_of=lambda server: [port for port in ports if port["device_id"] == server["id"]],
        key_pairs=Listing([{"id": "key", "public_key": "mine"}]),
        default_rules=lambda: [OPERATORS],
        user_name=lambda: "me",
    )
    return Surroundings(cloud, declared.get, {"own"}, owner)


def agrees(type_name, name, declared, live, **others):
    field, surroundings = LIVE_TYPES[type_name].properties[name], around(**others)
    try:
        return matches(field.match, declared, field.read(live, surroundings), surroundings)
    except CannotTellError:
        return None


@pytest.mark.parametrize("type_name", LIVE_TYPES)
def test_each_described_property_is_one_that_heat_has(type_name):
    described = LIVE_TYPES[type_name]
    others = {field.plus for field in described.properties.values()} - {""}

    unknown = {*described.properties, *described.identified_by, *others} - find_type(type_name).properties.keys()

    assert unknown == set()


@pytest.mark.parametrize(
    ("name", "declared", "live", "outcome"),
    [
        ("flavor", "tiny", {"flavor": {"id": "1"}}, True),
        ("flavor", 1, {"flavor": {"id": "1"}}, True),
        ("flavor", "small", {"flavor": {"id": "1"}}, False),
        ("flavor", "tiny", {"flavor": {"id": "deleted"}}, None),
        ("flavor", "1", {"flavor": {"original_name": "tiny"}}, True),
        ("flavor", "2", {"flavor": {"original_name": "tiny"}}, False),
        ("flavor", "deleted", {"flavor": {"original_name": "deleted"}}, True),
        ("flavor", "99", {"flavor": {"original_name": "deleted"}}, None),
        ("image", "debian", {"image": {"id": "i1"}, "created": "2026"}, False),
        ("image", "debian", {"image": {"id": "i1"}, "created": "2024"}, None),
        ("image", "debian", {"image": {"id": "deleted"}, "created": "2024"}, None),
        ("image", "debian", {"image": {"id": "i3"}, "created": "2024"}, False),
        ("security_groups", ["web"], {"id": "on n"}, False),
        ("security_groups", ["web"], {"id": "on open"}, True),
        ("image", "renamed", {"image": {"id": "i1"}}, None),
        ("image", "debian", {"image": ""}, None),
        ("availability_zone", "nova:host1", {"OS-EXT-AZ:availability_zone": "nova"}, True),
        ("tags", ["a"], {}, None),
        ("networks", [{"network": "private"}, {"network": "n", "fixed_ip": "10.0.0.1"}], {"id": "s"}, True),
        ("networks", [{"network": "private"}] * 3, {"id": "s"}, False),
        ("networks", [{"network": "private"}], {"id": "s"}, False),
        ("networks", [{"port": ANYTHING}, ANYTHING], {"id": "s"}, True),
        ("networks", [{"allocate_network": "auto"}], {"id": "s"}, True),
        ("networks", [{"allocate_network": "none"}], {"id": "s"}, False),
        ("networks", "private", {"id": "s"}, None),
    ],
)
def test_a_servers_property_agrees_differs_or_cannot_be_told(name, declared, live, outcome):
    assert agrees(SERVER, name, declared, live) is outcome


@pytest.mark.parametrize(
    ("declared", "live", "outcome"),
    [
        ([SSH], [SSH | {"protocol": "6", "remote_ip_prefix": "0.0.0.0/0"}], True),
        ([SSH, SSH], [SSH], True),
        ([SSH], [SSH | {"ethertype": "IPv6"}], False),
        ([SSH], [SSH | {"remote_address_group_id": "office"}], False),
        ([{"protocol": "icmpv6", "ethertype": "IPv6"}], [{"protocol": "ipv6-icmp", "ethertype": "IPv6"}], True),
        ([{"protocol": "icmp", "port_range_min": 0}], [{"protocol": "icmp"}], False),
        ([SSH | {"remote_group_id": "ignored"}], [SSH], True),
        ([SSH | {"remote_ip_prefix": ANYTHING}], [SSH | {"remote_ip_prefix": "10.0.0.0/8"}], True),
        ([SSH | {"remote_ip_prefix": ANYTHING}], [SSH, {"protocol": "udp"}], False),
        (None, [SSH | {"id": "own"}, {"direction": "egress"}, OPERATORS | {"remote_group_id": "g"}], True),
        (None, [OPERATORS | {"remote_group_id": "another"}], False),
        ([SSH | {"direction": "egress"}], [SSH | {"direction": "egress"}, {"direction": "egress"}], False),
    ],
)
def test_a_group_has_its_declared_rules_and_no_others(declared, live, outcome):
    usual = {"id": "r", "direction": "ingress", "security_group_id": "g", "remote_group_id": None}
    group = {"id": "g", "security_group_rules": [usual | rule for rule in live]}

    assert agrees(GROUP, "rules", declared, group) is outcome


@pytest.mark.parametrize(("held", "outcome"), [("10.0.0.5/24", True), ("10.0.0.9/24", False), (None, False)])
def test_a_volumes_metadata_is_compared_as_text(held, outcome):
    live = {"metadata": {"owner": held, "readonly": "False"}}

    assert agrees("OS::Cinder::Volume", "metadata", {"owner": "10.0.0.5/24"}, live) is outcome


def test_a_port_that_is_declared_without_security_needs_no_groups():
    nic = {"network": "n", "port_extra_properties": {"port_security_enabled": "False"}}

    assert agrees(SERVER, "security_groups", ["web"], {"id": "on n"}, networks=[nic])


def test_a_groups_mismatch_does_not_quote_the_rules_of_other_resources():
    usual = {"direction": "ingress", "security_group_id": "g", "remote_group_id": None}
    rules = [usual | SSH | {"id": "own", "remote_ip_prefix": "192.0.2.7/32"}, usual | {"id": "r", "protocol": "udp"}]

    found = LIVE_TYPES[GROUP].properties["rules"].explain([], {"id": "g", "security_group_rules": rules}, around())

    assert found.actual == ["ingress udp from any ipv4 address"]


@pytest.mark.parametrize(
    ("type_name", "declared", "command"),
    [
        ("OS::Neutron::RouterInterface", {"router_id": "r", "subnet": "my net"}, "router add subnet r 'my net'"),
        ("OS::Neutron::RouterGateway", {"router_id": "r", "network": "public"}, "--external-gateway public r"),
        ("OS::Neutron::FloatingIPAssociation", {"floatingip_id": "f", "port_id": "p"}, "floating ip set --port p f"),
        ("AWS::EC2::EIPAssociation", {"AllocationId": "f", "InstanceId": "s"}, "server add floating ip s f"),
        ("OS::Nova::KeyPair", {"name": "hidden"}, "keypair create --public-key FILE NAME"),
    ],
)
def test_what_heat_would_undo_in_replacing_it_is_restored_by_a_command(type_name, declared, command):
    def read(name):
        return Value(declared.get(name)).resting_on(Origin.SECRET if declared.get(name) == "hidden" else Origin.WRITTEN)

    assert f'{command}"' in restoration(LIVE_TYPES[type_name].restore, SimpleNamespace(property=read))


def test_the_key_pair_of_another_user_is_not_said_to_be_gone_or_changed():
    find = LIVE_TYPES["OS::Nova::KeyPair"].find

    assert find("gone", around()) is None
    assert find("key", around("colleague", public_key="mine"))
    for name in ("gone", "key"):
        with pytest.raises(CannotTellError, match="only to its owner"):
            find(name, around("colleague", public_key="theirs"))
