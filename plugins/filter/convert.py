# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: convert
short_description: Convert the text of a Heat, CloudFormation or TOSCA template
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Does what M(anneal.heat.template_convert) does with C(content), on the controller and without a task.
  - If the template is refused, the error lists every reason. Jinja in the template stays text.
extends_documentation_fragment:
  - anneal.heat.conversion
options:
  _input:
    description: The text of one template. A map is taken as a JSON template.
    type: raw
    required: true
requirements:
  - PyYAML, with libyaml
  - tosca-parser, for TOSCA
  - yaql, to evaluate C(yaql) expressions
seealso:
  - module: anneal.heat.template_convert
"""

EXAMPLES = r"""
- name: Show a template in the newest version
  vars:
    site: "{{ lookup('ansible.builtin.file', 'templates/site.yaml', rstrip=false) }}"
  ansible.builtin.debug:
    msg: "{{ site | anneal.heat.convert(version='wallaby', assume=['paths_exist']) }}"
"""

RETURN = r"""
_value:
  description: The converted template.
  type: str
"""

from typing import Any

from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible.utils.display import Display

from ..module_utils._errors import AnnealError, UsageError
from ..plugin_utils._filtering import filter_errors
from ..plugin_utils._values import plain, verbatim

_SEE_DOCUMENTATION = "ansible-doc -t filter anneal.heat.convert lists the arguments."


def convert(text: Any, **params: Any) -> Any:
    # Ansible imports all of a collection's filters to find one, so the others should not pay for the converter.
    from ..module_utils._ansible.conversion import CONVERSION_SPEC, conversion_options, template_bytes
    from ..module_utils._convert.api import deliver_text
    from ..module_utils._convert.output.destination import Destination
    from ..module_utils._findings import messages
    from ..module_utils._validate.wording import advice

    with filter_errors("convert"):
        given = {name: value for name, value in plain(params).items() if value is not None}
        for name in (name for name in given if name not in CONVERSION_SPEC):
            raise UsageError(f'There is no argument "{name}". {advice(name, CONVERSION_SPEC, _SEE_DOCUMENTATION)}')
        checked = ArgumentSpecValidator(CONVERSION_SPEC).validate(given)
        if checked.error_messages:
            raise UsageError(" ".join(checked.error_messages))
        options = conversion_options(checked.validated_parameters)
        outcome = deliver_text(template_bytes(plain(text)), options, Destination())
        if outcome.failed:
            raise AnnealError("\n".join(messages(outcome.findings, "error")))
    for warning in messages(outcome.findings, "warning"):
        Display().warning(warning)
    return verbatim(outcome.result()["content"])


class FilterModule:
    def filters(self) -> dict[str, Any]:
        return {"convert": convert}
