#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack_signal
short_description: Signal a resource of a Heat stack, and wait for the effect
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - For a scaling policy, it waits until the group has scaled and Heat has refreshed the C(metadata) sections that
    depend on it. It fails if the scaling fails.
  - It reports no change if the signal had no effect because of a cooldown or a size limit.
  - Heat ignores a signal to a group that is still scaling, so the module first waits for that to end.
  - For any other resource, such as a wait condition handle, it waits until the resource has taken the signal.
  - Each run sends one signal, so a task that scales is not idempotent.
extends_documentation_fragment:
  - anneal.heat.connection
options:
  name:
    description: The name or ID of the top stack.
    type: str
    required: true
  resource:
    description:
      - The resource's path through nested stacks, such as V(web/scale_up).
      - Its name alone is enough if no other resource has it.
    type: str
    required: true
  data:
    description: The body of the signal.
    type: dict
  parameters:
    description: The values of hidden parameters that the policy, the group or the metadata use. Others are ignored.
    type: dict
    default: {}
  secret_parameters:
    description: Like O(parameters), but never logged.
    type: dict
    default: {}
  timeout:
    description: How many seconds to wait in total.
    type: int
    default: 600
  wait:
    description: With V(false), return as soon as Heat has accepted the signal.
    type: bool
    default: true
attributes:
  check_mode:
    description: Can run in check mode and predict what would change.
    support: full
    details: It sends nothing, and works out the new size from the policy, the group's limits and its cooldown.
  diff_mode:
    description: Shows what changed, or would change.
    support: none
notes:
  - Heat refreshes the metadata of servers and template resources, and only in the stack that holds the signalled
    resource. The module warns of metadata that stays stale in that stack and in those above it.
seealso:
  - module: anneal.heat.stack_verify
"""

EXAMPLES = r"""
- name: Add a web server
  anneal.heat.stack_signal:
    cloud: production
    name: shop
    resource: web/scale_up
  register: scaling

- name: Tell a wait condition that the work is done
  anneal.heat.stack_signal:
    cloud: production
    name: shop
    resource: migration_handle
    data:
      status: SUCCESS
"""

RETURN = r"""
resource:
  description: The path of the resource that was signalled.
  returned: success
  type: str
  sample: web/scale_up
group:
  description: The path of the group that the policy scales.
  returned: for a scaling policy
  type: str
  sample: web/servers
size_before:
  description: The number of members before the signal.
  returned: for a scaling policy
  type: int
size_after:
  description: The number of members afterwards.
  returned: for a scaling policy, if it is known. With O(wait=false) or in check mode, it may not be
  type: int
refreshed:
  description: The paths of the resources whose C(metadata) section changed.
  returned: success
  type: list
  elements: str
msg:
  description: What happened, or why nothing did.
  returned: always
  type: str
  sample: "The signal did nothing: the group is at its maximum size."
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.cloud import SECRET_PARAMETERS, CloudModule, cloud_of
from ..module_utils._ansible.run import run
from ..module_utils._cloud.signal.signalling import Signal, Signaller


def signal_resource(module: AnsibleModule) -> dict[str, Any]:
    options = module.params | {"check_mode": module.check_mode}
    signaller = Signaller(cloud_of(module), Signal(**{name: options[name] for name in Signal._fields}))
    return signaller.run() | {"warnings": signaller.warnings}


def main() -> None:
    module = CloudModule(
        {
            "name": {"type": "str", "required": True},
            "resource": {"type": "str", "required": True},
            "data": {"type": "dict"},
            "parameters": {"type": "dict", "default": {}},
            "secret_parameters": SECRET_PARAMETERS | {"default": {}},
            "timeout": {"type": "int", "default": 600},
            "wait": {"type": "bool", "default": True},
        }
    )
    run(module, signal_resource)


if __name__ == "__main__":
    main()
