#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: template_validate
short_description: Find the mistakes in Heat templates, with their lines, without a cloud
version_added: 2.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Checks a template with everything it nests, every template in a folder, or an environment file, for one
    OpenStack release. It writes nothing.
  - The task fails if there is an error. Warnings are shown, and fail the task only with O(strict).
  - TOSCA, and CloudFormation that Heat cannot read, are checked as the HOT that they convert to.
options:
  src:
    description:
      - Templates, environments, CSARs or folders, on the host that runs the task. One path or a list.
      - Give either this or O(content).
    type: raw
  content:
    description: The text of one template. A map is taken as a JSON template.
    type: raw
  release:
    description:
      - The OpenStack release that must accept the templates, such as V(train) or V(2024.1).
      - The default is the release of O(cloud), or else the newest.
    type: str
  environment:
    description: Environment files, which are checked too. Later files win.
    type: list
    elements: path
    default: []
  parameters:
    description: Values for the top template's parameters. A parameter with no value and no default is not an error.
    type: dict
    default: {}
  ignore:
    description:
      - The names of rules whose findings are left out.
      - 'A comment such as C(# anneal: ignore unused-parameter) silences a rule on one line.'
    type: list
    elements: str
    default: []
  strict:
    description: Fail on warnings too.
    type: bool
    default: false
  cloud:
    description:
      - The name of an entry in C(clouds.yaml), or a map with the same content as such an entry.
      - With it, the cloud must also have the types, images, flavors, networks and key pairs that the templates name.
      - Without it, no cloud is asked, whatever the C(OS_*) environment variables say.
    type: raw
attributes:
  check_mode:
    description: Can run in check mode and predict what would change.
    support: full
    details: It never changes anything.
  diff_mode:
    description: Shows what changed, or would change.
    support: N/A
    details: It never changes anything.
requirements:
  - PyYAML, with libyaml
  - tosca-parser, for TOSCA
  - yaql, to evaluate C(yaql) expressions
  - openstacksdk, for O(cloud)
seealso:
  - module: anneal.heat.template_convert
  - module: anneal.heat.template_info
  - module: anneal.heat.stack
"""

EXAMPLES = r"""
- name: Check a tree for the release that production runs
  anneal.heat.template_validate:
    src: templates/
    release: caracal

- name: Check one deployment, also against what the cloud has
  anneal.heat.template_validate:
    src: templates/site.yaml
    environment: [environments/production.yaml]
    parameters:
      image: debian-12
    ignore: [unused-parameter]
    strict: true
    cloud: production
"""

RETURN = r"""
files:
  description: Each template and environment that was checked.
  returned: unless the options are wrong
  type: list
  elements: dict
  contains:
    src:
      description: The path of the file.
      type: str
    status:
      description: V(invalid) if there is an error in the file, in a nested template or in O(environment).
      type: str
      choices: [valid, invalid]
findings:
  description: Every mistake, by file and line.
  returned: unless the options are wrong
  type: list
  elements: dict
  contains:
    rule:
      description: The name of the check, as O(ignore) takes it.
      type: str
    severity:
      description: An error is something that Heat rejects or fails on.
      type: str
      choices: [error, warning, info]
    file:
      description: The path of the file.
      type: str
    line:
      description: The line, counted from 1. Null for a file that cannot be opened.
      type: int
    column:
      description: The column, counted from 1. Null where it is not known.
      type: int
    path:
      description: The keys that lead to the mistake.
      type: str
      sample: resources.web.properties.imgae
    message:
      description: The cause, and the next step.
      type: str
summary:
  description: The counts, as one line.
  returned: unless the options are wrong
  type: str
  sample: 3 valid, 1 invalid. 2 errors, 1 warning.
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.common.validation import check_type_path

from ..module_utils._ansible.conversion import template_bytes
from ..module_utils._ansible.module import DiscreetModule
from ..module_utils._ansible.run import run
from ..module_utils._cloud.client.connection import connect
from ..module_utils._cloud.live.contents import LiveContents
from ..module_utils._findings import messages
from ..module_utils._info.validation import validate_paths, validate_text
from ..module_utils._validate.options import ValidateOptions

OPTIONS: dict[str, Any] = {
    "release": {"type": "str"},
    "environment": {"type": "list", "elements": "path", "default": []},
    "parameters": {"type": "dict", "default": {}},
    "ignore": {"type": "list", "elements": "str", "default": []},
    "strict": {"type": "bool", "default": False},
}


class ValidateModule(DiscreetModule):
    partly_secret = ("cloud", "content", "parameters")


def validate(module: AnsibleModule) -> dict[str, Any]:
    params, src = module.params, module.params["src"]
    cloud = LiveContents(connect({"cloud": params["cloud"]})) if params["cloud"] else None
    options = ValidateOptions(**{name: params[name] for name in OPTIONS if params[name] is not None}, cloud=cloud)
    if src is None:
        validation = validate_text(template_bytes(params["content"]), options)
    else:
        # Ansible's own lists would cut a path at a comma.
        paths = map(str, src if isinstance(src, list) else [src])
        validation = validate_paths([check_type_path(path) for path in paths], options)
    errors, warnings = (messages(validation.findings, severity) for severity in ("error", "warning"))
    result = validation.result() | {"warnings": warnings}
    failure = "\n".join([*errors, *(warnings if options.strict else ()), validation.summary()])
    return result | {"failed": True, "msg": failure} if validation.failed else result


def main() -> None:
    module = ValidateModule(
        argument_spec={"src": {"type": "raw"}, "content": {"type": "raw"}, "cloud": {"type": "raw"}, **OPTIONS},
        required_one_of=[("src", "content")],
        mutually_exclusive=[("src", "content")],
    )
    run(module, validate)


if __name__ == "__main__":
    main()
