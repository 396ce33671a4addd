"""Converting a CloudFormation text, and asking what the result means."""

from __future__ import annotations

import json
import textwrap

from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_text
from ansible_collections.anneal.heat.plugins.module_utils._language.evaluator import Evaluator
from ansible_collections.anneal.heat.plugins.module_utils._language.parameters import parameter_value
from ansible_collections.anneal.heat.plugins.module_utils._language.scope import Scope
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import version_of
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document

FOR_HEAT = {"AWSTemplateFormatVersion": "2010-09-09"}


class Inputs(Scope):
    def __init__(self, template, given):
        self.declared, self.given = template.get("parameters", {}), given

    def parameter(self, name):
        if name.startswith("OS::"):
            return f"<{name}>"
        schema = self.declared[name]
        return parameter_value(schema["type"], self.given.get(name, schema.get("default")))

    def reference(self, resource):
        return f"<{resource}>"

    def attribute(self, resource, path):
        return f"<{'.'.join(map(str, [resource, *path]))}>"


class Converted:
    def __init__(self, source, **options):
        text = textwrap.dedent(source).lstrip("\n") if isinstance(source, str) else json.dumps(source, indent=1)
        outcome = convert_text(text, Options(**options))
        self.findings = outcome.findings
        self.errors = [finding for finding in self.findings if finding.severity == "error"]
        self._bytes = outcome.files[0].after

    @property
    def text(self):
        assert not self.errors
        return self._bytes.decode()

    @property
    def hot(self):
        return parse_document(self.text, "converted").data

    def evaluate(self, *path, **parameters):
        node = hot = self.hot
        for step in path:
            node = node[step]
        return Evaluator(hot, version_of(hot), Inputs(hot, parameters)).value(node)

    def output(self, **parameters):
        return self.evaluate("outputs", "Out", "value", **parameters)

    def properties(self, resource, **parameters):
        return self.evaluate("resources", resource, "properties", **parameters)

    def said(self, rule):
        return " ".join(finding.message for finding in self.findings if finding.rule == rule)

    @property
    def refusals(self):
        return [finding.rule for finding in self.errors]


def with_output(value, **sections):
    return {**FOR_HEAT, **sections, "Outputs": {"Out": {"Value": value}}}


def resource(type_name, **properties):
    return {"Type": type_name, "Properties": properties}


def instance(**properties):
    return resource("AWS::EC2::Instance", ImageId="image", InstanceType="small", **properties)


def pairs(*items):
    return [{"Key": key, "Value": value} for key, value in items]


def ref(name):
    return {"Ref": name}
