"""Small templates with known outcomes, for tests of where results go."""

from __future__ import annotations

import os
import stat
from pathlib import Path

from ansible_collections.anneal.heat.plugins.module_utils._cli import main as command

EXAMPLES = Path(__file__).resolve().parents[4] / "examples"
TARGET = "2013-05-23"
BEFORE = """\
heat_template_version: 2014-10-16  # keep me
parameters:
  name: {type: string}
outputs:
  greeting:
    value:
      list_join: [" ", [hello, {get_param: name}]]
"""
AFTER = BEFORE.replace("2014-10-16", TARGET).replace("list_join", "Fn::Join")
REFUSED = """\
heat_template_version: 2015-04-30
parameters:
  ports: {type: comma_delimited_list}
outputs:
  rules:
    value:
      repeat: {for_each: {PORT: {get_param: ports}}, template: PORT}
"""
CLOUDFORMATION = '{"AWSTemplateFormatVersion": "2010-09-09", "Resources": {"Ip": {"Type": "AWS::EC2::EIP"}}}\n'
BOUND = {
    "top.yaml": "heat_template_version: rocky\nresources: {child: {type: sub/child.yaml, properties: {ports: [a]}}}\n",
    "sub/child.yaml": REFUSED.replace("list}", "list, default: b}"),
}
NESTED_STACK = {
    "top.yaml": "Resources: {Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: child.json}}}\n",
    "child.json": CLOUDFORMATION,
}
TOSCA = {
    "top.yaml": """\
tosca_definitions_version: tosca_simple_yaml_1_0
imports: [types.yaml]
topology_template: {node_templates: {net: {type: Net}}}
""",
    "types.yaml": """\
tosca_definitions_version: tosca_simple_yaml_1_0
node_types: {Net: {derived_from: tosca.nodes.network.Network}}
""",
}


def convert(*arguments):
    return command.main(["convert", "--version", TARGET, *arguments])


def mode_of(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def parent_of(child, version="2014-10-16"):
    return f"heat_template_version: {version}\nresources:\n  child:\n    type: {child}\n    properties: {{name: x}}\n"


def lay_out(files):
    """Write these files below the working directory."""
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def contents(folder="."):
    """The text of every file below a folder, hidden ones too."""
    paths = (Path(parent, name) for parent, _folders, names in os.walk(folder) for name in names)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}
