# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: get_attr
short_description: Follow a path into a value, as Heat's get_attr does
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Follows keys into maps and indexes into lists, and returns V(null) if the path does not exist.
  - As in Heat, only a number is an index, so the text V("0") finds nothing in a list. A negative index counts
    from the end, and an index into text gives one character.
positional: path
options:
  _input:
    description: The value to look into.
    type: raw
    required: true
  path:
    description: The keys and indexes, as separate arguments or as one list.
    type: list
    elements: raw
  default:
    description: What to return if the path does not exist, even with O(strict). It does not replace a stored V(null).
    type: raw
  strict:
    description: Fail if the path does not exist. The error names the missing key and the keys that exist.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Look into a server
  vars:
    server:
      networks:
        private: [10.0.0.5, 10.0.0.6]
  ansible.builtin.assert:
    that:
      - server | anneal.heat.get_attr('networks', 'private', 0) == '10.0.0.5'
      - server | anneal.heat.get_attr(['networks', 'private', -1], strict=true) == '10.0.0.6'
      - server | anneal.heat.get_attr('networks', 'public', 0) is none
      - server | anneal.heat.get_attr('networks', 'public', 0, default='unset') == 'unset'
"""

RETURN = r"""
_value:
  description: What is at the end of the path. If the path does not exist, O(default) or V(null).
  type: raw
"""

from typing import Any

from ansible.errors import AnsibleFilterError
from ansible.module_utils.parsing.convert_bool import boolean
from jinja2 import Undefined

from ..module_utils._errors import AnnealError
from ..plugin_utils._attribute import NO_DEFAULT, look_up
from ..plugin_utils._values import plain

_READY = (str, int)


def get_attr(value: Any, *steps: Any, path: Any = (), default: Any = NO_DEFAULT, strict: Any = False) -> Any:
    if isinstance(value, Undefined):
        # A misspelt variable is not a miss.
        return value
    # Only the path is made plain. The value may be huge, and Ansible evaluates just the parts that are touched.
    keys = [step if type(step) in _READY else plain(step) for step in steps or (path,)]
    try:
        return look_up(value, keys, default, strict is not False and boolean(strict))
    except AnnealError as error:
        raise AnsibleFilterError(f"get_attr: {error}") from None


class FilterModule:
    def filters(self) -> dict[str, Any]:
        return {"get_attr": get_attr}
