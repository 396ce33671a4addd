"""A deployment as a task."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from .._cloud.client.connection import Cloud
from .._cloud.deploy.api import deploy, plan
from .._cloud.deploy.result import Result
from .._cloud.options import PROTECTED_BY_DEFAULT, StackOptions
from .._spelling import Spelling
from .conversion import CONVERSION_SPEC, conversion_options, template_bytes
from .spellings import below, in_role

#: The module has `environment` and `assume` for itself, and hands them on to the conversion.
_CONVERSION = {name: spec for name, spec in CONVERSION_SPEC.items() if name not in ("environment", "assume", "ignore")}

STACK_SPEC: dict[str, Any] = {
    "name": {"type": "str", "required": True},
    "state": {"type": "str", "default": "present", "choices": ["absent", "present"]},
    "template": {"type": "str"},
    "template_body": {"type": "raw"},
    "environment": {"type": "list", "elements": "str"},
    "parameters": {"type": "dict", "default": {}},
    # Ansible's no_log would also blank these values out of outputs that only happen to have the same text.
    "secret_parameters": {"type": "dict", "no_log": False},
    "tags": {"type": "list", "elements": "str", "aliases": ["tag"]},
    "rollback": {"type": "bool", "default": False},
    "wait": {"type": "bool", "default": True},
    "timeout": {"type": "int", "default": 3600},
    "existing": {"type": "bool", "default": False},
    "converge": {"type": "bool", "default": False},
    "protect": {"type": "list", "elements": "str", "default": PROTECTED_BY_DEFAULT},
    "convert": {"type": "str", "default": "auto", "choices": ["auto", "never"]},
    "assume": CONVERSION_SPEC["assume"],
    "conversion": {"type": "dict", "options": _CONVERSION},
    "variable_prefix": {"type": "str"},
}


def stack_options(params: Mapping[str, Any]) -> StackOptions:
    given = {each.name: params[each.name] for each in fields(StackOptions) if params.get(each.name) is not None}
    if "tags" in given:
        given["tags"] = sorted({tag for tags in given["tags"] for tag in tags.split(",") if tag})
    if "template_body" in given:
        given["template_body"] = template_bytes(given["template_body"])
    conversion = given.pop("conversion", {})
    return StackOptions(**given, conversion=conversion_options(conversion) if any(conversion.values()) else None)


def stack_spelling(params: Mapping[str, Any]) -> Spelling:
    return in_role(prefix) if (prefix := params["variable_prefix"]) else below("conversion", _CONVERSION)


def deploy_stack(cloud: Cloud, params: Mapping[str, Any], *, check_mode: bool, diff_mode: bool) -> dict[str, Any]:
    """The result of the stack module."""
    options = stack_options(params)
    result = Result.predicted(plan(cloud, options)) if check_mode else deploy(cloud, options)
    data = result.as_data(with_diff=diff_mode)
    if result.error and data.get("diff"):
        # Ansible shows no diff for a task that fails.
        data["msg"] += "\n\n" + "".join(map(_unified, data["diff"]))
    is_pending = not options.wait or (check_mode and result.changed)
    if params.get("verification") is None or options.state == "absent" or result.error or is_pending:
        return data
    # A task compiles all that it imports.
    from .verification import with_verification

    data = with_verification(data, cloud, params, check_mode=check_mode)
    return result.plan.discretion.result(data) if data.get("failed") else data


def _unified(entry: Mapping[str, str]) -> str:
    if "prepared" in entry:
        return entry["prepared"]
    before, after = (entry[side].splitlines() for side in ("before", "after"))
    headers = f"before: {entry['before_header']}", f"after: {entry['after_header']}"
    return "".join(f"{line}\n" for line in difflib.unified_diff(before, after, *headers, lineterm=""))
