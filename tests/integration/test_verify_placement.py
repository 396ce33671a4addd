"""Hints and placement: honoured, never sent, and recorded but ignored."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.integration.templates import hot, ref, server, server_group
from ansible_collections.anneal.heat.tests.integration.verdicts import (
    checks_of,
    declare_without_applying,
    not_ok,
    physical_ids,
    the_check,
    verdict_on,
)

GROUPS = {
    "apart": server_group("anti-affinity"),
    "together": server_group("affinity"),
    "pairs": server_group("anti-affinity", max_server_per_host=2),
    "wish": server_group("soft-anti-affinity"),
}
#: All but "far" end up on the host of "anchor".
HINTS = {
    "anchor": {"group": ref("pairs"), "rack": 7},
    "twin": {"group": ref("pairs"), "same_host": ref("anchor")},
    "near1": {"group": ref("wish"), "same_host": [ref("anchor")]},
    "near2": {"group": ref("wish"), "same_host": [ref("anchor")]},
    "far": {"different_host": [ref("anchor")]},
}


def template(hints):
    return hot(GROUPS | {name: server(scheduler_hints=own) for name, own in hints.items()})


def placement(verdict, name):
    return [(check.status, check.message) for check in checks_of(verdict, name, "placement")]


@pytest.fixture(scope="module")
def stack(lab):
    return lab.create(template(HINTS))


def test_hints_that_were_honoured_pass(lab, stack):
    verdict = verdict_on(lab, stack, strict=True)

    assert verdict.passed
    assert the_check(verdict, "anchor", "hints").actual == {"group": [physical_ids(lab, stack)["pairs"]], "rack": ["7"]}
    assert placement(verdict, "far") == [("ok", "different_host: apart from anchor")]
    assert placement(verdict, "twin") == [
        ("ok", "anti-affinity, at most 2 on a host: shares its host with anchor"),
        ("ok", "same_host: on the host of anchor"),
    ]


def test_a_soft_policy_that_is_not_met_is_a_warning(lab, stack):
    verdict = verdict_on(lab, stack, strict=True)

    assert [(check.resource, check.status) for check in verdict.checks if check.warning] == [
        ("near1", "ok"),
        ("near2", "ok"),
    ]


def test_the_caller_may_expect_a_placement(lab, stack):
    assert verdict_on(lab, stack, expect={"near*": {"placement": "affinity"}}).passed
    assert not_ok(verdict_on(lab, stack, expect={"near*": {"placement": "anti-affinity"}})) == {
        ("near1", "placement", "mismatch"),
        ("near2", "placement", "mismatch"),
    }


@pytest.fixture(scope="module")
def unapplied(lab, stack):
    """The same servers, declared with hints that Nova never got and that their hosts break."""
    changes = {
        "anchor": {"group": ref("pairs"), "rack": 7, "row": "b"},
        "near1": {"group": ref("pairs")},
        "near2": {"group": ref("together")},
        "far": {"group": ref("together"), "same_host": ref("anchor")},
    }
    declare_without_applying(lab, stack, template(HINTS | changes))
    return stack


def test_a_hint_that_never_arrived_fails_the_task_with_the_server_the_hint_and_its_value(unapplied, play):
    task = {"name": "verify", "anneal.heat.stack_verify": {"cloud": "lab", "name": unapplied.name}}

    result = play([task], fails=True)["verify"]

    assert 'anchor (hints): row: expected ["b"], but it is missing.' in result["msg"]
    assert "The stack is UPDATE_FAILED." in result["msg"]


def test_broken_policies_are_mismatches(lab, unapplied):
    verdict = verdict_on(lab, unapplied)

    assert placement(verdict, "anchor") == [
        ("mismatch", "anti-affinity, at most 2 on a host: shares its host with near1, twin")
    ]
    assert placement(verdict, "near2") == [("mismatch", "affinity: not on the host of far")]
    assert [status for status, _message in placement(verdict, "far")] == ["mismatch", "mismatch"]


@pytest.mark.alone
def test_an_older_cloud_without_the_host_filters(lab, unapplied):
    filters = "ComputeFilter,ServerGroupAntiAffinityFilter,ServerGroupAffinityFilter"
    # The lab has three hosts and the group takes them all, so the last server cannot be on a different one.
    hints = {name: {"group": ref("apart")} for name in "abc"} | {"last": {"different_host": [*map(ref, "abc")]}}

    with lab.restarted("nova.lab.max_microversion=2.88", f"nova.filter_scheduler.enabled_filters={filters}"):
        stack = lab.create(template(hints))
        older = verdict_on(lab, stack)
        not_a_member = checks_of(verdict_on(lab, unapplied), "near2", "hints")
    newer = verdict_on(lab, stack)

    assert not_ok(older) == {("last", "hints", "unverifiable"), ("last", "placement", "mismatch")}
    assert the_check(older, "a", "hints").message == "group, by membership"
    assert placement(older, "a") == [("ok", "anti-affinity: alone on its host")]
    assert [check.status for check in not_a_member] == ["mismatch"]
    # Nova recorded the hint all the same.
    assert not_ok(newer) == {("last", "placement", "mismatch")}
    assert "DifferentHostFilter" in the_check(newer, "last", "placement").message
