"""A verification as the end of a deployment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._errors import AnnealError
from ..client.service import Json
from ..verify.api import verify_stack
from .result import Result


def with_verification(done: Result, shown: Json, options: Mapping[str, Any], *, check_mode: bool = False) -> Json:
    """Add to the data of a result. `options` are those of a verification that the deployment does not have itself."""
    asked = done.plan.options
    values = {"name": asked.name, "parameters": asked.parameters, "secret_parameters": asked.secret_parameters}
    try:
        verified = verify_stack(done.plan.cloud, {**values, **options}, check_mode=check_mode)
    except AnnealError as error:
        # The result still has to tell what was changed.
        shown = shown | {"failed": True, "msg": f"The stack is deployed, but could not be verified. {error}"}
    else:
        failure = {"failed": True, "msg": verified["msg"]} if verified["failed"] else {}
        warnings = [*shown["warnings"], *verified.pop("warnings")]
        shown = shown | failure | {"warnings": warnings, "verification": verified}
    return done.plan.discretion.result(shown) if shown.get("failed") else shown
