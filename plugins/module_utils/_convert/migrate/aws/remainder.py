"""The parts of a template for AWS that no migration of a type deals with."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from ...._language.calls import Node, calls_in, first_argument, is_map, section, without
from ...._language.functions.conditions import OMITTED
from ...._source.includes import names_template
from ...._spelling import option
from ...cloudformation.aws_names import ID_PREFIX, IDENTIFIER, kind_of
from ...cloudformation.aws_types import KEPT_TYPES
from ...cloudformation.branches import present
from ...cloudformation.type_checks import check_resource, needs_aws
from ..draft import Draft
from .launch import CONFIGURATION, TEMPLATE
from .names import map_parameter, with_own_ids
from .nested_stack import passed_down
from .reading import mentioned
from .security_group import GROUP
from .topology import VPC

_CERTIFICATE = r"arn:.*(?:acm|certificate).*"
_WAIT = "AWS::CloudFormation::WaitCondition"


def refuse_services(draft: Draft) -> None:
    """In one list, so that the user decides on them at once."""
    lacking: dict[str, list[str]] = {}
    for name, type_name in draft.types.items():
        if name in draft.migrations or name in draft.dropped or name in draft.blocked:
            continue
        if type_name in KEPT_TYPES:
            _check_kept(draft, name)
        elif needs_aws(type_name, {"ServiceToken": None}):
            draft.blocked.add(name)
            lacking.setdefault(type_name, []).append(name)
    if lacking:
        listed = "; ".join(f"{type_name} ({', '.join(names)})" for type_name, names in lacking.items())
        message = (
            f"These have no migration: {listed}. Map each type to a template of your own with {option('environment')}, "
            f"or do without it: {option('drop', list(lacking))}"
        )
        draft.report.error("aws-type", draft.path(next(iter(lacking.values()))[0]), message)


def _check_kept(draft: Draft, name: str) -> None:
    if draft.types[name] == _WAIT:
        message = (
            "The stack fails after Timeout unless a guest sends the signal, and an image without AWS's cfn-signal "
            f"never does. Send it with curl to the URL of the handle, or add {option('drop', [_WAIT])}."
        )
        draft.report.warning("aws-script", draft.path(name), message)
    check_resource(draft.resources[name], draft.path(name), draft.parameters, draft.report)


def check_nothing_is_kept(draft: Draft, name: str) -> None:
    """For a resource that becomes part of others. A rule stays if its group does, and a route if its VPC does."""
    policy = draft.resources[name].get("deletion_policy", "Delete")
    vpcs = [] if draft.types[name] in (TEMPLATE, CONFIGURATION) else draft.of_type(VPC)
    heirs = mentioned(draft, draft.properties[name].get("GroupId"), GROUP) or vpcs
    if policy != "Delete" and not (heirs and all(draft.resources[h].get("deletion_policy") == policy for h in heirs)):
        draft.lacks(name, ("DeletionPolicy",), "this becomes part of other resources, and is deleted with them")


def for_this_cloud(draft: Draft, name: str, body: Node) -> Node:
    """A definition in which AWS's names and IDs are the cloud's, also those that it passes to a nested template."""
    if not is_map(body):
        return body
    if names_template(str(body.get("type"))):
        return present(body | {"properties": passed_down(draft, name, body) or OMITTED})
    return with_own_ids(draft, name, body) if "properties" in body or "external_id" in body else body


def with_own_parameters(draft: Draft, template: dict[str, Any], written: Collection[str]) -> dict[str, Any]:
    """Without the lookup tables and imports that nothing reads any more, and without what only AWS's IDs satisfy."""
    named = (first_argument(args) for _path, _name, args in calls_in(template, ("get_param",)))
    used = {name for name in named if isinstance(name, str)}
    kept = {}
    for name, schema in section(template, "parameters").items():
        if kind_of(schema.get("default")) == "images" and name not in draft.new_parameters:
            map_parameter(draft, "images", name)
        if name in used or (schema["type"] != "json" and (name in written or "default" in schema)):
            kept[name] = _for_any_id(draft, name, draft.new_parameters.pop(name, schema))
    return template | {"parameters": kept} if kept else without(template, "parameters")


def _for_any_id(draft: Draft, name: str, schema: dict[str, Any]) -> dict[str, Any]:
    def is_for_aws(rule: dict[str, Any]) -> bool:
        return bool(
            re.search(f"{ID_PREFIX}|{_CERTIFICATE}", str(rule.get("allowed_pattern", rule.get("allowed_values", ""))))
        )

    rules = [rule for rule in schema.get("constraints", ()) if not is_for_aws(rule)]
    new = schema | {"constraints": rules} if rules else without(schema, "constraints")
    if re.fullmatch(f"{IDENTIFIER}(,{IDENTIFIER})*|{_CERTIFICATE}", str(schema.get("default"))):
        new = without(new, "default")
    if new != schema:
        message = "This parameter now takes the cloud's IDs, so a default or a rule that fits only AWS's is left out."
        draft.report.warning("differs", ("parameters", name), message)
    return new
