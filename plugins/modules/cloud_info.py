#!/usr/bin/python
# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: cloud_info
short_description: Find out which templates a cloud can run
version_added: 1.0.0
author: The anneal.heat contributors (!UNKNOWN)
description:
  - Returns the template versions, functions and resource types of a cloud's Heat, its likely release,
    Nova's microversion, and its flavors and images.
  - You can pass RV(release), RV(flavors) and RV(images) to the same options of M(anneal.heat.template_convert).
extends_documentation_fragment:
  - anneal.heat.connection
  - anneal.heat.reader
  - anneal.heat.reader.attributes
seealso:
  - module: anneal.heat.template_convert
"""

EXAMPLES = r"""
- name: Ask the cloud what it offers
  anneal.heat.cloud_info:
    cloud: production
  register: offered

- name: Convert a TOSCA template for it
  anneal.heat.template_convert:
    src: tosca/shop.yaml
    dest: heat/
    release: "{{ offered.release }}"
    flavors: "{{ offered.flavors }}"
    images: "{{ offered.images }}"
"""

RETURN = r"""
versions:
  description: The HOT versions that Heat reads, oldest first.
  returned: always
  type: list
  elements: str
  sample: ["2013-05-23", "2014-10-16"]
newest_version:
  description: The last of RV(versions).
  returned: always
  type: str
  sample: "2021-04-16"
functions:
  description: The intrinsic functions of each version. Condition functions are not listed.
  returned: always
  type: dict
  sample: {"2014-10-16": [Fn::Select, get_attr, get_file]}
types:
  description: The resource types that this user can create.
  returned: always
  type: list
  elements: str
release:
  description: The oldest OpenStack release that fits RV(newest_version) and RV(nova_microversion).
  returned: always
  type: str
  sample: caracal
nova_microversion:
  description: Nova's newest microversion, or null if there is no Nova or it has none.
  returned: always
  type: str
  sample: "2.100"
flavors:
  description: The flavors, with C(ram) in MiB and C(disk) in GiB.
  returned: always
  type: list
  elements: dict
  sample: [{name: m1.small, id: "2", vcpus: 1, ram: 2048, disk: 20}]
mapping:
  description:
    - A draft of O(anneal.heat.template_convert#module:mapping). It maps each common instance size of AWS to the
      smallest flavor that has enough cores and memory. If no flavor is large enough, the size is left out.
  returned: always
  version_added: 2.0.0
  type: dict
  sample: {flavors: {t2.micro: m1.small, "m[4-8]*.large": m1.large}}
images:
  description: The active images. A property that an image lacks is null.
  returned: always
  type: list
  elements: dict
  sample:
    - name: debian-12
      id: 5d0c
      architecture: x86_64
      os_type: linux
      os_distro: debian
      os_version: "12"
      min_disk: 2
      min_ram: 0
"""

from typing import Any

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._ansible.cloud import READER_SPEC, CloudModule, cloud_of
from ..module_utils._ansible.run import run
from ..module_utils._convert.migrate.aws.sizes import drafted_mapping


def job(module: AnsibleModule) -> dict[str, Any]:
    cloud = cloud_of(module, module.params["timeout"])
    offered = cloud.capabilities
    return {"changed": False, **offered.as_result(), "mapping": drafted_mapping(offered.flavors)}


def main() -> None:
    run(CloudModule(READER_SPEC), job)


if __name__ == "__main__":
    main()
