"""Adding to Heat's rejection of a template, which names one mistake and no line."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ..._errors import AnnealError
from ..client.errors import CloudError
from .plan import Plan


def is_rejected(error: AnnealError | None) -> bool:
    return isinstance(error, CloudError) and error.status == 400


def with_mistakes(plan: Plan) -> Plan:
    """With the validator's errors among the findings."""
    # Heat's own reason must reach the user, whatever else fails.
    with suppress(AnnealError):
        # What had to be converted was not written for this cloud.
        release = None if plan.is_converted else plan.cloud.capabilities.release.name
        return replace(plan, findings=[*plan.findings, *(plan.sources.mistakes(release) if plan.sources else ())])
    return plan
