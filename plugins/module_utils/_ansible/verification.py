"""A verification as a task of its own, or as the end of a deployment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._cloud.client.connection import Cloud
from .._cloud.verify import report
from .._cloud.verify.verification import Request, verify
from .._errors import AnnealError


def verify_stack(cloud: Cloud, params: Mapping[str, Any], *, check_mode: bool) -> dict[str, Any]:
    """The result of stack_verify."""
    request = Request(**{name: params[name] for name in Request._fields if params[name] is not None})
    verdict = verify(cloud, request if params["wait"] else request._replace(timeout=0))
    result = report.task_result(verdict) | {"warnings": report.warnings(verdict)}
    if not check_mode and (problem := report.save(verdict, params["markdown_report"], params["junit_report"])):
        result |= {"failed": True, "msg": f"{problem} {result['msg']}", "summary": [*result["summary"], problem]}
    return result


def with_verification(
    deployed: dict[str, Any], cloud: Cloud, params: Mapping[str, Any], *, check_mode: bool
) -> dict[str, Any]:
    """The result of the stack module, with that of the verification that it was asked for."""
    try:
        verified = verify_stack(cloud, {**params, **params["verification"]}, check_mode=check_mode)
    except AnnealError as error:
        # The task still has to tell what it changed.
        return deployed | {"failed": True, "msg": f"The stack is deployed, but could not be verified. {error}"}
    failure = {"failed": True, "msg": verified["msg"]} if verified["failed"] else {}
    warnings = [*deployed["warnings"], *verified.pop("warnings")]
    return deployed | failure | {"warnings": warnings, "verification": verified}
