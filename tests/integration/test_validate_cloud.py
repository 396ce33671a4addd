"""Validation against what the lab really has."""

from __future__ import annotations

from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.contents import LiveContents
from ansible_collections.anneal.heat.plugins.module_utils._info.validation import validate_text
from ansible_collections.anneal.heat.plugins.module_utils._validate.options import ValidateOptions

TEMPLATE = b"""\
heat_template_version: 2021-04-16
resources:
  key: {type: OS::Nova::KeyPair, properties: {name: made-here, public_key: ssh-ed25519 AAAA}}
  hidden: {type: OS::Heat::SoftwareDeployments, properties: {servers: {}}}
  queue: {type: OS::Zaqar::Queue}
  right:
    type: OS::Nova::Server
    properties: {image: lab-image, flavor: m1.tiny, key_name: made-here, networks: [network: private]}
  wrong:
    type: OS::Nova::Server
    properties: {image: lab-imgae, flavor: m1.tniy, key_name: nobody, networks: [network: privat]}
"""


def test_only_what_the_cloud_lacks_is_an_error(lab):
    validation = validate_text(TEMPLATE, ValidateOptions(cloud=LiveContents(lab.cloud)))
    errors = {each.path: each.message for each in validation.findings if each.severity == "error"}
    wrong = (f"resources.wrong.properties.{name}" for name in ("image", "flavor", "key_name", "networks[0].network"))
    assert list(errors) == ["resources.queue.type", *wrong]
    assert 'Did you mean "lab-image"?' in errors["resources.wrong.properties.image"]
