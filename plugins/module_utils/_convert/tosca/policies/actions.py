"""What an alarm calls when it goes off."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ...._source.includes import is_url
from ..build import Build, Group
from ..reading.model import Policy
from ..reading.parts import Part, ToscaRefusal


def _scaling_target(build: Build, policy: Policy, action: Part, direction: str | None) -> tuple[Group, str]:
    """The group that an action names, and the way to scale it. Tacker spells a way as `NAME-out` or `NAME-in`."""
    name = policy.topology.qualified(action.text())
    for group in build.groups:
        ways = {f"{group.source.name}{joint}{way}": way for way in group.policies for joint in ("-", "_scale_")}
        way = ways.get(name) or (direction if name == group.source.name else None)
        if way and way in group.policies:
            return group, way
    message = f'Heat cannot do "{action.text()}". An action is a URL, or a scaling policy as NAME-out or NAME-in.'
    raise ToscaRefusal("tosca-policy", action, message)


def alarm_actions(
    build: Build, policy: Policy, actions: list[Part], direction: str | None
) -> tuple[list[Value], list[Group]]:
    """The URLs to call, and the groups that they scale."""
    urls: list[Value] = []
    groups = []
    for action in actions:
        if is_url(action.text()):
            urls.append(action.text())
        elif action.text() != "noop":
            group, way = _scaling_target(build, policy, action, direction)
            urls.append({"get_attr": [group.policies[way], "alarm_url"]})
            groups.append(group)
    return urls, groups
