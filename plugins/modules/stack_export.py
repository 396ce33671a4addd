#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack_export
short_description: Write live Heat stacks back to template files
version_added: 2.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Writes one stack, or every stack of the project, as C(DEST/NAME/template.yaml), C(DEST/NAME/environment.yaml) and
    the files that they include. M(anneal.heat.stack) can deploy these files as they are.
  - Hidden values are never written. RV(stacks[].supply) lists the ones that a deployment needs.
  - Nothing is written outside O(dest), whatever names the cloud has for the files, and nothing in the cloud is changed.
extends_documentation_fragment:
  - anneal.heat.connection
  - anneal.heat.reader
options:
  dest:
    description:
      - The folder that gets one folder for each stack. It is created if it is missing.
      - A file of an earlier export is replaced, and other files are left alone. New files are private to their owner.
    type: path
    required: true
  name:
    description: The name or ID of a stack. Without it, every stack of the project is exported.
    type: str
attributes:
  check_mode:
    description: Can run in check mode.
    support: full
  diff_mode:
    description: Shows what changed in diff mode.
    support: full
seealso:
  - module: anneal.heat.stack
  - module: anneal.heat.stack_info
"""

EXAMPLES = r"""
- name: Get the templates of a stack back
  anneal.heat.stack_export:
    cloud: production
    name: shop
    dest: exported
  register: export

- name: Manage the stack from these files
  anneal.heat.stack:
    cloud: production
    name: shop
    template: exported/shop/template.yaml
    environment: [exported/shop/environment.yaml]
    secret_parameters: {db_password: "{{ vault_db_password }}"}

- name: Export every stack of the project
  anneal.heat.stack_export:
    cloud: production
    dest: exported
"""

RETURN = r"""
msg:
  description: How many stacks were exported, and why any could not be.
  returned: always
  type: str
  sample: 2 exported, 1 unchanged.
stacks:
  description: The stacks that were exported, by name.
  returned: unless the stacks could not be listed
  type: list
  elements: dict
  contains:
    name:
      description: The name of the stack.
      type: str
    id:
      description: The ID of the stack.
      type: str
    status:
      description: The status of the stack.
      type: str
    changed:
      description: Whether any of its files was new or different.
      type: bool
    template:
      description: The path of its top template.
      type: str
      sample: exported/shop/template.yaml
    environment:
      description: The path of its environment, which holds the parameters too.
      type: str
      sample: exported/shop/environment.yaml
    files:
      description: The paths of all its files.
      type: list
      elements: str
    supply:
      description: The names of the hidden values that were left out, by the environment section that needs them.
      type: dict
      sample: {parameters: [db_password], parameter_defaults: []}
    tags:
      description: The tags of the stack, for O(anneal.heat.stack#module:tags).
      type: list
      elements: str
    rollback:
      description: Whether the stack rolls back, for O(anneal.heat.stack#module:rollback).
      type: bool
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.cloud import READER_SPEC, CloudModule, cloud_of
from ..module_utils._ansible.run import run
from ..module_utils._cloud.export.api import ExportOptions, export_stacks

SPEC: dict[str, Any] = {"dest": {"type": "path", "required": True}, "name": {"type": "str"}}


def job(module: AnsibleModule) -> dict[str, Any]:
    cloud, options = (
        cloud_of(module, module.params["timeout"]),
        ExportOptions(module.params["dest"], module.params["name"]),
    )
    return export_stacks(cloud, options, check_mode=module.check_mode, with_diff=module._diff)


def main() -> None:
    run(CloudModule(SPEC | READER_SPEC), job)


if __name__ == "__main__":
    main()
