# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: from_heat
short_description: Read a template or an environment as Heat reads it
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Turns YAML or JSON text into data. Unlike with P(ansible.builtin.from_yaml#filter), dates stay text, so
    C(heat_template_version) is what Heat sees.
  - CloudFormation's short tags become their long forms, so C(!Ref Name) is a map with the key C(Ref).
  - If a key is repeated, the last value counts, with a warning. Jinja in the template stays text.
options:
  _input:
    description: The text.
    type: str
    required: true
requirements:
  - PyYAML, with libyaml
"""

EXAMPLES = r"""
- name: List a template's parameters
  vars:
    site: "{{ lookup('ansible.builtin.file', 'templates/site.yaml') | anneal.heat.from_heat }}"
  ansible.builtin.debug:
    msg: "Version {{ site.heat_template_version }} takes {{ site.parameters | list | join(', ') }}"
"""

RETURN = r"""
_value:
  description: The template as data.
  type: dict
"""

from typing import Any

from ansible.utils.display import Display

from ..plugin_utils._filtering import filter_errors
from ..plugin_utils._values import plain, verbatim


def from_heat(text: Any) -> Any:
    # Ansible imports all of a collection's filters to find one, so the others should not pay for the reader.
    from ..module_utils._ansible.conversion import template_bytes
    from ..module_utils._source.document import parse_document

    with filter_errors("from_heat"):
        document = parse_document(template_bytes(plain(text)), "<content>")
    for key, line in document.duplicates:
        Display().warning(f'from_heat: line {line} repeats the key "{key}". As in Heat, the last one counts.')
    return verbatim(document.data)


class FilterModule:
    def filters(self) -> dict[str, Any]:
        return {"from_heat": from_heat}
