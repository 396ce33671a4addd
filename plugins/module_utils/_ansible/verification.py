"""A verification as the end of a deployment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._cloud.client.connection import Cloud
from .._cloud.verify.api import verify_stack
from .._errors import AnnealError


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
