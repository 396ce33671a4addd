"""Showing the result of a job on a cloud."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from ..terminal import print_json, say


def conclude(arguments: Namespace, result: dict[str, Any], lines: Iterable[str] = ()) -> bool:
    """Print the module's result, or else `lines` and what went wrong. Tells whether the job succeeded."""
    if arguments.json:
        print_json(result)
        return not result.get("failed")
    for line in lines:
        say(line, stream=sys.stdout)
    sys.stdout.flush()
    for warning in result["warnings"]:
        say(f"warning: {warning}", "warning")
    for line in result["msg"].splitlines() if result.get("failed") else ():
        say(f"anneal: {line}", "error")
    return not result.get("failed")
