"""A verification as a task of its own, or as the end of a deployment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._cloud.connection import connect
from .._errors import AnnealError
from . import report
from .verification import Request, verify

#: The options of stack_verify that do not name the cloud, the stack or its parameters.
VERIFICATION_SPEC: dict[str, Any] = {
    "expect": {"type": "dict", "default": {}},
    "timeout": {"type": "int", "default": 0},
    "strict": {"type": "bool", "default": False},
    "allow_empty": {"type": "bool", "default": False},
    "markdown_report": {"type": "path"},
    "junit_report": {"type": "path"},
}


def verify_stack(params: Mapping[str, Any], *, check_mode: bool) -> dict[str, Any]:
    """The result of stack_verify."""
    request = Request(**{name: params[name] for name in Request._fields if params[name] is not None})
    verdict = verify(connect(params), request if params["wait"] else request._replace(timeout=0))
    result = report.task_result(verdict) | {"warnings": report.warnings(verdict)}
    if not check_mode and (problem := report.save(verdict, params["markdown_report"], params["junit_report"])):
        result |= {"failed": True, "msg": f"{problem} {result['msg']}", "summary": [*result["summary"], problem]}
    return result


def with_verification(deployed: dict[str, Any], params: Mapping[str, Any], *, check_mode: bool) -> dict[str, Any]:
    """The result of the stack module, with the verification that it was asked for, if there is a stack to verify."""
    is_settled = params["state"] == "present" and params["wait"] and not (check_mode and deployed["changed"])
    if params["verification"] is None or deployed.get("failed") or not is_settled:
        return deployed
    try:
        verified = verify_stack({**params, **params["verification"]}, check_mode=check_mode)
    except AnnealError as error:
        # The task still has to tell what it changed.
        return deployed | {"failed": True, "msg": f"The stack is deployed, but could not be verified. {error}"}
    failure = {"failed": True, "msg": verified["msg"]} if verified["failed"] else {}
    warnings = [*deployed["warnings"], *verified.pop("warnings")]
    return deployed | failure | {"warnings": warnings, "verification": verified}
