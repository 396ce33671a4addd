"""What a task may show of a stack. All that is printed or returned passes through here."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..._stack.value import MASK
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.hidden import hidden_names
from ..live.history import Event
from .exposure import Exposure, Secrecy
from .masking import Secrets
from .reasons import Reason


@dataclass(frozen=True)
class Discretion:
    """Data, such as an output, is masked whole if it reads a secret, and is otherwise exact. Only text is searched."""

    #: The stack's sources before the task, if it exists.
    deployed: Bundle | None = None
    #: The whole of the sources that the task asks for, if it changes the stack.
    wanted: Bundle | None = None
    #: The task's secret_parameters.
    given: Mapping[str, Any] = field(default_factory=dict)
    #: Other parameters that count as hidden.
    inherited: Collection[str] = ()

    def result(self, result: Json) -> Json:
        """The result of a deployment, whose `events` and `failures` have been through `events` already."""
        has_failed = bool(result.get("failed"))
        shown = result | {key: self.secrets.mask(result[key]) for key in ("msg", "warnings") if key in result}
        shown["findings"] = [each | {"message": self.secrets.mask(each["message"])} for each in result["findings"]]
        shown["plan"] = {action: list(map(self._change, entries)) for action, entries in result["plan"].items()}
        if stack := result["stack"]:
            is_replaced = bool(result["events"]) and not has_failed
            shown["stack"] = stack = self.stack(stack, is_replaced=is_replaced, with_generated=not has_failed)
            shown["outputs"] = {output["output_key"]: output.get("output_value") for output in stack["outputs"]}
            if has_failed and any(MASK in failure["reason"] for failure in result["failures"][:1]):
                shown["msg"] += f' "openstack stack failures list {stack["name"]}" shows the reason with its secrets.'
        return shown

    def stack(self, stack: Json, *, is_replaced: bool = False, with_generated: bool = True) -> Json:
        """A stack as the modules return it. `is_replaced` says that nothing of `deployed` is left in it."""
        exposures = self._exposures[-1:] if is_replaced else self._exposures
        secret = Secrecy.HIDDEN if with_generated else Secrecy.HIDDEN | Secrecy.GENERATED
        hidden = {name for exposure in exposures for name in exposure.parameters}

        def output(entry: Json) -> Json:
            if not any(exposure.output(entry["output_key"]) & secret for exposure in exposures):
                return entry
            error = {"output_error": Reason.of(entry["output_error"]).withheld()} if entry.get("output_error") else {}
            return entry | {"output_value": MASK} | error

        return stack | {
            "status_reason": stack["status_reason"] and self.reason((), stack["status_reason"], is_old=True),
            "parameters": {name: MASK if name in hidden else value for name, value in stack["parameters"].items()},
            "outputs": list(map(output, stack["outputs"])),
        }

    def events(self, events: Sequence[Event]) -> list[Event]:
        """Those of this task, oldest first. A deletion and a rollback work with the values that the stack had."""
        shown, is_going_back = [], False
        for event in events:
            is_going_back |= event.status.startswith("ROLLBACK")
            is_old = is_going_back or event.status.startswith("DELETE")
            shown.append(event._replace(reason=self.reason(event.path, event.reason, is_old=is_old)))
        return shown

    def reason(self, path: tuple[str, ...], text: str, *, is_old: bool = False) -> str:
        """What Heat says of a resource, or of the stack. An old reason may quote values that the task does not give."""
        reason = Reason.of(text)
        if not reason.has_free_text:
            return text
        secrecy = Secrecy.NONE
        for exposure in self._exposures if is_old else self._exposures[-1:]:
            secrecy |= exposure.resource(reason.origin(path))
        if not secrecy:
            return reason._replace(is_cut=False).masked(self.secrets.mask)
        if is_old or secrecy & Secrecy.GENERATED or not self._exposures[-1].knows_values:
            return reason.withheld()
        return reason.masked(self.secrets.mask_parts)

    def outdated_reason(self, text: str) -> str:
        """One from before the last update, when any resource may have read a secret."""
        reason = Reason.of(text)
        return reason.withheld() if reason.has_free_text and self._exposures[-1].resource(()) else text

    @cached_property
    def hidden(self) -> set[str]:
        """The names of the parameters that are secret in any of the templates."""
        bundles = filter(None, (self.deployed, self.wanted))
        names = {*self.given, *self.inherited, *(name for bundle in bundles for name in hidden_names(bundle))}
        return names.union(*(exposure.parameters for exposure in self._exposures))

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets([*self.given.values(), *(value for exposure in self._exposures for value in exposure.values)])

    @cached_property
    def _exposures(self) -> list[Exposure]:
        bundles = [bundle for bundle in (self.deployed, self.wanted) if bundle] or [Bundle({})]
        return [Exposure(bundle, {*self.given, *self.inherited}) for bundle in bundles]

    def _change(self, entry: Json) -> Json:
        properties = [
            each | {side: self.secrets.mask(each[side]) for side in ("before", "after")}
            if isinstance(each, dict)
            else each
            for each in entry["properties"]
        ]
        return entry | {"properties": properties}
