from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.inventory import read_stacks
from ansible_collections.anneal.heat.tests.integration.old_apis import pretend
from ansible_collections.anneal.heat.tests.integration.templates import TEXT, hot, param, planned, probe

TEMPLATE = hot({"x": probe(value=param("v"), fail=param("fail"))}, "2013-05-23")
TEMPLATE["parameters"] = {"v": TEXT, "fail": TEXT | {"default": "false"}}


@pytest.mark.parametrize("release", ["icehouse", "juno"])
def test_a_stack_is_followed_without_events_of_its_own(stack, proxy, release):
    def run(fails=False, **parameters):
        return stack(TEMPLATE, parameters=parameters, timeout=120, fails=fails)

    pretend(proxy, release)
    assert planned(run(v="a")) == {"added": ["x"]}
    changed = run(v="b")
    assert planned(changed) == {"updated": ["x"]}
    assert [event["status"] for event in changed["events"]] == ["UPDATE_IN_PROGRESS", "UPDATE_COMPLETE"]
    for _rerun in range(2):
        same = run(v="b")
        assert not same["changed"] and not same["events"]
    assert run(v="c", fail="true", fails=True)["msg"].startswith("x: ValueError")
    if release == "icehouse":
        assert "cannot update a failed stack" in run(v="b", fails=True)["msg"] and not proxy.seen("PUT")
    assert stack(state="absent", timeout=120)["changed"] and stack.count == 0


def test_what_an_old_heat_would_ignore_is_not_reported_as_done(stack, proxy):
    pretend(proxy, "kilo")
    options = {"parameters": {"v": "a"}, "tags": ["blue"]}
    assert "has no tags" in stack(TEMPLATE, **options)["warnings"][0]
    assert not stack(TEMPLATE, **options)["changed"]
    assert read_stacks(connect({"cloud": proxy.cloud}), [stack.name], ["no-such-tag"]) == []

    for refused, reason in (({"converge": True}, "Before pike"), ({"existing": True}, "Before liberty")):
        body = None if "existing" in refused else TEMPLATE
        assert stack(body, **options, **refused, fails=True)["msg"].startswith(reason)
        assert not proxy.seen("PUT|PATCH")
