"""Small templates with known outcomes, for tests of where results go."""

from __future__ import annotations

import os
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[3] / "examples"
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
