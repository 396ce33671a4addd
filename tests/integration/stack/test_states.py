"""Failures, timeouts, and stacks that are found in any state."""

from __future__ import annotations

import json
import threading
from concurrent.futures import ThreadPoolExecutor

from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.deadline import Deadline
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk
from ansible_collections.anneal.heat.tests.integration.templates import PROBE, group, hot, planned, probe


def until(condition):
    assert any(condition() for _poll in Deadline(300).polls())


def nested(**properties):
    return hot({"tier": group(1, probe(**properties))})


def test_a_failure_starts_with_the_deepest_cause_and_a_rerun_repairs_it(stack):
    failed = stack(nested(fail=True), protect=[PROBE], fails=True)
    assert failed["msg"] == f'tier/0: ValueError: Test Resource failed 0. The stack "{stack.name}" is CREATE_FAILED.'
    assert failed["changed"]
    assert [failure["resource"] for failure in failed["failures"]] == ["tier/0"]

    assert stack(nested(fail=True), check=True)["changed"]
    assert stack(nested(fail=True), fails=True)["stack"]["status"] == "UPDATE_FAILED"
    repaired = stack(nested(), protect=[PROBE])
    assert repaired["changed"] and repaired["stack"]["status"] == "UPDATE_COMPLETE"


def test_the_cause_survives_a_rollback(stack):
    failed = stack(nested(fail=True), rollback=True, fails=True)
    assert failed["msg"].startswith("tier/0: ValueError: Test Resource failed")
    assert failed["stack"]["status"] == "ROLLBACK_COMPLETE"

    assert stack(hot(), rollback=True)["changed"]
    failed = stack(hot({"late": probe(fail=True)}), rollback=True, fails=True)
    assert failed["msg"].startswith("late: ValueError") and "ROLLBACK_COMPLETE" in failed["msg"]
    assert stack(hot(), rollback=True)["stack"]["status"] == "UPDATE_COMPLETE"


def test_a_timeout_names_what_is_in_progress(stack, lab, proxy):
    slow = nested(action_wait_secs={"create": 600})
    assert stack(slow, wait=False, timeout=601)["stack"]["status"] == "CREATE_IN_PROGRESS"
    assert json.loads(proxy.seen("POST")[0].body)["timeout_mins"] == 11
    assert not stack(slow, wait=False)["changed"]

    until(lambda: [each.status for each in walk(lab.cloud.heat, stack.ref)] == ["CREATE_IN_PROGRESS"] * 2)
    result = stack(slow, timeout=2, fails=True)
    assert result["msg"].startswith("Timed out after 2 s waiting for tier/0 (CREATE_IN_PROGRESS).")
    assert stack(state="absent")["changed"] and stack.count == 0
    assert not stack(state="absent")["changed"]


def test_a_stack_in_progress_is_waited_for_and_then_updated(stack):
    stack(hot({"slow": probe(action_wait_secs={"create": 2})}), wait=False)
    result = stack(hot({"slow": probe(action_wait_secs={"create": 2}, value="new")}))
    assert planned(result) == {"updated": ["slow"]}


def test_without_waiting_the_status_is_already_that_of_the_update(stack):
    stack(hot())
    started = stack(hot({"slow": probe(action_wait_secs={"create": 600})}), wait=False)
    assert started["stack"]["status"] == "UPDATE_IN_PROGRESS" and planned(started) == {"added": ["slow"]}


def test_a_stack_that_is_being_deleted_is_created_again(stack):
    first = stack(hot({"slow": probe(action_wait_secs={"delete": 2})}))
    assert stack(state="absent", wait=False)["changed"]
    second = stack(hot())
    assert second["stack"]["status"] == "CREATE_COMPLETE" and second["stack"]["id"] != first["stack"]["id"]


def test_a_failed_deletion(stack, lab):
    template = hot({"net": {"type": "OS::Neutron::Net"}})
    first = stack(template)
    obstacle = lab.sdk.network.create_port(network_id=stack.ids["net"])
    try:
        failed = stack(state="absent", fails=True)
        assert failed["msg"].startswith("net: ") and failed["stack"]["status"] == "DELETE_FAILED"
    finally:
        lab.sdk.network.delete_port(obstacle)

    assert "DELETE_FAILED" in stack(template, protect=["net"], fails=True)["msg"]
    second = stack(template)
    assert second["stack"]["status"] == "CREATE_COMPLETE" and second["stack"]["id"] != first["stack"]["id"]


def test_hosts_that_create_at_the_same_moment_share_one_stack(stack, proxy):
    together = threading.Barrier(3, timeout=60)

    def hold(forward):
        together.wait()
        return forward()

    proxy.on(r"POST .*/stacks$", hold, times=3)
    with ThreadPoolExecutor(3) as hosts:
        results = list(hosts.map(stack, [hot({"only": probe()})] * 3))
    assert sorted(result["changed"] for result in results) == [False, False, True]
    assert {(result["stack"]["id"], result["stack"]["status"]) for result in results} == {
        (stack.ref.id, "CREATE_COMPLETE")
    }
    assert stack.count == 1


def test_an_update_that_is_overtaken_is_no_success(stack, lab, proxy):
    def overtake(forward):
        reply = forward()
        until(lambda: lab.cloud.heat.show(stack.ref)["stack_status"] == "UPDATE_COMPLETE")
        lab.cloud.heat.update(stack.ref, {"template": hot(description="theirs")}, patch=False)
        until(lambda: lab.cloud.heat.show(stack.ref)["description"] == "theirs")
        return reply

    stack(hot())
    proxy.on("PUT", overtake, times=1)
    assert "Someone else updated" in stack(hot(description="ours"), fails=True)["msg"]


def test_a_suspended_stack_refuses_a_change_in_check_mode_too(stack, lab):
    stack(hot({"db": probe(value="a")}))
    lab.sdk.orchestration.suspend_stack(stack.ref.id)
    lab.reach(stack.ref, "SUSPEND_COMPLETE")

    assert not stack(hot({"db": probe(value="a")}))["changed"]
    for check in (True, False):
        assert "Resume it first" in stack(hot({"db": probe(value="b")}), check=check, fails=True)["msg"]
