"""The triggers of monitoring and scaling policies: one Aodh alarm each."""

from __future__ import annotations

import json
import re

from ...._language.calls import Node as Value
from ...._language.calls import is_map
from ...._source.includes import is_url
from ..build import Build
from ..reading.model import SERVERS, Node, Policy
from ..reading.parts import Part, ToscaRefusal
from .actions import alarm_actions

#: Ceilometer copies this key of a server's metadata to the `server_group` of its measurements.
_TAG = "metering.server_group"
_OPERATORS = {
    **{"greater_than": "gt", "greater_or_equal": "ge", "greater_equal": "ge"},
    **{"less_than": "lt", "less_or_equal": "le", "less_equal": "le", "equal": "eq", "not_equal": "ne"},
}
_CONDITION_KEYS = (
    *("constraint", "threshold", "comparison_operator"),
    *("granularity", "evaluations", "aggregation_method", "resource_type"),
)
_DIRECTIONS = {"gt": "out", "ge": "out", "lt": "in", "le": "in"}
_METHODS = {"average": "mean", "summary": "sum", "maximum": "max", "minimum": "min"}


def check(build: Build, policy: Policy) -> None:
    if not policy.part.get("triggers").value:
        raise ToscaRefusal("tosca-policy", policy.part, f'"{policy.name}" has no triggers. Give it one, or remove it.')


def add_triggers(build: Build, policy: Policy) -> None:
    for name, trigger in policy.part.get("triggers").entries().items():
        trigger.allow_only(("description", "event_type", "event", "metric", "metadata", "condition", "action"))
        condition = trigger.get("condition")
        condition.allow_only(_CONDITION_KEYS)
        operator, threshold = _comparison(condition)
        actions, groups = alarm_actions(build, policy, _actions(policy, trigger), _DIRECTIONS.get(operator))
        if not actions:
            build.notes.warning("tosca-policy", trigger, f'"{name}" has no action, so its alarm only changes state.')
        watched = build.targets(policy) or [server for group in groups for server in group.servers]
        method = condition.get("aggregation_method").text() or "mean"
        properties = {
            "description": trigger.get("description").text().strip() or None,
            "metric": _metric(trigger),
            "aggregation_method": _METHODS.get(method, method),
            "granularity": condition.get("granularity").value,
            "evaluation_periods": condition.get("evaluations").value,
            "comparison_operator": operator,
            "threshold": threshold,
            "resource_type": condition.get("resource_type").text() or "instance",
            "query": _query(build, policy, trigger, watched),
            "alarm_actions": actions or None,
        }
        build.stack.name(policy, name, wanted=policy.topology.qualified(name))
        alarm = build.stack.add(policy, name, "OS::Aodh::GnocchiAggregationByResourcesAlarm", properties)
        build.stack.resources[alarm].origin = trigger


def _actions(policy: Policy, trigger: Part) -> list[Part]:
    action = trigger.get("action")
    if not policy.type.is_a("tosca.policies.Scaling") or isinstance(action.value, list):
        return action.items()
    if not action.is_map and is_url(action.text()):
        return [action]
    # A scaling policy's own trigger scales it, whatever name it gives to that. The name may say which way.
    way = re.search(r"scal(?:e|ing)[ _-]?(in|out)(?![a-z])", str(action.value).lower())
    return [action._replace(value=f"{policy.part.path[-1]}-{way[1]}" if way else policy.part.path[-1])]


def _comparison(condition: Part) -> tuple[str, float]:
    """From the keys for them, or else from a constraint such as `utilization greater_than 60%`."""
    constraint = condition.get("constraint")
    words = (
        " ".join(f"{key} {value}" for key, value in constraint.value.items())
        if constraint.is_map
        else constraint.text()
    )
    stated = re.fullmatch(r"(?:[\w.]+ +)?([a-z_]+) +(-?\d{1,30}(?:\.\d+)?) *%?", words.strip())
    operator = condition.get("comparison_operator").text() or (_OPERATORS.get(stated[1], "") if stated else "")
    threshold = condition.get("threshold").value
    if threshold is None and stated:
        threshold = float(stated[2]) if "." in stated[2] else int(stated[2])
    if operator not in _OPERATORS.values() or threshold is None:
        message = "The condition needs a threshold without a unit, and a comparison_operator: gt, ge, lt, le, eq or ne."
        raise ToscaRefusal("tosca-policy", condition, message)
    return operator, threshold


def _metric(trigger: Part) -> str:
    event = trigger.get("event_type")
    metric = trigger.get("metric").text() or (event.get("metric").text() if event.is_map else "")
    if not metric:
        raise ToscaRefusal("tosca-policy", trigger, 'The trigger does not say what to measure. Give it a "metric".')
    return metric


def _query(build: Build, policy: Policy, trigger: Part, watched: list[Node]) -> Value:
    """Aodh's search for the servers to measure."""
    if label := trigger.get("metadata").text():
        return json.dumps({"=": {"server_group": label}})
    watched = watched or [node for node in policy.topology.nodes.values() if node.kind in SERVERS]
    if not watched or any(node.kind not in SERVERS for node in watched):
        raise ToscaRefusal(
            "tosca-policy", policy.part, f'Only servers are measured. List some as targets of "{policy.name}".'
        )
    tags = [_tag(build, server) for server in watched]
    quoted = [piece for tag in tags for piece in (', "', json.dumps(tag)[1:-1] if isinstance(tag, str) else tag, '"')]
    return build.functions.concat(['{"in": {"server_group": ["', *quoted[1:], "]}}"])


def _tag(build: Build, server: Node) -> Value:
    properties = build.stack.properties_of(server)
    metadata = properties.get("metadata", {})
    if not is_map(metadata):
        raise ToscaRefusal("tosca-value", server.part, f'An alarm needs "{_TAG}" in this metadata. Write the map out.')
    own = build.functions.concat([{"get_param": "OS::stack_id"}, f"-{build.stack.name(server)}"])
    properties["metadata"] = {_TAG: own, **metadata}
    return properties["metadata"][_TAG]
