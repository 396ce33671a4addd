"""Following secrets through a stack's templates."""

from __future__ import annotations

import json

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.exposure import Exposure
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import MASK, Origin

SECRET, GENERATED, NONE = Origin.SECRET, Origin.GENERATED, Origin.WRITTEN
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
    "mime": {"type": "OS::Heat::MultipartMime", "properties": {"parts": [{"config": {"get_resource": "config"}}]}},
    "booted": {"type": "OS::Nova::Server", "properties": {"user_data": {"get_resource": "mime"}}},
    "script": {"type": "OS::Heat::SoftwareDeployment", "properties": {"config": {"get_resource": "config"}}},
    "optional": {"type": "OS::Neutron::Port", "condition": "has_word"},
    "plugin": {"type": "Vendor::Database", "properties": {"login": WORD}},
    "remote": {
        "type": "OS::Heat::Stack",
        "properties": {"template": {"get_file": "child.yaml"}, "parameters": {"login": WORD}},
    },
    "random": {"type": "OS::Heat::RandomString", "properties": {"salt": WORD}},
    "key": {"type": "OS::Nova::KeyPair", "properties": {"name": "key"}},
    "handle": {"type": "AWS::CloudFormation::WaitConditionHandle"},
    "loop": {"type": "OS::Heat::Value", "properties": {"value": {"get_attr": ["loop", "value"]}}},
}
CONDITIONS = {"has_word": {"not": {"equals": [WORD, ""]}}, "c": {"equals": [{"get_param": "OS::stack_name"}, "a"]}}


def bundle(output=None, **parameters):
    template = hot(
        parameters={"word": HIDDEN}, resources=RESOURCES, conditions=CONDITIONS, outputs={"it": {"value": output}}
    )
    environment = {"resource_registry": {"My::Child": "child.yaml"}, "parameters": parameters}
    return Bundle(template, {"child.yaml": json.dumps(CHILD)}, environment)


@pytest.mark.parametrize("word", [MASK, "known"])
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
        (["mime", "config"], True),
        (["script", "deploy_stdout"], True),
        (["optional", "mac_address"], False),
        (["plugin", "url"], True),
        (["remote", "outputs", "url"], True),
        (["remote", "outputs", "port"], False),
        (["remote", "stack_name"], False),
    ],
)
def test_a_secret_is_followed_through_resources(path, is_secret, word):
    assert Exposure(bundle({"get_attr": path}, word=word)).output("it") == (SECRET if is_secret else NONE)


@pytest.mark.parametrize(
    ("output", "reads"),
    [
        ({"get_attr": ["random", "value"]}, GENERATED),
        ({"get_resource": "random"}, GENERATED),
        ({"get_attr": ["key", "private_key"]}, GENERATED),
        ({"get_attr": ["key", "public_key"]}, NONE),
        ({"list_join": ["", ["curl ", {"get_resource": "handle"}]]}, GENERATED),
        ({"get_resource": "config"}, NONE),
        ({"if": ["has_word", "https", "http"]}, NONE),
        ({"if": ["c", "guest", WORD]}, SECRET),
        ({"yaql": {"expression": "$.data.toUpper()", "data": WORD}}, SECRET),
    ],
)
def test_what_an_output_reads(output, reads):
    assert Exposure(bundle(output, word=MASK)).output("it") == reads


@pytest.mark.parametrize(
    ("path", "reads"),
    [
        ("server", SECRET),
        ("booted", SECRET),
        ("key", NONE),
        ("plain/inner", NONE),
        ("child/inner", SECRET),
        ("group/7/inner", SECRET),
        ("pool/abcdefghijkl/inner", SECRET),
        ("removed", SECRET),
    ],
)
def test_what_a_failure_may_quote(path, reads):
    assert Exposure(bundle(word=MASK)).resource(tuple(path.split("/"))) == reads


@pytest.mark.parametrize("base", [("child",), ("group", "0"), ("remote",)])
def test_a_nested_stack_is_seen_from_the_top(base):
    exposure = Exposure(bundle(word=MASK), base=base)
    assert (exposure.parameter("login"), exposure.output("url"), exposure.output("port")) == (SECRET, SECRET, NONE)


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
    # As release 1.0.0 stored it.
    marked = Bundle(template, environment={"parameter_defaults": {"anneal.heat::secret::Token": True}})
    assert list(filter(Exposure(Bundle(template)).output, template["Outputs"])) == ["Copied"]
    assert list(filter(Exposure(marked).output, template["Outputs"])) == ["Copied", "Encoded"]


def test_what_reaches_a_hidden_parameter_is_secret_wherever_it_comes_from():
    def child(own):
        return {"type": "child.yaml", "properties": {"own": own}}

    top = hot(
        parameters={name: {"type": "string"} for name in ("password", "host")},
        resources={
            "passed": child({"get_param": "password"}),
            "built": child({"list_join": [":", [{"get_param": "host"}, "literal"]]}),
            "off": child("unused") | {"condition": False},
            "none": {"type": "OS::Heat::ResourceGroup", "properties": {"count": 0, "resource_def": child("spare")}},
        },
    )
    given = {"parameters": {"password": "given", "host": "db"}}
    exposure = Exposure(Bundle(top, {"child.yaml": json.dumps(CHILD)}, given))
    assert {"given", "db:literal", "unused", "spare", "own-default"} <= set(exposure.values)
    assert (exposure.parameter("password"), exposure.parameter("host")) == (SECRET, NONE)
