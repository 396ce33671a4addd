"""Small decisions: sizes, addresses, names, and which expectations are well formed."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.errors import CloudError
from ansible_collections.anneal.heat.plugins.module_utils._cloud.inventory import choose_address, distinct_names
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.infrastructure import Listing
from ansible_collections.anneal.heat.plugins.module_utils._cloud.signal.scaling import adjusted
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify.expectations import read_expectations
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError


@pytest.mark.parametrize(
    ("size", "adjustment", "kind", "step", "result"),
    [
        (3, -1, "ChangeInCapacity", 0, 2),
        (3, 7, "exact_capacity", 0, 7),
        (3, 10, "percent_change_in_capacity", 0, 4),
        (3, -10, "PercentChangeInCapacity", 0, 2),
        (5, 50, "percent_change_in_capacity", 0, 7),
        (5, -50, "percent_change_in_capacity", 0, 3),
        (5, 10, "percent_change_in_capacity", 3, 8),
        (0, 50, "percent_change_in_capacity", 0, 0),
    ],
)
def test_a_policy_asks_for_the_size_that_heat_works_out(size, adjustment, kind, step, result):
    assert adjusted(size, adjustment, kind, step) == result


@pytest.mark.parametrize(
    ("prefer", "network", "address"),
    [
        ("floating", None, "203.0.113.9"),
        ("fixed", None, "10.0.0.5"),
        ("floating", "storage", "fd00::1"),
        ("fixed", "other", None),
    ],
)
def test_an_address_is_chosen_by_network_then_type_then_version(prefer, network, address):
    addresses = {
        "storage": [{"addr": "fd00::1", "version": 6, "OS-EXT-IPS:type": "fixed"}],
        "private": [
            {"addr": "10.0.0.5", "version": 4, "OS-EXT-IPS:type": "fixed"},
            {"addr": "203.0.113.9", "version": 4, "OS-EXT-IPS:type": "floating"},
        ],
    }

    assert choose_address({"addresses": addresses}, prefer, network) == address


def test_only_names_that_clash_or_are_reserved_change():
    names = {"11111111-a": "web", "22222222-b": "web", "33333333-c": "db", "44444444-d": "localhost"}

    assert list(distinct_names(names, ["localhost"]).values()) == [
        "web_11111111",
        "web_22222222",
        "db",
        "localhost_44444444",
    ]


@pytest.mark.parametrize(
    ("kinds", "advice"),
    [
        (None, "must be a map with one or more of"),
        ({"role": "web"}, 'unknown key "role"'),
        ({"metadata": {}}, "at least one key"),
        ({"hints": ["group"]}, "must be a map"),
        ({"placement": {"policy": "affinity"}}, "must be one of affinity"),
    ],
)
def test_a_malformed_expectation_is_refused_with_its_pattern(kinds, advice):
    with pytest.raises(UsageError, match=rf'expect: "web/\*".*{advice}'):
        read_expectations({"web/*": kinds})


def test_a_listing_reads_no_further_than_needed_and_never_takes_a_failure_for_its_end():
    def items():
        yield {"id": "a"}
        raise CloudError("the second page failed")

    listing = Listing(items())

    assert listing.get("a") == {"id": "a"}
    for item_id in ("b", "c"):
        with pytest.raises(CloudError, match="second page"):
            listing.get(item_id)
