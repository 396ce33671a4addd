"""Saying why an operation failed, and what to do next."""

from __future__ import annotations

from collections.abc import Sequence

from ..client.service import Json
from ..content.restricted_actions import RESTRICTED
from ..live.history import Event
from ..live.resources import label
from ..plan.failed import how_to_clear
from ..plan.protection import how_to_allow
from .plan import Plan


def explain(causes: Sequence[Event], stack: Json, plan: Plan) -> str:
    first = causes[0]
    sentences = [": ".join(filter(None, (label(first.path), first.reason.strip().rstrip(".")))) + "."]
    if RESTRICTED in first.reason:
        suspects = [name for change in plan.changes if change.path == first.path for name in change.causes]
        cause = f" The likely cause is a change to {' or '.join(suspects)}." if suspects else ""
        harm = "could have rebuilt" if f"update{RESTRICTED}" in first.reason else "would have replaced"
        sentences.append(f"The update {harm} it, so Heat stopped and left it as it is.{cause}")
        failed = (each for each in plan.resources if each.path == first.path and "FAILED" in each.status)
        sentences += map(how_to_clear, failed)
        sentences.append(how_to_allow())
    if len(causes) > 1:
        sentences.append(f"{len(causes) - 1} more failed or were cancelled.")
    return " ".join([*sentences, f'The stack "{stack["stack_name"]}" is {stack["stack_status"]}.'])
