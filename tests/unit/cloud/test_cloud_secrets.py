"""Masking values, and finding the outputs that would show them."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.diff import diff
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.exposure import Exposure
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.hidden_values import hidden_values
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.masking import Secrets
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import MASK

WORD = {"get_param": "word"}
HIDDEN = {"type": "string", "hidden": True}


def hot(**sections):
    return {"heat_template_version": "2018-08-31", **sections}


CHILD = hot(
    parameters={"login": {"type": "string"}, "own": HIDDEN | {"default": "own-default"}},
    resources={"inner": {"type": "OS::Heat::Value", "properties": {"value": {"get_param": "login"}}}},
    outputs={
        "url": {"value": {"get_attr": ["inner", "value"]}},
        "own": {"value": {"get_param": "own"}},
        "port": {"value": 80},
    },
)
MEMBER = {"type": "My::Child", "properties": {"login": WORD}}
RESOURCES = {
    "child": MEMBER,
    "plain": {"type": "child.yaml", "properties": {"login": "guest"}},
    "chosen": {"type": "child.yaml", "properties": {"if": ["c", {"login": "guest"}, {"login": WORD}]}},
    "computed": {"type": "child.yaml", "properties": {"map_merge": [{"login": WORD}]}},
    "group": {"type": "OS::Heat::ResourceGroup", "properties": {"resource_def": MEMBER}},
    "pool": {"type": "OS::Heat::AutoScalingGroup", "properties": {"resource": MEMBER}},
    "chain": {
        "type": "OS::Heat::ResourceChain",
        "properties": {"resources": ["My::Child"], "resource_properties": {"login": WORD}},
    },
    "config": {"type": "OS::Heat::SoftwareConfig", "properties": {"config": WORD}},
    "server": {"type": "OS::Nova::Server", "properties": {"user_data": WORD}},
    "loop": {"type": "OS::Heat::Value", "properties": {"value": {"get_attr": ["loop", "value"]}}},
}


def bundle(output=None, **parameters):
    template = hot(parameters={"word": HIDDEN}, resources=RESOURCES, outputs={"it": {"value": output}})
    environment = {"resource_registry": {"My::Child": "child.yaml"}, "parameters": parameters}
    return Bundle(template, {"child.yaml": json.dumps(CHILD)}, environment)


@pytest.mark.parametrize(
    ("path", "is_secret"),
    [
        (["child", "url"], True),
        (["child"], True),
        (["child", "resource.inner.value"], True),
        (["child", "port"], False),
        (["plain", "url"], False),
        (["plain", "own"], True),
        (["chosen", "url"], True),
        (["computed", "url"], True),
        (["group", "url"], True),
        (["group", "attributes", "url"], True),
        (["group", "resource.0.url"], True),
        (["group", "port"], False),
        (["pool", "outputs_list", "url"], True),
        (["chain", "url"], True),
        (["config", "config"], True),
        (["server", "show"], True),
        (["server", "networks", "private", 0], False),
        (["loop", "value"], False),
    ],
)
def test_a_secret_is_followed_through_resources(path, is_secret):
    assert Exposure(bundle({"get_attr": path})).outputs == ({"it"} if is_secret else set())


def test_a_secret_is_followed_through_cloudformation():
    template = {
        "HeatTemplateFormatVersion": "2012-12-12",
        "Parameters": {"Word": {"Type": "String", "NoEcho": "true"}, "Token": {"Type": "String"}},
        "Resources": {"Copy": {"Type": "OS::Heat::Value", "Properties": {"value": {"Ref": "Word"}}}},
        "Outputs": {
            "Copied": {"Value": {"Fn::GetAtt": ["Copy", "value"]}},
            "Encoded": {"Value": {"Fn::Base64": {"Ref": "Token"}}},
            "Id": {"Value": {"Ref": "Copy"}},
        },
    }
    assert Exposure(Bundle(template)).outputs == {"Copied"}
    assert Exposure(Bundle(template), ["Token"]).outputs == {"Copied", "Encoded"}


def test_hidden_values_include_nested_defaults():
    assert {"given", "own-default"} <= {value for value in hidden_values(bundle(word="given")) if value}


@pytest.mark.parametrize(
    ("secret", "text", "masked"),
    [
        ("hunter2", "user:hunter2@db", f"user:{MASK}@db"),
        ('a"b\nc', json.dumps('a"b\nc'), f'"{MASK}"'),
        ({"login": ["hunter2"]}, "bad value hunter2", f"bad value {MASK}"),
        ('{"login": "hunter2"}', "bad value hunter2", f"bad value {MASK}"),
        ("a.c+", "abcc a.c+", f"abcc {MASK}"),
        (1, "web/1 rejects '1'", f"web/1 rejects '{MASK}'"),
        ("", "nothing", "nothing"),
    ],
)
def test_masking(secret, text, masked):
    assert Secrets([secret]).mask({"key": [text]}) == {"key": [masked]}


def test_a_diff_shows_no_secret():
    after = bundle(word="given")
    shown = json.dumps(diff(None, after, {"word"}, Secrets()))
    assert "child.yaml" in shown and "given" not in shown and "own-default" not in shown


def test_secrets_include_their_pieces_and_what_is_given_to_resources_that_are_left_out():
    def template(**sections):
        return {
            "heat_template_version": "2021-04-16",
            "parameters": {"login": {"hidden": True, "type": "string"}},
        } | sections

    def child(login):
        return {"type": "child.yaml", "properties": {"login": login}}

    top = template(
        resources={
            "off": child("unused") | {"condition": False},
            "none": {"type": "OS::Heat::ResourceGroup", "properties": {"count": 0, "resource_def": child("spare")}},
        },
        outputs={"word": {"value": {"str_split": [":", {"get_param": "login"}, 1]}}},
    )
    bundle = Bundle(top, {"child.yaml": json.dumps(template())}, {"parameters": {"login": "user:word"}})
    assert Secrets(hidden_values(bundle)).mask_parts("word unused spare") == "****** ****** ******"
