"""stack_info and cloud_info."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.plugins.module_utils._cloud.inspection import read_stacks
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    connected_server,
    group,
    hot,
    outputs,
    param,
)


def test_stack_info(lab):
    template = hot(
        {"web": group(1, connected_server())},
        parameters={"word": HIDDEN | {"default": "default-word"}},
        outputs=outputs(size=1, word=param("word")),
    )
    ref = lab.create(template, parameters={"word": "given-word"}, tags="a,b")

    (plain,) = read_stacks(lab.cloud, {"name": ref.name})
    theirs = lab.sdk.orchestration.get_stack(ref.id).to_dict(computed=False)
    assert plain.keys() == theirs.keys() | {"output_values"}
    assert [key for key in theirs if plain[key] != theirs[key]] == ["outputs"]
    assert plain["output_values"] == {"size": 1, "word": "******"}

    (full,) = read_stacks(lab.cloud, {"name": ref.id, "resources": 1, "events": 1, "template": 1, "servers": 1})
    assert [resource["resource"] for resource in full["resources"]] == ["web", "web/0"]
    assert ("web/0", "CREATE_COMPLETE") in [(event["resource"], event["status"]) for event in full["events"]]
    assert full["template"]["resources"] == template["resources"]
    (found,) = full["servers"]
    (address,) = lab.sdk.compute.get_server(found["id"]).addresses["private"]
    assert (found["resource"], found["addresses"]) == ("web/0", {"private": [address["addr"]]})
    assert "-word" not in json.dumps(full)

    def matches(cloud=lab.cloud, **filters):
        return [stack["id"] for stack in read_stacks(cloud, filters)]

    admin = connect({"cloud": lab.settings("lab-admin")})
    assert matches(name=ref.name, status="CREATE_COMPLETE", project="lab") == [ref.id]
    assert matches(admin, name=ref.name, project="lab") == [ref.id]
    assert matches(owner=ref.name) == [full["resources"][0]["id"]]
    assert matches(name=ref.name, status="FAILED") == matches(name="no-such") == matches(owner="no-such") == []
    assert matches(admin, project="no-such") == matches(admin, name=ref.name, project="admin") == []


@pytest.mark.parametrize(("newest", "release"), [("2014-10-16", "juno"), ("2018-08-31", "victoria")])
def test_the_release_follows_the_versions(proxy, older, newest, release):
    older(newest)
    assert connect({"cloud": proxy.cloud}).capabilities.release.name == release


def test_a_cloud_that_lists_no_versions_is_asked_about_each(proxy):
    proxy.answer("/template_versions", 404)
    proxy.answer("/validate", 400, skip=1)
    assert list(connect({"cloud": proxy.cloud}).capabilities.hot_versions) == ["2013-05-23", "2014-10-16"]
