#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: template_convert
short_description: Convert Heat, CloudFormation and TOSCA templates exactly
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Moves HOT to another version or release, and turns CloudFormation and TOSCA into HOT. It needs no cloud.
  - The result means the same to Heat as the original. If that is not possible, the file is refused. The task then
    fails, and lists each reason and what you can do.
  - In HOT, bytes that need no change stay as they are, comments included.
  - Files are replaced atomically. They keep their mode and owner, and a symlink stays a symlink.
  - An output file is never more readable than its inputs. A new file from O(content) gets the mode 0600.
extends_documentation_fragment:
  - anneal.heat.conversion
options:
  src:
    description:
      - A template with everything it includes, a CSAR, or a folder, on the host that runs the task.
      - In a folder, templates are found by their content, and other files are left alone.
      - Give either this or O(content).
    type: path
  content:
    description:
      - The text of one template. A map is taken as a JSON template.
      - Use the C(ansible.builtin.file) lookup or C(!unsafe), so that Ansible leaves any Jinja in it alone.
      - Before ansible-core 2.19, pass JSON text through the C(string) filter, or Ansible reads it as a Python literal.
    type: raw
  dest:
    description:
      - Where to write. It is a folder if it ends in V(/), if it is one already, or if O(src) is one.
      - A folder gets every converted, unchanged and included file, under its own name and relative path.
      - If it is a file, the task fails when an included template needs a change too. Use a folder then.
      - With neither this nor O(in_place), the text is returned as RV(content).
    type: path
  in_place:
    description:
      - Replace the source files.
      - In a folder, only HOT is converted, and the other templates are listed. To replace a CloudFormation or TOSCA
        file with HOT, name it in O(src) and set O(backup).
    type: bool
    default: false
  keep_going:
    description:
      - Write the files that convert, even if others are refused. The task still fails.
      - Without it, nothing is written if one file is refused.
    type: bool
    default: false
  backup:
    description: Keep a copy of each file that is replaced, with the time in its name.
    type: bool
    default: false
attributes:
  check_mode:
    description: Can run in check mode and predict what would change.
    support: full
    details: With neither O(dest) nor O(in_place), it tells whether any file in the tree needs a change.
  diff_mode:
    description: Shows what changed, or would change.
    support: full
    details: Each file is compared with the file that it replaces, or with its source if it is new.
requirements:
  - PyYAML, with libyaml
  - tosca-parser, for TOSCA
  - yaql, to evaluate C(yaql) expressions
seealso:
  - module: anneal.heat.template_info
  - module: anneal.heat.stack
  - plugin: anneal.heat.convert
    plugin_type: filter
"""

EXAMPLES = r"""
- name: Move all templates in a folder to the newest version
  anneal.heat.template_convert:
    src: templates/
    version: wallaby
    in_place: true

- name: Make a template and all it includes run on an old cloud
  anneal.heat.template_convert:
    src: templates/site.yaml
    release: mitaka
    bind:
      ports: [80, 443]
    dest: build/mitaka/

- name: Turn CloudFormation into HOT with native servers
  anneal.heat.template_convert:
    src: app.json
    native_resources: true
    dest: app.yaml

- name: Convert text and keep the result in a variable
  anneal.heat.template_convert:
    content: "{{ lookup('ansible.builtin.file', 'templates/site.yaml', rstrip=false) }}"
    select_to_path: true
    assume: [paths_exist]
  register: converted
"""

RETURN = r"""
content:
  description: The converted template.
  returned: on success, for one template with neither O(dest) nor O(in_place)
  type: str
files:
  description: Every file that was read. A named template comes first.
  returned: unless the options are wrong
  type: list
  elements: dict
  contains:
    src:
      description: The source, as a path that opens from the working directory.
      type: str
      sample: templates/site.yaml
    dest:
      description: Where the result was, or would be, written. It is V(null) if there is no destination.
      type: str
      sample: build/mitaka/site.yaml
    status:
      description: How the result compares with the source. It does not say whether O(dest) changed.
      type: str
      choices: [converted, unchanged, refused]
    backup_file:
      description: The copy of the file that was replaced.
      returned: if one was made
      type: str
    removed_parameters:
      description: Bound parameters that were removed from the template. Stop passing them when you deploy.
      returned: if there are any
      type: list
      elements: str
findings:
  description: Every error, warning and note.
  returned: unless the options are wrong
  type: list
  elements: dict
  contains:
    rule:
      description: The stable name of the rule.
      type: str
      sample: repeat
    severity:
      description: An error means that the file is refused.
      type: str
      choices: [error, warning, info]
    file:
      description: The file that the finding is about.
      type: str
    line:
      description: The line, or V(null) if it is about the whole file.
      type: int
    column:
      description: The character in that line, counted from 1, or V(null) if it is not known.
      version_added: 2.0.0
      type: int
    path:
      description: The place in the template.
      type: str
      sample: resources.lb.properties.members
    message:
      description: The cause, and what to do next.
      type: str
summary:
  description: The outcome in one line.
  returned: unless the options are wrong
  type: str
  sample: 3 converted, 1 unchanged, 0 refused. Wrote 4 files.
"""

import os
from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.conversion import CONVERSION_SPEC, conversion_options, template_bytes
from ..module_utils._ansible.module import DiscreetModule
from ..module_utils._ansible.run import run
from ..module_utils._convert.api import deliver_paths, deliver_text
from ..module_utils._convert.output.destination import Destination
from ..module_utils._findings import messages


def convert(module: AnsibleModule) -> dict[str, Any]:
    params = module.params
    options, destination = conversion_options(params), _destination(module)
    if params["src"] is None:
        outcome = deliver_text(template_bytes(params["content"]), options, destination)
    else:
        outcome = deliver_paths([params["src"]], options, destination)

    summary = outcome.summary()
    result = outcome.result() | {"summary": summary, "warnings": messages(outcome.findings, "warning")}
    if module._diff:
        result["diff"] = [change._asdict() for change in outcome.changes()]
    if outcome.failed:
        result |= {"failed": True, "msg": "\n".join([*messages(outcome.findings, "error"), summary])}
    return result


def _destination(module: AnsibleModule) -> Destination:
    params = module.params
    return Destination(
        dest=params["dest"],
        in_place=params["in_place"],
        keep_going=params["keep_going"],
        backup=params["backup"],
        check=module.check_mode,
        # Diff mode alone must not change what a task returns, but a folder has no text to return.
        preview=module.check_mode or (module._diff and os.path.isdir(params["src"] or "")),
    )


def main() -> None:
    module = DiscreetModule(
        argument_spec={
            "src": {"type": "path"},
            "content": {"type": "raw"},
            "dest": {"type": "path"},
            "in_place": {"type": "bool", "default": False},
            "keep_going": {"type": "bool", "default": False},
            "backup": {"type": "bool", "default": False},
            **CONVERSION_SPEC,
        },
        required_one_of=[("src", "content")],
        mutually_exclusive=[("src", "content")],
    )
    run(module, convert)


if __name__ == "__main__":
    main()
