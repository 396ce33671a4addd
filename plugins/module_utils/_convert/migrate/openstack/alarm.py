"""Threshold alarms as Gnocchi alarms. They read Ceilometer's own API, which was removed in Queens."""

from __future__ import annotations

from ...._language.calls import Node
from ...cloudformation.values import VARIABLE, constant
from ..draft import Draft
from ..migration import Migration, since, unchanged
from .alarm_query import query, why_no_query

#: The meters that Gnocchi has for a server under the same name.
_METRICS = ("cpu", "memory", "memory.usage", "memory.resident", "vcpus", "disk.root.size", "disk.ephemeral.size")
_METHODS = {"avg": "mean", "min": "min", "max": "max", "sum": "sum", "count": "count"}
_DEFAULT_PERIOD = 60
_NANOSECONDS_PER_PERCENT = 10**7


def _is_cpu_time(draft: Draft, name: str) -> bool:
    """From Stein, Ceilometer no longer works out cpu_util. What is left is the CPU time used in each period."""
    return constant(draft.properties[name].get("meter_name")) == "cpu_util" and draft.options.reader.has("stein")


def _statistic(draft: Draft, name: str) -> Node:
    return constant(draft.properties[name].get("statistic") or "avg")


def _cpu_time(alarm: dict[str, Node]) -> Node:
    percent, seconds = alarm.get("threshold"), alarm.get("period") or _DEFAULT_PERIOD
    try:
        return round(float(constant(percent)) * float(constant(seconds)) * _NANOSECONDS_PER_PERCENT)
    except (TypeError, ValueError, OverflowError):
        expression = f"float($.data.percent) * float($.data.seconds) * {_NANOSECONDS_PER_PERCENT}"
        return {"yaql": {"expression": expression, "data": {"percent": percent, "seconds": seconds}}}


def _obstacle(draft: Draft, name: str) -> str | None:
    meter, statistic = constant(draft.properties[name].get("meter_name")), _statistic(draft, name)
    if meter is VARIABLE or str(statistic) not in _METHODS:
        return f"its meter_name and statistic decide what it becomes. Write them out, with one of {', '.join(_METHODS)}"
    if meter not in (*_METRICS, "cpu_util"):
        return f"Gnocchi has no metric {meter} for a server. Use one of cpu_util, {', '.join(_METRICS)}"
    if _is_cpu_time(draft, name) and statistic != "avg":
        return "cpu_util is now the mean rate of cpu, which has no other statistic. Use avg"
    return why_no_query(draft, name)


def _properties(draft: Draft, name: str) -> dict[str, Node]:
    alarm, method = draft.properties[name], _METHODS[_statistic(draft, name)]
    properties = {"aggregation_method": method, "resource_type": "instance", "query": query(draft, name)}
    if not _is_cpu_time(draft, name):
        return properties
    draft.differs(
        name,
        "cpu_util becomes the rate of cpu, in nanoseconds for each period. The threshold is for servers with one "
        "vCPU; multiply it by their number of vCPUs",
    )
    return properties | {"metric": "cpu", "aggregation_method": "rate:mean", "threshold": _cpu_time(alarm)}


_KEPT = unchanged(
    *("description", "enabled", "severity", "repeat_actions", "time_constraints"),
    *("threshold", "comparison_operator", "evaluation_periods", "query"),
    *(f"{state}_{kind}" for state in ("alarm", "ok", "insufficient_data") for kind in ("actions", "queues")),
)
ALARM = Migration(
    "OS::Aodh::Alarm",
    "OS::Aodh::GnocchiAggregationByResourcesAlarm",
    _KEPT
    | {
        "meter_name": "metric",
        "period": "granularity",
        "statistic": "aggregation_method",
        "matching_metadata": "query",
    },
    _properties,
    differences=[
        "The alarm has no data unless the metric's archive policy has its granularity and aggregation method. By "
        "default, that is only 300 seconds and the mean"
    ],
    obstacle=_obstacle,
    applies=since("queens"),
)
