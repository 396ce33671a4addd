"""No fault yields a duplicate stack, a false success or a hang."""

from __future__ import annotations

import time

import pytest
from ansible_collections.anneal.heat.tests.integration.proxy import Reply
from ansible_collections.anneal.heat.tests.integration.templates import hot, probe

CREATE = r"POST .*/stacks$"
POLL = "resolve_outputs=False"
TEMPLATE = hot({"only": probe()})


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: sleep(min(seconds, 0.1)))


@pytest.mark.parametrize(
    "inject",
    [
        pytest.param(lambda proxy: proxy.answer(POLL, 401, times=1), id="expired token"),
        pytest.param(lambda proxy: proxy.answer(CREATE, 409, times=1), id="409"),
        pytest.param(lambda proxy: proxy.answer(CREATE, 429, headers={"Retry-After": "1"}, times=2), id="429"),
        pytest.param(lambda proxy: proxy.answer(CREATE, 503, times=2), id="503"),
        pytest.param(lambda proxy: proxy.lose_reply(CREATE, times=1), id="lost reply"),
        pytest.param(lambda proxy: proxy.drop(POLL, times=9), id="outage while waiting"),
        pytest.param(lambda proxy: proxy.answer(POLL, 404, times=2), id="404 from a load balancer"),
    ],
)
def test_a_create_gets_through(stack, proxy, inject):
    fault = inject(proxy)
    result = stack(TEMPLATE)
    assert fault.hits == fault.times
    assert result["changed"] and result["stack"]["status"] == "CREATE_COMPLETE"
    assert stack.count == 1


def test_a_lost_reply_does_not_hide_a_failure(stack, proxy):
    proxy.lose_reply(CREATE, times=1)
    assert stack(hot({"bad": probe(fail=True)}), fails=True)["msg"].startswith("bad: ValueError")
    assert len(proxy.writes) == 1


def test_updates_and_deletions_get_through(stack, proxy):
    stack(hot())
    proxy.lose_reply("PUT", times=1)
    assert stack(hot(description="one"))["stack"]["description"] == "one"
    assert len(proxy.writes) == 1

    proxy.answer("PUT", 409, times=1)
    proxy.answer("PUT", 502, times=1)
    assert stack(hot(description="two"))["stack"]["description"] == "two"

    proxy.lose_reply("DELETE", times=1)
    assert stack(state="absent")["changed"] and stack.count == 0


def test_an_update_that_heat_never_starts_is_no_success(stack, proxy):
    stack(hot())
    proxy.answer("PUT", 202)
    for wait in (True, False):
        assert stack(hot(description="new"), timeout=2, wait=wait, fails=True)["msg"].startswith("Timed out")


def test_an_update_that_heat_starts_late_is_followed_to_its_end(stack, proxy):
    held = []

    def hold(forward):
        held.append(forward)
        return Reply(202, {}, b"")

    def release(forward):
        while held:
            held.pop()()
        return forward()

    stack(hot())
    proxy.on("PUT", hold)
    proxy.on("/events", release)
    assert stack(hot({"bad": probe(fail=True)}), fails=True)["msg"].startswith("bad: ValueError")


@pytest.mark.parametrize("status", [409, 429, 500])
def test_a_lasting_fault_ends_the_task(stack, proxy, status):
    proxy.answer(CREATE, status)
    result = stack(TEMPLATE, fails=True)
    assert "injected fault" in result["msg"]
    assert not result["changed"] and stack.count == 0


def test_a_lasting_outage_ends_at_the_deadline(stack, proxy):
    proxy.drop(POLL)
    result = stack(hot(), timeout=3, fails=True)
    assert result["msg"].startswith(f'Timed out after 3 s, with the state of "{stack.name}" unknown.')
    assert result["changed"]


def test_a_stack_whose_sources_are_broken_can_be_deleted(stack, proxy):
    stack(hot())
    proxy.answer("/environment", 400)
    assert stack(state="absent", diff=True)["changed"] and stack.count == 0


def test_a_deletion_that_fails_at_its_last_step_is_no_success(stack, proxy):
    def showing(status):
        return lambda body: {"stack": body["stack"] | {"stack_status": status, "deletion_time": None}}

    stack(hot())
    proxy.rewrite(POLL, showing("DELETE_COMPLETE"), skip=1, times=1)
    proxy.rewrite(POLL, showing("DELETE_FAILED"), skip=1)
    assert "DELETE_FAILED" in stack(state="absent", fails=True)["msg"]


def test_an_error_is_never_taken_for_an_absent_stack(stack, proxy):
    proxy.answer("GET", 404)
    assert "Check its endpoint" in stack(state="absent", fails=True)["msg"]
