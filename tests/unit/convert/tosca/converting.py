"""Converting TOSCA in tests, through the whole pipeline."""

from __future__ import annotations

import textwrap
from pathlib import Path

import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path, convert_text
from ansible_collections.anneal.heat.plugins.module_utils._language.evaluator import Evaluator
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import ANY_HOT
from ansible_collections.anneal.heat.tests.unit.convert.cloudformation.cfn_support import Inputs

TOPOLOGIES = Path(__file__).with_name("topologies")


class Result:
    def __init__(self, outcome):
        self.outcome = outcome
        self.errors = [finding for finding in outcome.findings if finding.severity == "error"]

    def file(self, index):
        assert not self.errors
        return yaml.safe_load([file for file in self.outcome.files if file.language][index].after)

    @property
    def hot(self):
        return self.file(0)

    @property
    def member(self):
        return self.file(1)

    @property
    def resources(self):
        return self.hot["resources"]

    @property
    def parameters(self):
        return self.hot["parameters"]

    def properties(self, resource):
        return self.resources[resource]["properties"]

    def output(self, name):
        return self.hot["outputs"][name]["value"]

    def evaluated(self, name, **given):
        """An output that reads only parameters."""
        hot = self.hot
        return Evaluator(hot, ANY_HOT, Inputs(hot, given)).value(self.output(name))

    def says(self, severity, rule, words=""):
        findings = self.outcome.findings
        return any((each.severity, each.rule) == (severity, rule) and words in each.message for each in findings)


def load(name):
    return yaml.safe_load((TOPOLOGIES / name).read_text())


def from_path(path, **options):
    return Result(convert_path(str(path), Options(**options)))


def from_text(text, **options):
    return Result(convert_text(text, Options(**options), str(TOPOLOGIES / "test.yaml")))


def from_data(template, **options):
    return from_text(yaml.safe_dump(template, sort_keys=False), **options)


def topology(nodes, types="", options=None, **sections):
    """Each argument but `options` is YAML text. The NFV test types are imported."""
    lines = [
        "tosca_definitions_version: tosca_simple_yaml_1_3",
        "imports: [types/nfv.yaml]",
        types,
        "topology_template:",
    ]
    for name, text in {"node_templates": nodes, **sections}.items():
        lines += [f"  {name}:", textwrap.indent(textwrap.dedent(text), "    ")]
    return from_text("\n".join(lines), **options or {})
