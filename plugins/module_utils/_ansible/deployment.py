"""A deployment as a task."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from typing import Any

from ansible.module_utils.basic import AnsibleModule

from .._cloud.deploy.api import deploy, plan
from .._cloud.deploy.event_feed import OnEvent, event_line
from .._cloud.deploy.result import Result
from .._cloud.options import PROTECTED_BY_DEFAULT, StackOptions
from .._cloud.verify.options import VERIFICATION_SPEC
from .._spelling import Spelling, spelled
from .cloud import SECRET_PARAMETERS, cloud_of
from .conversion import CONVERSION_SPEC, conversion_options, template_bytes
from .progress import progress_writer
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
    "secret_parameters": SECRET_PARAMETERS,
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
    body, conversion = params["template_body"], params["conversion"] or {}
    given = {
        "template_body": None if body is None else template_bytes(body),
        "conversion": conversion_options(conversion) if any(conversion.values()) else None,
    }
    return StackOptions.of({**params, **given})


def stack_spelling(params: Mapping[str, Any]) -> Spelling:
    return in_role(prefix) if (prefix := params["variable_prefix"]) else below("conversion", _CONVERSION)


def deploy_stack(module: AnsibleModule) -> dict[str, Any]:
    """The result of the stack module."""
    params, check_mode = module.params, module.check_mode
    cloud, options = cloud_of(module, params["timeout"]), stack_options(params)
    on_event = _on_event(options.name)
    result = (
        Result.predicted(plan(cloud, options, on_wait=on_event)) if check_mode else deploy(cloud, options, on_event)
    )
    data = result.as_data(with_diff=module._diff, is_verbose=module._verbosity > 0)
    if result.error and data.get("diff"):
        # Ansible shows no diff for a task that fails.
        data["msg"] += "\n\n" + "".join(map(_unified, data["diff"]))
    if params["verification"] is None or not result.can_be_verified or (check_mode and result.changed):
        return data
    # A packed module compiles all that it imports.
    from .._cloud.deploy.verified import with_verification

    # The deployment has a timeout of its own.
    prefix, checks = params["variable_prefix"], params["verification"]
    with spelled(
        in_role(prefix, {"timeout": "verify_timeout"}) if prefix else below("verification", VERIFICATION_SPEC)
    ):
        return with_verification(result, data, checks, check_mode=check_mode)


def _on_event(stack: str) -> OnEvent | None:
    write = progress_writer()
    return (lambda event: write(event_line(stack, event))) if write else None


def _unified(entry: Mapping[str, str]) -> str:
    if "prepared" in entry:
        return entry["prepared"]
    before, after = (entry[side].splitlines() for side in ("before", "after"))
    headers = f"before: {entry['before_header']}", f"after: {entry['after_header']}"
    return "".join(f"{line}\n" for line in difflib.unified_diff(before, after, *headers, lineterm=""))
