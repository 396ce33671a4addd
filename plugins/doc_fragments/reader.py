# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  wait:
    description: Has no effect. It is accepted because every module of C(openstack.cloud) takes it.
    type: bool
    default: true
  timeout:
    description: For how many seconds a failed request is tried again.
    type: int
    default: 180
"""

    ATTRIBUTES = r"""
options: {}
attributes:
  check_mode:
    description: Can run in check mode.
    support: full
    details: It changes nothing in any mode.
  diff_mode:
    description: Shows what changed in diff mode.
    support: N/A
    details: It changes nothing.
"""
