# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: tags_to_metadata
short_description: Turn an instance's Tags into the metadata that Nova receives
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Does to a list of tags what Heat does to the C(Tags) of an C(AWS::EC2::Instance).
  - Keys and values become text. If a key is repeated, the last value counts.
    A list that Heat would reject is an error.
options:
  _input:
    description: The tags, each a map with a C(Key) and a C(Value).
    type: list
    elements: dict
    required: true
seealso:
  - plugin: anneal.heat.tags_to_hints
    plugin_type: filter
"""

EXAMPLES = r"""
- name: Work out a server's metadata
  vars:
    instance_tags:
      - {Key: role, Value: web}
      - {Key: port, Value: 8080}
  ansible.builtin.assert:
    that:
      - "instance_tags | anneal.heat.tags_to_metadata == {'role': 'web', 'port': '8080'}"
"""

RETURN = r"""
_value:
  description: The metadata, with text for every key and value.
  type: dict
"""

from typing import Any

from ..module_utils._language import nova
from ..plugin_utils._filtering import filter_errors
from ..plugin_utils._values import plain, verbatim


def tags_to_metadata(tags: Any) -> Any:
    with filter_errors("tags_to_metadata"):
        return verbatim(nova.tags_to_metadata(plain(tags)))


class FilterModule:
    def filters(self) -> dict[str, Any]:
        return {"tags_to_metadata": tags_to_metadata}
