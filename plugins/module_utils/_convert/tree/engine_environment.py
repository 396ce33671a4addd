"""What an environment file may ask of an old engine."""

from __future__ import annotations

from ..._findings import Report
from ..._language.releases import Release
from ..._source.dialect import too_new_for


def check_environment(report: Report, engine: Release | None) -> None:
    for path, since in too_new_for(report.document.data, engine) if engine else ():
        report.error("engine-environment", path, f"{path[-1]} needs {since}. Remove it, or target {since}.")
