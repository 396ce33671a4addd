"""`anneal export`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from ..._cloud.export.api import ExportOptions, export_stacks
from .inputs import cloud_of
from .output import conclude


def export(arguments: Namespace) -> bool:
    options = ExportOptions(arguments.dest, arguments.name)
    result = export_stacks(cloud_of(arguments), options, check_mode=arguments.check)
    return conclude(arguments, result, _lines(result))


def _lines(result: dict[str, Any]) -> Iterator[str]:
    for stack in result["stacks"]:
        hidden = [name for names in stack["supply"].values() for name in names]
        supply = f" (hidden values to supply: {', '.join(hidden)})" if hidden else ""
        yield f"{stack['name']}: {stack['template']}{supply}"
    if not result.get("failed"):
        yield result["msg"]
