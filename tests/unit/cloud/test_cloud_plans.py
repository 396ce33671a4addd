"""The members of groups, guards, and the causes of failures."""

from __future__ import annotations

from fnmatch import fnmatchcase

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.restricted_actions import Guard, guarded
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.history import Event, failures, of_action
from ansible_collections.anneal.heat.plugins.module_utils._stack.groups import numbered_names, scaled_names
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import Origin, Value


def reader(**properties):
    return lambda name: Value(properties.get(name))


@pytest.mark.parametrize(
    ("properties", "today", "expected"),
    [
        ({}, {}, ["0"]),
        ({"count": 0}, {"0": "a"}, []),
        ({"count": "2", "removal_policies": [{"resource_list": ["a"]}]}, {"0": "a", "1": "b"}, ["1", "2"]),
        ({"count": 3}, {"0": "a", "2": "c"}, ["0", "2", "3"]),
        ({"count": 2, "removal_policies_mode": "update"}, {"0": "a", "2": "c"}, ["0", "1"]),
        ({"count": "many"}, {}, None),
    ],
)
def test_the_members_of_a_resource_group(properties, today, expected):
    assert numbered_names(reader(**properties), today) == expected


def test_a_count_that_is_made_from_a_stand_in_is_not_known():
    assert numbered_names(lambda name: Value(2 if name == "count" else None).resting_on(Origin.FRESH), {}) is None


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ({"min_size": 1, "max_size": 5}, ["old", "new"]),
        ({"min_size": 3, "max_size": 5}, ["old", "new", "*"]),
        ({"min_size": 0, "max_size": 5, "desired_capacity": 1}, ["new"]),
        ({"min_size": 0, "max_size": 5, "desired_capacity": 0}, ["old", "new"]),
        ({"min_size": 0, "max_size": 0}, []),
    ],
)
def test_the_members_of_a_scaling_group(properties, expected):
    assert scaled_names(reader(**properties), ["old", "new"]) == expected


@pytest.mark.parametrize("name", ["web", "0", "a*", "[x]", "é-1"])
def test_a_guard_matches_only_its_resource_and_keeps_the_users_entry(name):
    own = {name: {"hooks": "pre-update"}}
    bundle = guarded(Bundle({}, {}, {"resource_registry": {"resources": own}}), [Guard((name,))])
    entries = dict(bundle.section("resource_registry")["resources"])
    assert entries.pop(name) == own[name]
    (pattern,) = entries
    assert [other for other in (name, f"{name}x", "ab", "x") if fnmatchcase(other, pattern)] == [name]


def test_a_late_failure_of_the_last_update_is_not_this_ones():
    late = Event("1", ("tier", "0"), "UPDATE_FAILED", "replace is restricted")
    own = [Event("1", (), "UPDATE_IN_PROGRESS", "started"), Event("2", ("db",), "UPDATE_FAILED", "Quota")]
    assert of_action("UPDATE", [late, *own]) == own
    assert of_action("UPDATE", own[1:]) == own[1:]


def test_failures_start_with_the_deepest_cause():
    relayed = "Quota: resources.tier.resources[0].resources.server: too many"
    events = [
        Event("1", ("other",), "CREATE_FAILED", "CREATE aborted (Task create from Server cancelled)"),
        Event("2", ("tier",), "CREATE_FAILED", relayed),
        Event("3", (), "CREATE_FAILED", f"Resource CREATE failed: {relayed}"),
    ]
    first, second = failures(events)
    assert (first.path, first.reason) == (("tier", "0", "server"), "Quota: too many")
    assert second.path == ("other",)
