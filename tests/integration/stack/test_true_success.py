"""A task succeeds only if its input is live."""

from __future__ import annotations

import pytest
from ansible_collections.anneal.heat.tests.integration.proxy import Reply
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    TEXT,
    group,
    hot,
    outputs,
    param,
    planned,
    probe,
    value,
    write,
)

STUB = "OS::Neutron::LBaaS::LoadBalancer"
UPDATE = r"PUT (?!.*/preview)"


def echo(schema):
    resources = {"x": probe(value=param("v"))}
    return hot(resources, parameters={"v": schema}, outputs=outputs(o={"get_attr": ["x", "output"]}))


@pytest.mark.parametrize(
    ("schema", "theirs", "options", "fails"),
    [
        pytest.param(TEXT, "theirs", {}, True, id="other input"),
        pytest.param(TEXT, "ours", {}, False, id="the same input"),
        pytest.param(HIDDEN, "theirs", {}, True, id="another hidden value"),
        pytest.param(HIDDEN, "ours", {}, False, id="the same hidden value"),
        pytest.param(TEXT, "theirs", {"wait": False}, True, id="without waiting"),
    ],
)
def test_an_update_that_heat_drops_for_another(stack, lab, proxy, schema, theirs, options, fails):
    def send_theirs_instead(_forward):
        environment = {"parameter_defaults": {"anneal.heat::receipt": "another run"}}
        body = {"template": echo(schema), "parameters": {"v": theirs}, "environment": environment}
        lab.cloud.heat.update(stack.ref, body, patch=False)
        return Reply(202, {}, b"")

    stack(echo(schema), parameters={"v": "first"})
    proxy.on(UPDATE, send_theirs_instead, times=1)
    result = stack(echo(schema), parameters={"v": "ours"}, fails=fails, **options)
    assert result["msg"].startswith("Someone else updated") if fails else planned(result) == {"updated": ["x"]}


def test_an_update_from_another_client_is_noticed_without_waiting(stack, lab, proxy):
    def send_theirs_instead(_forward):
        lab.cloud.heat.update(stack.ref, {"parameters": {"v": "theirs"}}, patch=True)
        return Reply(202, {}, b"")

    stack(echo(TEXT), parameters={"v": "first"})
    proxy.on(UPDATE, send_theirs_instead, times=1)
    assert stack(echo(TEXT), parameters={"v": "ours"}, wait=False, fails=True)["msg"].startswith("Someone else updated")


def test_a_rejection_says_what_to_do(stack):
    assert "Give its value with the option parameters" in stack(echo(TEXT), fails=True)["msg"]


def check(lab, stack):
    lab.cloud.heat.service.request("POST", stack.ref.path("actions"), json={"check": None})
    lab.reach(stack.ref, "CHECK_COMPLETE")


def test_a_failure_that_heat_forgets_in_a_stack_check_is_no_success(stack, lab, proxy):
    good, bad = hot({"x": probe()}), hot({"x": probe(fail=True)})
    stack(good)
    stack(bad, fails=True)
    check(lab, stack)
    assert "lost track" in stack(bad, fails=True)["msg"] and not proxy.writes
    assert stack(good)["stack"]["status"] == "UPDATE_COMPLETE"


def test_a_failed_update_is_sent_again_after_a_stack_check(stack, lab):
    good, bad = hot({"x": probe(value="a")}), hot({"x": probe(value="b", fail=True)})
    stack(good)
    check(lab, stack)
    assert not stack(good)["changed"]
    stack(bad, fails=True)
    check(lab, stack)
    assert stack(bad, check=True)["changed"]
    assert stack(bad, fails=True)["msg"].startswith("x: ValueError")


def test_a_member_that_is_marked_unhealthy_is_replaced(stack, lab):
    template = hot({"pool": group(2, probe())})
    stack(template)
    before = stack.ids
    members = lab.cloud.heat.locate(before["pool"])
    lab.cloud.heat.service.request("PATCH", members.path("resources", "1"), json={"mark_unhealthy": True})
    assert stack(template, check=True)["changed"]
    assert planned(stack(template)) == {"replaced": ["pool/1"]}
    assert not stack(template)["changed"]


def test_a_stub_is_refused_at_any_depth_unless_it_is_mapped(stack, proxy, tmp_path):
    files = {
        "top.yaml": hot({"pool": group(1, {"type": "child.yaml"})}),
        "child.yaml": hot({"lb": {"type": STUB}, "off": {"type": "OS::Senlin::Node", "condition": False}}),
        "env.yaml": {"resource_registry": {STUB: "OS::Heat::None"}},
    }
    top = write(tmp_path, files)
    for check_mode in (True, False):
        message = stack(template=top, check=check_mode, fails=True)["msg"]
        assert message.startswith(f"pool/0/lb ({STUB}): this cloud keeps") and "OS::Octavia::LoadBalancer" in message
        assert not proxy.writes
    assert stack(template=top, environment=[str(tmp_path / "env.yaml")], check=True)["changed"]


def test_a_retired_type_passes_on_a_cloud_where_it_works(stack, proxy):
    proxy.answer("POST .*/preview", 400, {"error": {"message": "Unknown Property"}}, times=1)
    assert planned(stack(hot({"lb": {"type": STUB}}), check=True)) == {"added": ["lb"]}


def test_an_output_that_heat_cannot_evaluate_gives_a_warning(stack):
    template = hot({"x": value("a")}, outputs=outputs(broken={"str_split": [",", {"get_attr": ["x", "value"]}, 5]}))
    for _run in ("create", "rerun"):
        (warning,) = stack(template)["warnings"]
        assert warning.startswith('Heat could not evaluate the output "broken"') and "index" in warning


def test_a_refusal_shows_its_diff(stack):
    stack(hot({"x": probe(update_replace_value="one")}))
    changed = hot({"x": probe(update_replace_value="two")})
    message = stack(changed, protect=["x"], diff=True, fails=True)["msg"]
    assert "-      update_replace_value: one\n+      update_replace_value: two\n" in message
    assert "+ " not in stack(changed, protect=["x"], fails=True)["msg"]
