"""A part of the check `properties`: a group's member was built from the launch configuration that the group has now."""

from __future__ import annotations

from typing import Any

from ..._stack.groups import INSTANCE_GROUPS
from ..live.deployed import DeployedResource
from ..live.resources import listed
from .check import Check, Subject

_COPIED = (
    "ImageId",
    "InstanceType",
    "KeyName",
    "SecurityGroups",
    "UserData",
    "NovaSchedulerHints",
    "BlockDeviceMappings",
)


def check_launch_configuration(member: DeployedResource) -> list[Check]:
    """Only names are given, because user data often holds secrets."""
    group = member.group
    if not group or group.type not in INSTANCE_GROUPS or not (configuration := group.launch_configuration):
        return []
    # A member's own definition is plain data, in which Heat has evaluated the functions.
    given = member.definition.get(member.stack.template.version.key("properties")) or {}
    known = {name: value.data for name in _COPIED if (value := configuration.property(name)).is_known}
    if configuration.property("InstanceId").data:
        # Heat takes what the configuration leaves out from that server.
        known = {name: data for name, data in known.items() if data is not None}
    old = [name for name, value in known.items() if _as_text(value) != _as_text(given.get(name))]
    if not old:
        return []
    problem = f'{listed(old)}: the member still has an older launch configuration than "{configuration.name}"'
    repair = f'Give "{group.name}" a rolling update policy before the next change, or replace the member by scaling.'
    return [Subject(member.label, "properties").judge(False, configuration.name, old, problem, repair)]


def _as_text(value: Any) -> Any:
    """Heat's copy has the types of the schema, and may have null for what was left out."""
    if isinstance(value, dict):
        return {key: text for key, child in value.items() if (text := _as_text(child))}
    if isinstance(value, list):
        return [_as_text(item) for item in value] or ""
    text = "" if value is None else str(value)
    return text.lower() if text.lower() in ("true", "false") else text
