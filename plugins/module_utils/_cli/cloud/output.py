"""Showing the result of a job on a cloud."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Container, Iterable
from typing import Any

from ..terminal import print_json, say


def conclude(
    arguments: Namespace, result: dict[str, Any], lines: Iterable[str] = (), warned: Container[str] = ()
) -> bool:
    """Print the module's result, or else `lines` and what went wrong. Tells whether the job succeeded."""
    if arguments.json:
        print_json(result)
        return not result.get("failed")
    for line in lines:
        say(line, stream=sys.stdout)
    sys.stdout.flush()
    warn(each for each in result["warnings"] if each not in warned)
    for line in result["msg"].splitlines() if result.get("failed") else ():
        say(f"anneal: {line}", "error")
    return not result.get("failed")


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"warning: {warning}", "warning")
