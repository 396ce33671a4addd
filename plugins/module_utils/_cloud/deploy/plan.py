"""What is to be done to a stack, and all that this was decided from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from ..._errors import AnnealError
from ..._findings import Finding
from ..client.connection import Cloud
from ..client.heat import StackRef
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.preparation import Sources
from ..content.restricted_actions import Guard, guarded
from ..live.resources import LiveResource
from ..options import StackOptions
from ..plan.changes import Change
from ..plan.preview import Preview
from ..secrets.discretion import Discretion
from .event_feed import OnEvent


@dataclass(frozen=True)
class Plan:
    cloud: Cloud
    options: StackOptions
    is_thorough: bool = False
    #: The user's files. None for a deletion.
    sources: Sources | None = None
    #: Is told if planning has to wait for an earlier operation.
    on_wait: OnEvent | None = None

    #: The stack, its sources and its resources as they were found.
    stack: Json | None = None
    deployed: Bundle | None = None
    resources: Sequence[LiveResource] = ()
    #: Its last create or update failed, even if a later action, such as a stack check, succeeded. None if
    #: Heat has no record of that any more.
    has_failed: bool | None = False
    #: What will be sent, and the stack that this makes. They differ only with `existing`.
    given: Bundle = field(default_factory=lambda: Bundle({}))
    wanted: Bundle | None = None
    is_converted: bool = False

    action: Literal["keep", "create", "update", "delete", "recreate", "join deletion"] = "keep"
    #: False for an update that is sent only because Heat alone can tell whether it changes anything.
    is_needed: bool = False
    changes: Sequence[Change] = ()
    #: The resources that Heat is told not to replace, and those that a rollback could delete all the same.
    guards: Sequence[Guard] = ()
    rollback_losses: Sequence[str] = ()
    #: The scaling groups with protected members. A policy changes one without a trace on the stack.
    scaling_groups: Sequence[LiveResource] = ()

    findings: Sequence[Finding] = ()
    warnings: Sequence[str] = ()
    #: Why the plan cannot be carried out.
    error: AnnealError | None = None

    @property
    def ref(self) -> StackRef:
        """The stack that was found."""
        return StackRef.of(self.stack or {})

    @property
    def is_half_done(self) -> bool:
        """Whether the resources may differ from the template that the stack holds. A finished rollback leaves none."""
        status = self.stack["stack_status"] if self.stack else ""
        return status.endswith("_FAILED") or (self.has_failed is not False and status != "ROLLBACK_COMPLETE")

    @cached_property
    def discretion(self) -> Discretion:
        """What must be masked, as far as it is known yet."""
        wanted = self.wanted or (self.sources.bundle if self.sources else None)
        if self.deployed and not (wanted and wanted.template):
            # Only the stack's own template says which of the given parameters are hidden.
            wanted = self.deployed.patched(wanted or Bundle({}, {}, {"parameters": self.options.all_parameters}))
        return Discretion(self.deployed, wanted, self.options.secret_parameters)

    def update_request(self, guards: Sequence[Guard] = (), receipt: str | None = None) -> Json:
        bundle = guarded(replace(self.given, receipt=receipt), guards, self.deployed if self.options.existing else None)
        return bundle.as_request() | self.options.settings(self.stack)

    def preview(self) -> Preview:
        return Preview(self.cloud.heat, self.ref, self.resources, self.update_request(), self.options.existing)

    def warning(self, *warnings: str) -> Plan:
        return replace(self, warnings=[*self.warnings, *warnings])

    def afresh(self) -> Plan:
        """Without all that was read from the cloud."""
        return Plan(self.cloud, self.options, self.is_thorough, self.sources, self.on_wait)
