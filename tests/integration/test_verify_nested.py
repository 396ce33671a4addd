"""Expectations through nested stacks, groups and mapped types, and the hidden values that pass through them."""

from __future__ import annotations

import json
import re

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk
from ansible_collections.anneal.heat.plugins.module_utils._cloud.verify import report
from ansible_collections.anneal.heat.tests.integration.templates import group, hot, ref, server
from ansible_collections.anneal.heat.tests.integration.verdicts import (
    checks_of,
    not_ok,
    physical_ids,
    the_check,
    verdict_on,
)

TOKEN = "s3cret-t0ken"
HIDDEN = {"get_param": "token"}

NODE = hot(
    {"server": server(metadata={"get_param": "labels"}) | {"metadata": {"ports": {"get_param": "ports"}}}},
    parameters={"labels": {"type": "json"}, "ports": {"type": "comma_delimited_list", "default": "22"}},
    outputs={
        "OS::stack_id": {"value": ref("server")},
        "labels": {"value": {"get_param": "labels"}},
        "facade": {"value": {"resource_facade": "metadata"}},
    },
)
LEGACY = {
    "HeatTemplateFormatVersion": "2012-12-12",
    "Parameters": {"Size": {"Type": "String"}, "Key": {"Type": "String"}},
    "Mappings": {"Sizes": {"small": {"cores": "1"}}},
    "Resources": {
        "Ip": {"Type": "AWS::EC2::EIP"},
        "Facts": {"Type": "OS::Heat::None", "Metadata": {"ip": {"Ref": "Ip"}, "zones": {"Fn::GetAZs": ""}}},
        "Config": {
            "Type": "OS::Heat::None",
            "Metadata": {"cores": {"Fn::FindInMap": ["Sizes", {"Ref": "Size"}, "cores"]}, "key": {"Ref": "Key"}},
        },
    },
}
#: Each of these is evaluated by Heat for the metadata section of "facts", and again by the check.
FACTS = {
    "ids": {"get_attr": ["pool", "refs"]},
    "by_name": {"get_attr": ["pool", "refs_map"]},
    "names": {"get_attr": ["pool", "name"]},
    "one": {"get_attr": ["pool", "resource.1.name"]},
    "attributes": {"get_attr": ["pool", "attributes", "name"]},
    "size": {"get_attr": ["scaled", "current_size"]},
    "outputs": {"get_attr": ["scaled", "outputs", "value"]},
    "outputs_list": {"get_attr": ["scaled", "outputs_list", "value"]},
    "scaled_ids": {"get_attr": ["scaled", "refs"]},
    "first": {"get_attr": ["scaled", "resource.0"]},
    "node": ref("node"),
    "inside": {"get_attr": ["node", "resource.server.name"]},
    "facade": {"get_attr": ["node", "facade"]},
    "arn": ref("legacy"),
    "file": {"get_file": "motd"},
    "given": {"get_param": "given"},
    "default": {"get_param": "default"},
}


@pytest.fixture(scope="module")
def stack(lab):
    member = {"index": "%index%", "token": {"list_join": ["-", [HIDDEN, "%index%"]]}}
    value = {"type": "OS::Heat::Value", "properties": {"value": "v"}}
    resources = {
        "mapped": server(metadata={"role": "plain", "token": HIDDEN, "made": ref("random")}) | {"type": "My::Server"},
        "pool": group(2, server(metadata=member)),
        "nodes": group(2, {"type": "node.yaml", "properties": {"labels": member, "ports": ["80,81", "443"]}}),
        "node": {"type": "My::Node", "properties": {"labels": {"role": "one", "token": HIDDEN}}, "metadata": {"a": 1}},
        "legacy": {"type": "legacy.template", "properties": {"Size": "small", "Key": HIDDEN}},
        "scaled": {
            "type": "OS::Heat::AutoScalingGroup",
            "properties": {"min_size": 3, "max_size": 3, "resource": value},
        },
        "random": {"type": "OS::Heat::RandomString"},
        "echo": {"type": "OS::Heat::Value", "properties": {"value": HIDDEN}},
        "cloud_config": {"type": "OS::Heat::CloudConfig", "properties": {"cloud_config": {"password": HIDDEN}}},
        "mime": {"type": "OS::Heat::MultipartMime", "properties": {"parts": [{"config": ref("cloud_config")}]}},
        "volume": {"type": "OS::Cinder::Volume", "properties": {"size": 1, "name": HIDDEN}},
        "copies": {
            "type": "OS::Heat::None",
            "metadata": {"mime": {"get_attr": ["mime", "config"]}, "name": {"get_attr": ["volume", "display_name"]}},
        },
        "facts": {"type": "OS::Heat::None", "metadata": FACTS},
        "leaks": {
            "type": "OS::Heat::None",
            "metadata": {
                "echoed": {"get_attr": ["echo", "value"]},
                "output": {"get_attr": ["node", "labels"]},
                "shown": {"get_attr": ["pool", "show", "metadata", "token"]},
            },
        },
    }
    listed = {"type": "comma_delimited_list", "default": ["a,b", "c"]}
    return lab.create(
        hot(resources, parameters={"token": {"type": "string", "hidden": True}, "given": listed, "default": listed}),
        parameters={"token": TOKEN, "given": ["a", "b,c"]},
        files={"node.yaml": json.dumps(NODE), "legacy.template": json.dumps(LEGACY), "motd": "{{ hello }}\n"},
        environment={"resource_registry": {"My::Server": "OS::Nova::Server", "My::Node": "node.yaml"}},
    )


HOLDERS = {
    *((name, "metadata") for name in ("mapped", "pool/0", "pool/1", "nodes/0/server", "nodes/1/server", "node/server")),
    ("legacy/Config", "resource_metadata"),
    ("leaks", "resource_metadata"),
    ("volume", "properties"),
}


def everything_printed(verdict):
    return json.dumps(
        [report.task_result(verdict), report.warnings(verdict), report.markdown(verdict), report.junit(verdict)]
    )


def test_what_rests_on_a_hidden_value_is_unverifiable_and_the_rest_is_checked(lab, stack):
    verdict = verdict_on(lab, stack)

    assert not_ok(verdict) == {(*holder, "unverifiable") for holder in HOLDERS}
    assert verdict.passed
    assert [(check.status, check.actual) for check in checks_of(verdict, "nodes/1/server", "metadata")] == [
        ("ok", {"index": "1"}),
        ("unverifiable", {"token": "******"}),
    ]
    assert the_check(verdict, "nodes/0/server", "resource_metadata").expected == {"ports": ["80", "81", "443"]}
    assert the_check(verdict, "facts", "resource_metadata").expected.keys() == FACTS.keys()
    assert checks_of(verdict, "mapped", "metadata")[0].actual == {"role": "plain", "made": "******"}
    assert TOKEN not in everything_printed(verdict)
    assert not verdict_on(lab, stack, strict=True).passed


def test_a_supplied_value_is_checked_and_never_printed(lab, stack):
    right = verdict_on(lab, stack, parameters={"token": TOKEN}, strict=True)
    wrong = verdict_on(lab, stack, parameters={"token": "an0ther"})

    assert not_ok(right) == set()
    assert not_ok(wrong) == {(*holder, "mismatch") for holder in HOLDERS}
    assert not re.search(f"{TOKEN}|an0ther", everything_printed(right) + everything_printed(wrong))


def test_an_expectation_does_not_reveal_a_hidden_value(lab, stack):
    expect = {"nodes": {"metadata": {"token": "guess"}}, "legacy/C*": {"resource_metadata": {"key": "guess"}}}

    verdict = verdict_on(lab, stack, expect=expect)

    assert [check.resource for check in verdict.failures] == ["legacy/Config", "nodes/0/server", "nodes/1/server"]
    assert TOKEN not in everything_printed(verdict)


def test_a_nested_stack_verified_by_its_own_name_keeps_its_parents_secret(lab, stack):
    (nodes,) = [resource.nested for resource in walk(lab.cloud.heat, stack) if resource.label == "nodes"]

    verdict = verdict_on(lab, nodes)

    assert not_ok(verdict) == {("0/server", "metadata", "unverifiable"), ("1/server", "metadata", "unverifiable")}
    assert TOKEN not in everything_printed(verdict)
    assert verdict_on(lab, nodes, parameters={"token": TOKEN}, strict=True).passed


def test_a_parameter_of_the_top_stack_reaches_a_nested_one_only_as_a_parameter_default(lab):
    hidden = {"type": "string", "hidden": True, "default": "its own"}
    note = {"type": "OS::Heat::None", "metadata": {"own": {"get_param": "own"}, "token": HIDDEN}}
    child = hot({"note": note}, parameters={"own": hidden, "token": {"type": "string"}})
    stack = lab.create(
        hot({"child": {"type": "child.yaml"}}, parameters={"own": hidden, "token": hidden}),
        parameters={"own": "the parent's"},
        files={"child.yaml": json.dumps(child)},
        environment={"parameter_defaults": {"token": TOKEN}},
    )

    verdict = verdict_on(lab, stack, parameters={"own": "the parent's"})

    assert [(check.status, check.actual) for check in verdict.checks] == [
        ("ok", {"token": "******"}),
        ("unverifiable", {"own": "******"}),
    ]


def test_a_stack_without_servers_needs_no_access_to_nova(lab, proxy_for):
    stack = lab.create(hot({"note": {"type": "OS::Heat::None", "metadata": {"a": 1}}}))
    nova = proxy_for("compute")
    nova.answer("GET .*/servers", 403)

    assert verdict_on(lab, stack, through=nova).passed


def test_the_task_prints_no_secret_at_any_verbosity(stack, play):
    given = {"cloud": "lab", "name": stack.name, "secret_parameters": {"token": "{{ lookup('env', 'TOKEN') }}"}}
    # A short secret occurs by chance in other words, and an expectation may be made from a secret.
    given["secret_parameters"]["pin"] = "e"
    expect = {"*": {"metadata": {"undeclared": "Bearer {{ lookup('env', 'TOKEN') }}"}}}
    wrong = {"name": "wrong", "anneal.heat.stack_verify": given | {"expect": expect}, "ignore_errors": True}
    tasks = [
        {"name": "without", "anneal.heat.stack_verify": {"cloud": "lab", "name": stack.name}},
        {"name": "with", "anneal.heat.stack_verify": given | {"strict": True}},
        {"name": "text", "ansible.builtin.debug": {"var": "last.checks"}},
        wrong,
    ]
    tasks[1]["register"] = "last"

    run = play(tasks, "-vvv", env={"TOKEN": TOKEN})

    assert "Some checks are unverifiable" in run.output
    assert run["with"]["counts"]["unverifiable"] == 0
    assert "{{ hello }}" in json.dumps(run["text"])
    assert 'expected "Bearer ******", but it is missing' in run["wrong"]["msg"]
    assert TOKEN not in run.output


@pytest.mark.parametrize("status", [403, 404])
def test_a_cloud_that_shows_no_environment_still_has_its_servers_found(lab, stack, proxy, status):
    proxy.answer("GET .*/environment", status)

    verdict = verdict_on(lab, stack, through=proxy)

    assert checks_of(verdict, "mapped", "metadata")[0].status == "ok"
    # Without the environment, a list whose items have commas cannot be told from a longer one.
    assert {check.resource for check in verdict.failures} <= {"facts"}
    assert TOKEN not in everything_printed(verdict)


def test_servers_are_read_by_the_page_and_a_shared_template_once(lab, stack, proxy, proxy_for):
    nova = proxy_for("compute")
    neutron = proxy_for("network")
    nova.cloud |= {"orchestration_endpoint_override": proxy.url, "network_endpoint_override": neutron.url}

    verdict_on(lab, stack, through=nova)

    assert len(nova.seen("GET .*/servers/detail")) == 1
    assert not nova.seen("GET .*/servers/(?!detail)")
    # None of these servers has a port, which must not start a search for each.
    assert len(neutron.seen("GET .*/ports")) == 1
    assert len(proxy.seen(r"-nodes-\w+-\d-.*/template")) == 1
    assert proxy.writes == nova.writes == []


def test_drift_in_one_member_is_found_by_its_path(lab, stack):
    lab.sdk.compute.set_server_metadata(physical_ids(lab, stack)["nodes/1/server"], index="0")

    assert [(check.resource, check.message) for check in verdict_on(lab, stack).failures] == [
        ("nodes/1/server", 'index: expected "1", found "0"')
    ]


def test_a_remote_stack_is_unverifiable_and_its_outputs_are_not_shown(lab):
    inner = hot({"key": {"type": "OS::Heat::RandomString"}}, outputs={"key": {"value": {"get_resource": "key"}}})
    far = {"type": "OS::Heat::Stack", "properties": {"template": json.dumps(inner)}}
    reader = {"type": "OS::Heat::None", "metadata": {"key": {"get_attr": ["far", "outputs", "key"]}}}
    stack, only_remote = lab.create(hot({"far": far, "reader": reader})), lab.create(hot({"far": far}))

    verdict = verdict_on(lab, stack)

    assert (verdict.passed, not_ok(verdict)) == (True, {("far", "metadata", "unverifiable")})
    assert physical_ids(lab, stack)["far"] in the_check(verdict, "far", "metadata").message
    assert the_check(verdict, "reader", "resource_metadata").actual == {"key": "******"}
    assert not verdict_on(lab, only_remote).passed
    assert verdict_on(lab, only_remote, allow_empty=True).passed
    assert not verdict_on(lab, only_remote, allow_empty=True, strict=True).passed


def test_a_deployment_group_is_not_taken_for_a_template(lab):
    deployments = {"config": ref("script"), "servers": {}, "signal_transport": "NO_SIGNAL"}
    metadata = {"id": ref("setup"), "codes": {"get_attr": ["setup", "deploy_status_codes"]}}
    resources = {
        "script": {"type": "OS::Heat::SoftwareConfig", "properties": {"config": "true"}},
        "setup": {"type": "OS::Heat::SoftwareDeploymentGroup", "properties": deployments},
        "reader": {"type": "OS::Heat::None", "metadata": metadata},
    }
    stack = lab.create(hot(resources))

    known, unknown = verdict_on(lab, stack).checks

    assert (known.status, known.expected) == ("ok", {"id": physical_ids(lab, stack)["setup"]})
    assert unknown.message == 'codes: it rests on the results of the deployment group "setup", which cannot be read'


def test_a_nested_stack_that_was_deleted_on_its_own_is_a_mismatch(lab):
    inner = json.dumps(hot({"note": {"type": "OS::Heat::None", "metadata": {"a": 1}}}))
    resources = {
        "pool": group(2, {"type": "inner.yaml"}),
        "empty": group(0, {"type": "inner.yaml"}),
        "remote": {"type": "OS::Heat::Stack", "properties": {"template": inner}},
    }
    stack = lab.create(hot(resources), files={"inner.yaml": inner})
    ids = physical_ids(lab, stack)

    lab.delete(ids["pool/0"], ids["remote"])

    verdict = verdict_on(lab, stack)
    assert not_ok(verdict) == {("pool/0", "exists", "mismatch"), ("remote", "exists", "mismatch")}
    assert the_check(verdict, "pool/1/note", "resource_metadata").status == "ok"
