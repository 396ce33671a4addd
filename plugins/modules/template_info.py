#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: template_info
short_description: Show what templates use, which releases run them, and what blocks a conversion
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Examines a template with everything it includes, or every template in a folder. It needs no cloud and writes
    nothing.
  - It takes the conversion options of M(anneal.heat.template_convert), and reports what that module would do with them.
  - A blocked template does not fail the task. The task fails only if O(src) or O(content) itself cannot be read.
extends_documentation_fragment:
  - anneal.heat.conversion
options:
  src:
    description:
      - A template, a CSAR or a folder, on the host that runs the task.
      - Give either this or O(content).
    type: path
  content:
    description: The text of one template. A map is taken as a JSON template.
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
  - yaql, to tell whether C(yaql) expressions can be evaluated
seealso:
  - module: anneal.heat.template_convert
  - module: anneal.heat.cloud_info
"""

EXAMPLES = r"""
- name: Audit a tree before a cloud upgrade
  anneal.heat.template_info:
    src: templates/
    release: epoxy
  register: audit

- name: Stop if a template is blocked
  ansible.builtin.assert:
    that: audit.summary.refused == 0 and audit.summary.unreadable == 0
    fail_msg: "{{ audit.findings | selectattr('severity', 'eq', 'error') | list }}"

- name: Examine one template
  anneal.heat.template_info:
    src: templates/site.yaml
  register: site

- name: Save its dependency graph
  ansible.builtin.copy:
    content: "{{ site.templates[0].graph }}"
    dest: site.mmd
    mode: "0644"
"""

RETURN = r"""
templates:
  description: Each template that was read. A named template comes first.
  returned: success
  type: list
  elements: dict
  contains:
    src:
      description: The file, as a path that opens from the working directory.
      type: str
    language:
      description: The language that it is written in.
      type: str
      choices: [hot, cloudformation, tosca]
    version:
      description: Its version line, as written.
      type: str
      sample: newton
    status:
      description: The status that M(anneal.heat.template_convert) would give it with the same options.
      type: str
      choices: [converted, unchanged, refused]
    blockers:
      description: The reasons for which a conversion would refuse it. Each says what you can do.
      type: list
      elements: dict
    oldest:
      description:
        - The oldest C(version) and C(release) for the template with its nested templates, or V(null) if there is none.
        - C(as_written) has the oldest release that runs the template as it is, and the oldest version for which only
          the version line has to change. Both are given only for HOT.
        - C(converted) has the oldest version and release to which the template can be converted.
      type: dict
      sample:
        as_written: {version: "2015-04-30", release: newton}
        converted: {version: "2013-05-23", release: juno}
    breaks_in:
      description: The first release that no longer creates a type of this template or of a nested template.
      type: str
      sample: caracal
    parameters:
      description: By name, the C(type), C(description), C(required), C(hidden) and, unless it is hidden, C(default).
      type: dict
    outputs:
      description: By name, the C(description).
      type: dict
    resources:
      description: By name, the C(type), and in C(depends_on) the resources that it waits for.
      type: dict
    types:
      description: How often each resource type is used, members of groups included.
      type: dict
    functions:
      description: How often each function is called.
      type: dict
    files:
      description:
        - What it includes, each with its C(name), its C(kind) (V(template) or V(file)) and whether it was C(found),
          which is V(null) for a URL.
      type: list
      elements: dict
    outdated_types:
      description:
        - Each use of a C(type) whose C(state) is V(deprecated), V(stub) or V(removed), with its C(line) and C(path).
        - C(substitute) is the type to use. C(since) is the first release in which the old type no longer works.
      type: list
      elements: dict
    calls_read_as_data:
      description:
        - Each map that looks like a call to a C(function) but is plain data to Heat, with its C(line) and C(path).
        - C(since) is the first version that has the function.
      type: list
      elements: dict
    graph:
      description: The dependencies among its resources, as a Mermaid flowchart.
      type: str
unreadable:
  description: The files that seem to be templates but cannot be read. RV(findings) says why.
  returned: success
  type: list
  elements: str
findings:
  description: Every blocker, warning and note, as M(anneal.heat.template_convert) returns them.
  returned: unless the options are wrong
  type: list
  elements: dict
remedy:
  description:
    - The options to add so that more templates convert. It is null if no option helps.
    - It holds C(assume), C(bind) and C(bind_defaults), and under C(refused) the number of files that stay blocked.
    - A null in C(bind) marks a parameter that has no default, and needs a value from you.
  returned: success
  version_added: 2.0.0
  type: dict
summary:
  description:
    - The counts C(templates), C(unchanged), C(converted), C(refused) and C(unreadable).
    - C(versions), C(types), C(functions) and C(blockers) say how many templates have each. The most common comes first.
  returned: success
  type: dict
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.conversion import CONVERSION_SPEC, conversion_options, template_bytes
from ..module_utils._ansible.module import DiscreetModule
from ..module_utils._ansible.run import run
from ..module_utils._findings import messages
from ..module_utils._info.survey import survey_path, survey_text


def examine(module: AnsibleModule) -> dict[str, Any]:
    params, options = module.params, conversion_options(module.params)
    if params["src"] is None:
        survey = survey_text(template_bytes(params["content"]), options)
    else:
        survey = survey_path(params["src"], options)
    if survey.failed:
        return survey.result() | {"failed": True, "msg": "\n".join(messages(survey.findings, "error"))}
    unreadable = (finding for finding in survey.findings if finding.file in survey.unreadable)
    return survey.result() | {"warnings": messages(unreadable, "error")}


def main() -> None:
    module = DiscreetModule(
        argument_spec={"src": {"type": "path"}, "content": {"type": "raw"}, **CONVERSION_SPEC},
        required_one_of=[("src", "content")],
        mutually_exclusive=[("src", "content")],
    )
    run(module, examine)


if __name__ == "__main__":
    main()
