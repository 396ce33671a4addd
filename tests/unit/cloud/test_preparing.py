"""What is sent for the user's files, with no cloud."""

from __future__ import annotations

import json
from collections import Counter

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.errors import CloudError
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.preparation import Sources
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.api import apply, plan
from ansible_collections.anneal.heat.plugins.module_utils._cloud.options import StackOptions
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._source import document
from ansible_collections.anneal.heat.tests.unit.cloud.plan.memory_cloud import MemoryCloud

TREE = {
    "top.yaml": "heat_template_version: 2021-04-16\nresources:\n  a: {type: child.yaml}\n  b: {type: My::Leaf}\n",
    "child.yaml": "heat_template_version: 2021-04-16\nparameters:\n  key: {type: string, hidden: true, default: x}\n",
    "leaf.yaml": "heat_template_version: 2013-05-23\n",
    "env.yaml": "resource_registry: {My::Leaf: leaf.yaml}\n",
}
TYPOS = """\
heat_template_version: 2021-04-16
resources:
  one: {type: OS::Nova::Sever}
  two:
    type: OS::Heat::RandomString
    properties: {lenght: 3}
"""


@pytest.mark.parametrize("release", ["hibiscus", "newton"])
def test_each_file_is_parsed_once(tmp_path, monkeypatch, release):
    def counting(text, name):
        parses[text] += 1
        return load(text, name)

    parses, load = Counter(), document._load
    monkeypatch.setattr(document, "_load", counting)
    monkeypatch.chdir(tmp_path)
    for name, text in TREE.items():
        (tmp_path / name).write_text(text)
    options = StackOptions("shop", template="top.yaml", environment=["env.yaml"])
    found = plan(MemoryCloud(release), options)
    assert not found.error and found.is_converted == (release == "newton") and "key" in found.discretion.hidden
    assert [parses[text] for text in TREE.values()] == [1] * len(TREE)
    assert not any(text.startswith("{") for text in parses)


def test_a_first_deployment_is_not_warned_of_what_an_update_would_replace():
    body = b"heat_template_version: 2016-10-14\nresources:\n  address: {type: OS::Nova::FloatingIP}\n"

    found = plan(MemoryCloud("hibiscus"), StackOptions("shop", template_body=body, conversion=Options(migrate=True)))

    (said,) = [finding.message for finding in found.findings if finding.rule == "differs"]
    assert "OS::Neutron::FloatingIP" in said and "live stack" not in said


def with_resource(type_name, attribute=None, **properties):
    outputs = {"Outputs": {"o": {"Value": {"Fn::GetAtt": ["r", *attribute]}}}} if attribute else {}
    return {"Resources": {"r": {"Type": type_name, "Properties": properties}}} | outputs


@pytest.mark.parametrize(
    ("sections", "feature"),
    [
        (with_resource("AWS::EC2::Instance", ["PublicIp"]), None),
        (with_resource("AWS::CloudFormation::Stack", TemplateURL="https://example.org/child.json"), None),
        ({"Conditions": {"c": {"Fn::Equals": ["a", "b"]}}}, None),
        ({"Conditions": {"c": {"Fn::Equals": [{"Fn::Join": ["", ["a"]]}, "a"]}}}, "Fn::Join in a condition"),
        (with_resource("AWS::CloudFormation::Stack", ["Outputs", "x"]), "more than two arguments"),
        (with_resource("AWS::EC2::SecurityGroup", ["GroupId"]), "the attribute GroupId"),
        (with_resource("AWS::CloudFormation::Stack", TemplateURL="child.json"), "a TemplateURL that is a file"),
        (with_resource("AWS::AutoScaling::AutoScalingGroup", Tags=[{"PropagateAtLaunch": True}]), "PropagateAtLaunch"),
    ],
)
def test_cloudformation_is_converted_if_heat_cannot_read_it(sections, feature):
    body = json.dumps({"AWSTemplateFormatVersion": "2010-09-09"} | sections).encode()
    reason = Sources(StackOptions("shop", template_body=body)).obstacle(MemoryCloud().capabilities)
    assert feature in reason if feature else reason is None


@pytest.mark.parametrize("thorough", [True, False])
def test_a_rejection_comes_with_every_mistake_and_its_line(tmp_path, monkeypatch, thorough):
    def reject(*_arguments):
        raise CloudError("The Resource Type (OS::Nova::Sever) could not be found.", 400)

    cloud = MemoryCloud()
    cloud.heat.create = cloud.heat.preview_create = reject
    monkeypatch.chdir(tmp_path)
    (tmp_path / "top.yaml").write_text(TYPOS)
    result = apply(plan(cloud, StackOptions("shop", template="top.yaml"), thorough=thorough)).as_data()
    heat, first, second = result["msg"].splitlines()
    assert heat.endswith("could not be found. Heat rejected the request, and nothing was changed.")
    assert first.startswith("top.yaml:3: ") and "OS::Nova::Server" in first
    assert second.startswith("top.yaml:6: ") and "length" in second
    assert [finding["line"] for finding in result["findings"]] == [3, 6]
