#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack
short_description: Create, update and delete Heat stacks without losing servers
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Creates or updates a stack from a template, environments and parameters, or deletes it.
    It takes every option of C(openstack.cloud.stack).
  - If nothing has changed, no update is sent. An update that would replace a server or a volume is refused.
  - If the stack is in progress, the task waits for it. If the stack has failed, the task repairs it.
    A failure message starts with the resource that caused the failure.
  - The task succeeds only if the stack has its template and values at the end. It fails if another update overwrites
    them, or if the cloud would accept a retired resource type and create nothing.
  - The values of hidden parameters are masked in everything that the task returns. So is any output that reads one.
  - If the task fails, the outputs that hold a random string, a private key or a signed URL are masked too.
  - On the controller, a task that takes more than three seconds prints Heat's events as they happen. It stays quiet
    with C(no_log), C(become) or C(async), and under a callback that prints JSON.
extends_documentation_fragment:
  - anneal.heat.connection
options:
  name:
    description: The name of the stack. For a stack that exists, you can also give its ID.
    type: str
    required: true
  state:
    description: Whether the stack must exist. With V(absent), it is deleted even if it has protected resources.
    type: str
    choices: [absent, present]
    default: present
  template:
    description:
      - The path or URL of a HOT, CloudFormation or TOSCA template, or of a CSAR, on the host that runs the task.
      - Nested templates and C(get_file) targets are sent with it.
      - O(state=present) needs this, O(template_body) or O(existing).
    type: str
  template_body:
    description:
      - The template itself, as text or as a map. What it includes is found from the working directory.
      - Use the C(ansible.builtin.file) lookup or C(!unsafe), so that Ansible leaves any Jinja in it alone.
      - Before ansible-core 2.19, pass JSON text through the C(string) filter, or Ansible reads it as a Python literal.
    type: raw
  environment:
    description:
      - The paths or URLs of environment files.
      - They are merged as Heat merges them, C(parameter_merge_strategies) included. Later files win.
    type: list
    elements: str
  parameters:
    description: Values for the template's parameters. They win over those in O(environment).
    type: dict
    default: {}
  secret_parameters:
    description:
      - Values for parameters that are secret. The task masks them, even if the template does not hide them.
      - Heat itself hides only what the template marks as C(hidden) or C(NoEcho).
    type: dict
  tags:
    description:
      - The stack's tags, as a list or as text with commas.
      - Without this option a stack keeps its tags. An empty list removes them.
      - Before liberty, Heat has no tags, and the task warns.
    type: list
    elements: str
    aliases: [tag]
  rollback:
    description:
      - Have Heat undo a create or an update that fails. The task fails in either case, with the cause.
      - If a rollback could delete or replace a protected resource, rollback is turned off for that update, with a
        warning.
    type: bool
    default: false
  wait:
    description:
      - Wait until Heat has finished. With V(false), the task ends once Heat has begun.
      - In that case, it warns if it cannot tell yet whether Heat has begun this update or another one.
    type: bool
    default: true
  timeout:
    description:
      - How many seconds the whole task may take. That includes waiting for someone else's operation.
      - Heat gets it as the stack's timeout, rounded up to minutes. Changing only this sends no update.
    type: int
    default: 3600
  existing:
    description:
      - Keep the template, the environment and every parameter that the task does not give, hidden ones included.
      - A stack that does not exist is created if there is a template.
    type: bool
    default: false
  converge:
    description:
      - Always update, and have Heat compare each resource with what is really there and correct the drift.
      - The task reports a change only if Heat made one. Before pike, the option fails the task.
      - Heat looks only at resources that depend on no other resource. A warning names the resources that it may miss.
    type: bool
    default: false
  protect:
    description:
      - Resources whose data an update must keep, as patterns for types (V(OS::Trove::*)) or paths (V(db/*/server)).
        A match on a group or a nested template covers all that is in it. V([]) protects nothing.
      - A protected resource is deleted only if you remove it from the template, turn it off with a condition, or lower
        a count or a size.
      - Any other update that would delete, replace or rebuild it is refused before it is sent, in check mode too.
        Deleting a resource and adding another of the same type counts as a replacement.
      - If the effect cannot be known in advance, the update is sent with C(restricted_actions). Heat then fails the
        update instead of replacing or rebuilding the resource.
    type: list
    elements: str
    default: [OS::Nova::Server, AWS::EC2::Instance, OS::Cinder::Volume, AWS::EC2::Volume]
  convert:
    description: What to do with a template that the cloud cannot read, such as a newer HOT, TOSCA or AWS's dialect.
    type: str
    default: auto
    choices:
      auto: Convert it in memory. The parameter values may be written into the result, but secrets never are.
      never: Send it as it is, unless you set an option in O(conversion).
  assume:
    description: Conditions that a conversion may rely on. See O(anneal.heat.template_convert#module:assume).
    type: list
    elements: str
    default: []
    choices: [paths_exist, plain_resources, joins_text, valid_inputs, small_values, plain_urls, safe_values]
  conversion:
    description:
      - Options of M(anneal.heat.template_convert). If any is set, the template is converted in memory even if the
        cloud could read it.
    type: dict
    suboptions:
      version:
        description: The HOT version to convert to.
        type: str
      release:
        description: The release to convert for. By default it is the cloud's.
        type: str
      source_release:
        description: The release on which the templates work today. The default is the newest.
        version_added: 2.0.0
        type: str
      source_version:
        description: The HOT version of files that have no version line.
        type: str
      select_to_path:
        description: Write C(Fn::Select) chains as paths.
        type: bool
        default: false
      native_resources:
        description: Write C(OS::Nova::Server) for C(AWS::EC2::Instance). A running stack would replace its servers.
        type: bool
        default: false
      migrate:
        description: Replace the types that the cloud does not have with similar types. The result is not exact.
        version_added: 2.0.0
        type: bool
        default: false
      mapping:
        description: For a migration, the cloud's C(flavors), C(images), C(zones) and C(external_network).
        version_added: 2.0.0
        type: dict
        default: {}
      drop:
        description: For a migration, the types and properties that may be left out.
        version_added: 2.0.0
        type: list
        elements: str
        default: []
      hint_tags:
        description: The keys of the tags to treat as scheduler hints.
        type: list
        elements: str
        default: []
      replace_deprecated:
        description: Use the current names of renamed resource types and properties.
        type: bool
        default: false
      bind:
        description: More parameter values that the conversion may write into the templates.
        type: dict
        default: {}
      bind_defaults:
        description: Let the conversion use the parameter defaults of nested templates too.
        type: bool
        default: false
      flavors:
        description: For TOSCA, the flavors to pick from. By default they are the cloud's.
        type: list
        elements: dict
        default: []
      images:
        description: For TOSCA, the images to pick from. By default they are the cloud's.
        type: list
        elements: dict
        default: []
      url_imports:
        description: For TOSCA, fetch imports that are URLs.
        type: bool
        default: false
  verification:
    description:
      - Options of M(anneal.heat.stack_verify). If given, even as an empty map, the task goes on to verify the stack,
        and fails unless it passes. That is quicker than a second task.
      - Nothing is verified with O(wait=false), or in check mode if the stack would change.
    type: dict
    suboptions:
      expect:
        description: Expectations of your own, by resource path pattern.
        type: dict
        default: {}
      timeout:
        description: For how many seconds to repeat the checks while there is a mismatch.
        type: int
        default: 0
      kinds:
        description: The kinds of check to run.
        version_added: 2.0.0
        type: list
        elements: str
        choices: [exists, properties, metadata, hints, placement, volume, resource_metadata]
        default: [exists, properties, metadata, hints, placement, volume, resource_metadata]
      strict:
        description: Fail if any check is unverifiable.
        type: bool
        default: false
      allow_empty:
        description: Pass if the stack declares nothing to check.
        type: bool
        default: false
      markdown_report:
        description: A file to write the checks to as Markdown.
        type: path
      junit_report:
        description: A file to write the checks to as JUnit XML.
        type: path
  variable_prefix:
    description:
      - For a role that passes its variables on to this module. With V(deploy_), a message says C(deploy_protect) in
        place of O(protect).
    version_added: 2.0.0
    type: str
attributes:
  check_mode:
    description: Can run in check mode and predict what would change.
    support: full
    details: It returns RV(plan) and fails where the real run would be refused. It cannot see drift.
  diff_mode:
    description: Shows what changed, or would change, in diff mode.
    support: full
    details:
      - The diff covers the template, its files and the parameters. It ends with the plan, which gives each changed
        property with its old and new value.
      - For a create or a deletion it lists only the resources. C(-v) adds the files.
      - Ansible shows no diff for a task that fails, so the message of such a task ends with the diff.
seealso:
  - module: anneal.heat.stack_info
  - module: anneal.heat.stack_verify
"""

EXAMPLES = r"""
- name: Create or update a stack
  anneal.heat.stack:
    cloud: production
    name: shop
    template: heat/shop.yaml
    environment: [heat/production.yaml]
    parameters:
      web_count: 3
    secret_parameters:
      db_password: "{{ vault_db_password }}"
  register: shop

- name: Change one parameter and keep the rest
  anneal.heat.stack:
    cloud: production
    name: shop
    existing: true
    parameters:
      web_count: 5

- name: Let the web servers be replaced, but nothing of the database
  anneal.heat.stack:
    cloud: production
    name: shop
    template: heat/shop.yaml
    protect: [database, OS::Cinder::Volume]

- name: Delete the stack
  anneal.heat.stack:
    cloud: production
    name: shop
    state: absent
"""

RETURN = r"""
stack:
  description:
    - The stack, with the keys that C(openstack.cloud.stack) returns. Only the main keys are listed here.
    - It is null if there is no stack, as after a deletion or in check mode before a create.
  returned: always
  type: dict
  contains:
    id:
      description: The ID of the stack.
      type: str
    name:
      description: The name of the stack.
      type: str
    status:
      description: Heat's last action and its state.
      type: str
      sample: CREATE_COMPLETE
    status_reason:
      description: Heat's reason for the status.
      type: str
    parameters:
      description: Each parameter's value as text, or C(******) for a secret.
      type: dict
    outputs:
      description: Each output's C(output_key), C(output_value) and C(description).
      type: list
      elements: dict
    tags:
      description: The stack's tags.
      type: list
      elements: str
outputs:
  description: The value of each output, by name.
  returned: always
  type: dict
  sample: {url: "http://203.0.113.7/"}
plan:
  description:
    - What happened to the resources, through nested stacks. In check mode, with O(wait=false) and for a refused
      update, it is what would happen.
    - Each entry has C(resource) (a path such as V(web/0/server)), C(type) and the C(properties) that change.
      It has a C(cause) if the reason for the change is not one of its own properties.
    - Each property has C(name), C(before) and C(after), with secrets and generated credentials masked. C(forces) is
      V(replacement) or V(rebuild) for a property that causes one.
  returned: always
  type: dict
  contains:
    added:
      description: Resources that are new.
      type: list
      elements: dict
    updated:
      description: Resources that change in place.
      type: list
      elements: dict
    rebuilt:
      description: Servers and volumes that keep their ID but lose their data, as with a new image.
      version_added: 2.0.0
      type: list
      elements: dict
    replaced:
      description: Resources that are created again. The old resources are then deleted.
      type: list
      elements: dict
    deleted:
      description: Resources that are deleted.
      type: list
      elements: dict
    uncertain:
      description: Changes that only the update can confirm, each with the worst C(action) possible and a C(reason).
      type: list
      elements: dict
failures:
  description: The innermost resources that failed, in the form of RV(events). The first cause comes first.
  returned: always
  type: list
  elements: dict
events:
  description: The events of this operation, oldest first. C(resource) is empty for the stack itself.
  returned: always
  type: list
  elements: dict
  sample: [{time: "2026-05-04T09:30:00Z", resource: web/0/server, status: CREATE_COMPLETE, reason: state changed}]
verification:
  description: What M(anneal.heat.stack_verify) would return.
  returned: when the stack was verified
  type: dict
converted:
  description: Whether the template was converted before it was deployed.
  returned: always
  type: bool
findings:
  description:
    - The findings of the conversion, as M(anneal.heat.template_convert) returns them.
    - If Heat rejects the template, also the errors that M(anneal.heat.template_validate) finds.
  returned: always
  type: list
  elements: dict
"""


from ..module_utils._ansible.cloud import CloudModule
from ..module_utils._ansible.deployment import STACK_SPEC, deploy_stack, stack_spelling
from ..module_utils._ansible.run import run
from ..module_utils._cloud.verify.options import VERIFICATION_SPEC


def main() -> None:
    spec = STACK_SPEC | {"verification": {"type": "dict", "options": VERIFICATION_SPEC}}
    module = CloudModule(spec, mutually_exclusive=[("template", "template_body")])
    run(module, deploy_stack, stack_spelling(module.params))


if __name__ == "__main__":
    main()
