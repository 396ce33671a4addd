# Copyright (c) The anneal.heat contributors
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  version:
    description:
      - The HOT version to convert to, as a date such as V(2016-10-14) or an alias such as V(newton).
        It is written as you give it.
      - With neither this nor O(release), HOT keeps its version, and CloudFormation and TOSCA become the newest HOT.
    type: str
  release:
    description:
      - The OpenStack release that the result must run on, by name or number, such as V(mitaka) or V(2024.1).
      - Only the parts that this release does not support are rewritten. You cannot combine it with O(version).
    type: str
  source_release:
    description:
      - The OpenStack release on which the templates work today. By default it is the newest.
      - Heat reads some templates differently from one release to the next. The result keeps the meaning that it has on
        this release.
    version_added: 2.0.0
    type: str
  source_version:
    description: The HOT version of files that have no version line. No such line is added to them.
    type: str
  select_to_path:
    description: Write C(Fn::Select) chains as C(get_attr) and C(get_param) paths, even where the version allows both.
    type: bool
    default: false
  native_resources:
    description:
      - Write C(OS::Nova::Server) for C(AWS::EC2::Instance), with C(Tags) as C(metadata) and C(NovaSchedulerHints)
        as C(scheduler_hints).
    type: bool
    default: false
  migrate:
    description:
      - Replace the types that the target does not have with similar types, even though the result is not exact.
        Use it for types that OpenStack has retired, and for templates that were written for AWS.
      - It implies O(native_resources). The findings of the rule C(differs) list what changes.
    version_added: 2.0.0
    type: bool
    default: false
  mapping:
    description:
      - With O(migrate), the keys C(flavors), C(images) and C(zones) map the source's names, or patterns such as
        V(t3.*), to the cloud's. The key C(external_network) names the network that floating IPs come from.
      - A name that is not mapped becomes a required parameter.
    version_added: 2.0.0
    type: dict
    default: {}
  drop:
    description:
      - With O(migrate), the types (V(AWS::IAM::*)) and properties (V(AWS::EC2::Volume.Encrypted)) that may be left out
        if they have no counterpart.
    version_added: 2.0.0
    type: list
    elements: str
    default: []
  hint_tags:
    description: The keys of the tags to treat as scheduler hints. Early Heat passed all tags as hints.
    type: list
    elements: str
    default: []
  replace_deprecated:
    description: Use the current names of renamed resource types and properties.
    type: bool
    default: false
  environment:
    description: Environment files. Their C(resource_registry) says which templates are nested. Later files win.
    type: list
    elements: path
    default: []
  bind:
    description:
      - Parameter values that the conversion may write into the template, if the target has no equivalent function.
      - Such a parameter is then restricted to that value, or removed, so that Heat rejects any other value.
        The value of a hidden parameter is never written.
    type: dict
    default: {}
  bind_defaults:
    description: Treat the default of each parameter as if it were given in O(bind).
    type: bool
    default: false
  assume:
    description: Conditions that you know are true. Some rewrites are exact only under such a condition.
    type: list
    elements: str
    default: []
    choices:
      paths_exist: Each C(Fn::Select) finds its key or index in real lists and maps, and digits mean an index.
      plain_resources: A resource whose name is computed, or that is defined in another file, is not a group.
      joins_text: A value of unknown type that is joined or used as a replacement is text.
      valid_inputs: You pass no value that the original would reject. A check that the target lacks may be removed.
      small_values: Lists and maps stay within 200 items, so C(yaql) may stand in for a newer function.
      plain_urls: The parts of each C(make_url) need no percent-encoding, so a join may stand in for it.
      safe_values: No value arrives that an old engine reads differently, such as an empty list before kilo.
  flavors:
    description:
      - For TOSCA, the flavors to choose from, as M(anneal.heat.cloud_info) returns them. The smallest match is used.
      - Without them, each flavor becomes a parameter.
    type: list
    elements: dict
    default: []
  images:
    description:
      - For TOSCA, the images to pick from, as M(anneal.heat.cloud_info) returns them.
      - Without them, each image becomes a parameter.
    type: list
    elements: dict
    default: []
  url_imports:
    description: For TOSCA, fetch imports that are URLs. No other URL is ever fetched.
    type: bool
    default: false
  ignore:
    description:
      - With O(release), a template is refused unless its result passes M(anneal.heat.template_validate) for that
        release. Name here the checks to skip, such as V(include-missing).
    version_added: 2.0.0
    type: list
    elements: str
    default: []
"""
