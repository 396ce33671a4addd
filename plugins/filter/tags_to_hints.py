# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: tags_to_hints
short_description: Turn an instance's NovaSchedulerHints into the hints that Nova receives
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Does to a list of tags what Heat does to the C(NovaSchedulerHints) of an C(AWS::EC2::Instance).
  - Keys and values become text, and the values of a repeated key become a list.
    A list that Heat would reject is an error.
options:
  _input:
    description: The hints, each a map with a C(Key) and a C(Value).
    type: list
    elements: dict
    required: true
seealso:
  - plugin: anneal.heat.tags_to_metadata
    plugin_type: filter
"""

EXAMPLES = r"""
- name: Work out a server's scheduler hints
  vars:
    hints:
      - {Key: different_host, Value: db-1}
      - {Key: different_host, Value: db-2}
      - {Key: group, Value: web}
  ansible.builtin.assert:
    that:
      - "hints | anneal.heat.tags_to_hints == {'different_host': ['db-1', 'db-2'], 'group': 'web'}"
"""

RETURN = r"""
_value:
  description: The hints. Each value is text, or a list of texts for a repeated key.
  type: dict
"""

from typing import Any

from ..module_utils._language import nova
from ..plugin_utils._filtering import filter_errors
from ..plugin_utils._values import plain, verbatim


def tags_to_hints(tags: Any) -> Any:
    with filter_errors("tags_to_hints"):
        return verbatim(nova.tags_to_hints(plain(tags)))


class FilterModule:
    def filters(self) -> dict[str, Any]:
        return {"tags_to_hints": tags_to_hints}
