"""Verifying a stack, from options to a result."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..client.connection import Cloud
from . import report
from .verification import Request, verify


def verify_stack(cloud: Cloud, options: Mapping[str, Any], *, check_mode: bool = False) -> dict[str, Any]:
    """The options are those of the module stack_verify, and all but `name` may be missing."""
    request = Request(**{name: options[name] for name in Request._fields if options.get(name) is not None})
    verdict = verify(cloud, request if options.get("wait", True) else request._replace(timeout=0))
    result = report.task_result(verdict) | {"warnings": report.warnings(verdict)}
    paths = options.get("markdown_report"), options.get("junit_report")
    if not check_mode and (problem := report.save(verdict, *paths)):
        result |= {"failed": True, "msg": f"{problem} {result['msg']}", "summary": [*result["summary"], problem]}
    return result
