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
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.types.catalogue import LIVE_TYPES
from ansible_collections.anneal.heat.plugins.module_utils._language.types.lookup import find_type

SERVER, GROUP = "OS::Nova::Server", "OS::Neutron::SecurityGroup"
SSH = {"protocol": "tcp", "port_range_min": 22, "port_range_max": 22}
OPERATORS = {"direction": "ingress", "protocol": "icmp", "remote_group_id": "PARENT"}


def around(owner="me", **declared):
    ports = [
        {"id": f"p{index}", "device_id": "s", "network_id": "n", "fixed_ips": [{"ip_address": f"10.0.0.{index}"}]}
        for index in (1, 2)
    ]
    cloud = SimpleNamespace(
        flavors=Listing([{"id": "1", "name": "tiny"}, {"id": "2", "name": "small"}]),
        images=Listing([{"id": "i1", "name": "debian-old"}, {"id": "i2", "name": "debian"}]),
        networks=Listing([{"id": "n", "name": "private"}]),
        ports=Listing(ports),
        key_pairs=Listing([{"id": "key", "public_key": "mine"}]),
        default_rules=lambda: [OPERATORS],
        user_name=lambda: "me",
    )
    return Surroundings(cloud, declared.get, {"own"}, owner)


def agrees(type_name, name, declared, live):
    field, surroundings = LIVE_TYPES[type_name].properties[name], around()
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
        ("image", "debian", {"image": {"id": "i1"}}, False),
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


def test_the_key_pair_of_another_user_is_not_said_to_be_gone_or_changed():
    find = LIVE_TYPES["OS::Nova::KeyPair"].find

    assert find("gone", around()) is None
    assert find("key", around("colleague", public_key="mine"))
    for name in ("gone", "key"):
        with pytest.raises(CannotTellError, match="only to its owner"):
            find(name, around("colleague", public_key="theirs"))
