"""Plans, protection and secrets reach into an OS::Heat::Stack, whose resources Heat does not list."""

from __future__ import annotations

import json

from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.resources import walk
from ansible_collections.anneal.heat.tests.integration.templates import (
    HIDDEN,
    PROBE,
    TEXT,
    group,
    hot,
    outputs,
    param,
    planned,
    probe,
    server,
    write,
)


def remote(**parameters):
    return {"type": "OS::Heat::Stack", "properties": {"template": {"get_file": "far.yaml"}, "parameters": parameters}}


def test_a_server_in_a_remote_stack_is_protected(stack, lab, proxy, tmp_path):
    def site(greeting="hello", role="web", name="web"):
        text = {"list_join": [" ", [param("greeting"), {"get_attr": ["salt", "value"]}]]}
        resources = {"salt": {"type": "OS::Heat::RandomString"}, name: server(user_data=text, metadata={"role": role})}
        far = hot(resources, parameters={"greeting": TEXT})
        return write(tmp_path, {"top.yaml": hot({"far": remote(greeting=greeting)}), "far.yaml": far})

    def server_id():
        resources = walk(lab.cloud.heat, lab.cloud.heat.locate(stack.ids["far"]))
        return next(resource.physical_id for resource in resources if resource.name == "web")

    assert planned(stack(template=site(), check=True)) == {"added": ["far", "far/salt", "far/web"]}
    stack(template=site())
    first = server_id()

    assert planned(stack(template=site(role="db"), check=True)) == {"updated": ["far", "far/web"]}
    assert stack(template=site(role="db"))["changed"]
    refused = stack(template=site(greeting="goodbye"), fails=True)
    assert refused["msg"].startswith("far/web (OS::Nova::Server) would be replaced because of a change to user_data.")
    assert proxy.writes == []
    assert "deleted and far/www added" in stack(template=site(name="www"), fails=True)["msg"]
    assert server_id() == first

    stack(template=site(greeting="goodbye"), protect=[])
    assert server_id() != first


def test_a_secret_that_enters_a_remote_stack_is_masked_and_needs_the_users_word(stack, proxy, tmp_path):
    shown = outputs(digest={"digest": ["md5", param("key")]}, plain="visible")
    far = hot({"db": group(1, probe(update_replace_value=param("key")))}, parameters={"key": TEXT}, outputs=shown)
    reads = {name: {"get_attr": ["far", "outputs", name]} for name in shown}
    top = hot(
        {"far": remote(key=param("word"))},
        parameters={"word": HIDDEN},
        outputs=outputs(**reads, whole={"get_attr": ["far", "outputs"]}),
    )
    task = {"template": write(tmp_path, {"top.yaml": top, "far.yaml": far}), "protect": [PROBE]}

    created = stack(**task, parameters={"word": "first-word"})
    assert created["outputs"] == {"digest": "******", "plain": "visible", "whole": "******"}
    refused = stack(**task, parameters={"word": "second-word"}, fails=True)
    assert refused["msg"].startswith(f"far/db/0 ({PROBE}) might be replaced")
    assert proxy.writes == []
    assert stack(**task, existing=True, tags=["kept"])["stack"]["status"] == "UPDATE_COMPLETE"


def test_a_remote_template_brings_its_files_and_is_no_change_in_itself(stack, tmp_path):
    far = hot({"inner": {"type": "inner.yaml"}}, outputs=outputs(text={"get_file": "note.txt"}))
    top = hot({"far": remote()}, parameters={"word": HIDDEN}, outputs=outputs(text={"get_attr": ["far", "outputs"]}))
    files = {"top.yaml": top, "far.yaml": far, "inner.yaml": hot(), "note.txt": "hello"}
    task = {"template": write(tmp_path, files), "parameters": {"word": "first-word"}}
    assert stack(**task)["outputs"] == {"text": {"text": "hello"}}
    assert not stack(**task)["changed"]


def test_every_output_of_an_inline_template_is_masked_if_it_gets_a_secret(stack):
    far = hot(parameters={"key": TEXT}, outputs=outputs(digest={"digest": ["md5", param("key")]}))
    inline = {
        "type": "OS::Heat::Stack",
        "properties": {"template": json.dumps(far), "parameters": {"key": param("word")}},
    }
    top = hot(
        {"far": inline}, parameters={"word": HIDDEN}, outputs=outputs(md5={"get_attr": ["far", "outputs", "digest"]})
    )
    assert stack(top, parameters={"word": "first-word"})["outputs"] == {"md5": "******"}
