"""What an environment file may ask of an old engine."""

from __future__ import annotations

from ..._findings import Report
from ..._language.releases import Release
from ..._source.environment import registry_entries

_SECTIONS = {
    "parameter_defaults": "kilo",
    "encrypted_param_names": "liberty",
    "event_sinks": "mitaka",
    "parameter_merge_strategies": "newton",
}
_REGISTRY_KEYS = {"hooks": "kilo", "restricted_actions": "mitaka"}


def check_environment(report: Report, engine: Release | None) -> None:
    if engine is None:
        return
    data = report.document.data
    used = [((key,), _SECTIONS.get(key)) for key in data]
    used += [(path, _REGISTRY_KEYS.get(path[-1])) for path, _value in registry_entries(data)]
    for path, since in used:
        if since and not engine.has(since):
            report.error("engine-environment", path, f"{path[-1]} needs {since}. Remove it, or target {since}.")
