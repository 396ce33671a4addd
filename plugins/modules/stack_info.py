#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack_info
short_description: Read Heat stacks, with their resources, events and servers
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Returns the stacks that match, and an empty list if none does.
  - It takes every option of C(openstack.cloud.stack_info), and returns the same keys and more.
  - Hidden parameters are masked, and so are their defaults and the outputs that read them.
  - If a resource uses a hidden parameter, its status reason shows only the kind of error. The full reason may quote
    the value.
extends_documentation_fragment:
  - anneal.heat.connection
  - anneal.heat.reader
  - anneal.heat.reader.attributes
options:
  name:
    description: The name or ID of a stack.
    type: str
  status:
    description: Only stacks with this status, such as V(CREATE_COMPLETE) or V(FAILED).
    type: str
  owner:
    description: Only the stacks that are nested in the stack with this name or ID.
    type: str
    aliases: [owner_id]
  project:
    description: Only the stacks of the project with this name or ID. Only an administrator can see other projects.
    type: str
    aliases: [project_id]
  resources:
    description: Add RV(stacks[].resources).
    type: bool
    default: false
  events:
    description: Add RV(stacks[].events).
    type: bool
    default: false
  template:
    description: Return the template in RV(stacks[].template).
    type: bool
    default: false
  servers:
    description: Add RV(stacks[].servers).
    type: bool
    default: false
seealso:
  - module: anneal.heat.stack
"""

EXAMPLES = r"""
- name: Read one stack with its servers
  anneal.heat.stack_info:
    cloud: production
    name: shop
    servers: true
  register: shop

- name: Show an output and the addresses
  ansible.builtin.debug:
    msg: "{{ shop.outputs.url }} is served by {{ shop.stacks[0].servers | map(attribute='addresses') }}"

- name: Find the stacks that have failed
  anneal.heat.stack_info:
    cloud: production
    status: FAILED
    events: true
"""

RETURN = r"""
stacks:
  description: The stacks, each with the keys of RV(anneal.heat.stack#module:stack) and these.
  returned: always
  type: list
  elements: dict
  contains:
    output_values:
      description: The value of each output, by name.
      type: dict
    resources:
      description: Every resource, through nested stacks.
      returned: with O(resources)
      type: list
      elements: dict
      sample:
        - {resource: web/0, name: "0", type: OS::Nova::Server, id: 7c1e, status: CREATE_COMPLETE, reason: state changed}
    events:
      description: Every event, through nested stacks and oldest first, as in RV(anneal.heat.stack#module:events).
      returned: with O(events)
      type: list
      elements: dict
    template:
      description: The template as Heat holds it. It is null without O(template).
      type: dict
    servers:
      description: Every server as Nova sees it, with its addresses by network.
      returned: with O(servers)
      type: list
      elements: dict
      sample: [{resource: web/0, id: 7c1e, name: shop-web-0, status: ACTIVE, addresses: {private: [10.0.0.5]}}]
outputs:
  description: The value of each output by name if exactly one stack matched, and otherwise empty.
  returned: always
  type: dict
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.cloud import READER_SPEC, CloudModule, cloud_of
from ..module_utils._ansible.run import run
from ..module_utils._cloud.inspection import DETAILS, read_stacks

SPEC: dict[str, Any] = {
    "name": {"type": "str"},
    "status": {"type": "str"},
    "owner": {"type": "str", "aliases": ["owner_id"]},
    "project": {"type": "str", "aliases": ["project_id"]},
    **{detail: {"type": "bool", "default": False} for detail in DETAILS},
}


def job(module: AnsibleModule) -> dict[str, Any]:
    stacks = read_stacks(cloud_of(module, module.params["timeout"]), module.params)
    return {"changed": False, "stacks": stacks, "outputs": stacks[0]["output_values"] if len(stacks) == 1 else {}}


def main() -> None:
    run(CloudModule(SPEC | READER_SPEC), job)


if __name__ == "__main__":
    main()
