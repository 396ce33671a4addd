#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack_verify
short_description: Compare the live cloud with what a Heat stack declares
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Evaluates the deployed templates of any stack, HOT or CloudFormation, through nested stacks and groups, and compares
    the result with what Nova, Cinder, Neutron and Heat hold. It needs only the stack's name, and no admin rights.
  - It checks that each server, volume, network, port, router, floating IP and security group still exists, is healthy,
    and has the properties that its template declares. It does the same for Octavia's load balancers, listeners, pools,
    members and monitors. A type that it cannot check is counted in RV(coverage).
  - It also checks each server's metadata and scheduler hints, where the servers were really placed, volume attachments,
    and the C(metadata) section that Heat serves for a resource.
  - The task fails if there is a mismatch, or if nothing could be checked. It also fails if the stack was rolled back,
    or if the stack or one of its resources has failed or is still in progress.
  - You get a warning if something cannot be checked, or if a soft placement policy is not met.
  - A value that depends on a hidden parameter is never returned.
  - It changes nothing in the cloud.
extends_documentation_fragment:
  - anneal.heat.connection
options:
  name:
    description: The name or ID of the stack.
    type: str
    required: true
  kinds:
    description:
      - The kinds of check to run. Those in O(expect) always run.
      - V(exists) finds resources that were deleted or stopped, and V(properties) those that were changed.
    version_added: 2.0.0
    type: list
    elements: str
    choices: [exists, properties, metadata, hints, placement, volume, resource_metadata]
    default: [exists, properties, metadata, hints, placement, volume, resource_metadata]
  expect:
    description:
      - Expectations of your own, in addition to the stack's. Each key is a shell-style pattern for resource paths,
        such as V(web/*/server), in which V(*) also matches V(/). A pattern that matches nothing is a mismatch.
      - Each value is a map with any of C(metadata), C(hints) and C(resource_metadata), which are maps of the keys to
        check, and C(placement), which is V(affinity), V(anti-affinity), V(soft-affinity) or V(soft-anti-affinity) among
        the servers that match.
      - Except for C(resource_metadata), a pattern that matches a group or a nested stack stands for the servers in it.
    type: dict
    default: {}
  parameters:
    description:
      - The values of hidden parameters, which Heat does not return. Without them, a check that depends on a hidden
        parameter is unverifiable.
      - Other parameters are ignored, so the same map can be given as to M(anneal.heat.stack).
    type: dict
    default: {}
  secret_parameters:
    description: Like O(parameters). These values count as hidden, even if the template does not hide them.
    type: dict
    default: {}
  timeout:
    description: For how many seconds to repeat the checks while there is a mismatch or anything is in progress.
    type: int
    default: 0
  wait:
    description: With V(false), run the checks only once, and ignore O(timeout).
    type: bool
    default: true
  strict:
    description: Fail if any check is unverifiable.
    type: bool
    default: false
  allow_empty:
    description: Pass if the stack declares nothing to check, for example if it has only software configurations.
    type: bool
    default: false
  markdown_report:
    description: A file to write the checks to as Markdown, whether they pass or not.
    type: path
  junit_report:
    description: A file to write the checks to as JUnit XML, whether they pass or not.
    type: path
  variable_prefix:
    description:
      - For a role that passes its variables on to this module. With V(verify_), a message says C(verify_timeout) in
        place of O(timeout).
    version_added: 2.0.0
    type: str
attributes:
  check_mode:
    description: Can run in check mode and predict what would change.
    support: full
    details: It verifies as usual, and writes no report.
  diff_mode:
    description: Shows what changed, or would change.
    support: none
seealso:
  - module: anneal.heat.stack
  - module: anneal.heat.stack_signal
"""

EXAMPLES = r"""
- name: Check that the cloud has what the stack declares
  anneal.heat.stack_verify:
    cloud: production
    name: shop

- name: Add checks of your own, retry for a minute, and write a report for CI
  anneal.heat.stack_verify:
    cloud: production
    name: shop
    secret_parameters:
      api_token: "{{ vault_api_token }}"
    expect:
      web/*:
        metadata:
          tier: web
      db_*:
        placement: anti-affinity
    timeout: 60
    strict: true
    junit_report: reports/shop.xml
"""

RETURN = r"""
passed:
  description: Whether the stack passed.
  returned: when the stack could be read
  type: bool
checks:
  description: Every check, in the order of the resources.
  returned: when the stack could be read
  type: list
  elements: dict
  contains:
    resource:
      description: The resource's path through nested stacks.
      type: str
      sample: web/0/server
    kind:
      description: What was checked.
      type: str
      choices: [exists, properties, metadata, hints, placement, volume, resource_metadata]
    status:
      description: The outcome.
      type: str
      choices: [ok, mismatch, unverifiable]
    expected:
      description: What is declared. V(******) stands for a hidden value.
      type: raw
      sample: {role: web}
    actual:
      description: What the cloud holds in the same place.
      type: raw
      sample: {role: db}
    message:
      description: The outcome in words.
      type: str
      sample: 'role: expected "web", found "db"'
    repair:
      description: For a mismatch, what would repair it.
      version_added: 2.0.0
      type: str
      sample: Run "openstack server start 3f2a77c0-5c1e-4b0e-9d0a-6f1f6f0f3b1d".
    extra:
      description: Keys that the cloud holds and nothing declares.
      type: list
      elements: str
    warning:
      description: Whether this is a soft policy that is not met. Its status is V(ok).
      type: bool
counts:
  description: The number of checks with each status.
  returned: when the stack could be read
  type: dict
  sample: {ok: 6, mismatch: 0, unverifiable: 1}
coverage:
  description: How much of the stack was checked. Groups and nested stacks are not counted, but their resources are.
  returned: when the stack could be read
  version_added: 2.0.0
  type: dict
  contains:
    checked:
      description: The number of resources that were compared with the service that holds them.
      type: int
    unchecked:
      description: The number of the other resources, by type. They do not fail O(strict).
      type: dict
      sample: {"OS::Heat::RandomString": 1}
summary:
  description: The lines of a table of the checks, for M(ansible.builtin.debug).
  returned: when the stack could be read
  type: list
  elements: str
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.cloud import SECRET_PARAMETERS, CloudModule, cloud_of
from ..module_utils._ansible.run import run
from ..module_utils._ansible.spellings import in_role, in_task
from ..module_utils._cloud.verify.api import verify_stack
from ..module_utils._cloud.verify.options import VERIFICATION_SPEC


def job(module: AnsibleModule) -> dict[str, Any]:
    return verify_stack(cloud_of(module), module.params, check_mode=module.check_mode)


def main() -> None:
    spec = {
        "name": {"type": "str", "required": True},
        "parameters": {"type": "dict", "default": {}},
        "secret_parameters": SECRET_PARAMETERS | {"default": {}},
        "wait": {"type": "bool", "default": True},
        "variable_prefix": {"type": "str"},
    }
    module = CloudModule(spec | VERIFICATION_SPEC)
    run(module, job, in_role(prefix) if (prefix := module.params["variable_prefix"]) else in_task)


if __name__ == "__main__":
    main()
