"""What a task may show of a stack. All that is printed or returned passes through here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..._stack.runtime import ResourcePath
from ..._stack.value import MASK, PRIVATE, Origin, combined_origins
from ..client.service import Json
from ..content.bundle import Bundle
from ..live.history import Event
from ..live.presentation import output_map
from .exposure import Exposure
from .literals import without_hidden_defaults, without_secrets
from .masking import Secrets
from .reasons import Reason, without_long_words, without_quotations

#: The properties behind each of a server's names.
_NAMES = {"name": ("name",), "key_name": ("key_name", "KeyName")}


@dataclass(frozen=True)
class Discretion:
    """Data, such as an output, is masked whole if it reads a secret, and is otherwise exact. Only text is searched."""

    #: The stack's sources before the task, if it exists.
    deployed: Bundle | None = None
    #: The whole of the sources that the task asks for, if it changes the stack.
    wanted: Bundle | None = None
    #: The parameters that the task gives as secrets.
    given: Mapping[str, Any] = field(default_factory=dict)
    #: For a stack that another one made: the same stack as that one sees it, since Heat shows it in the clear.
    inherited: Sequence[Exposure] = ()

    def result(self, result: Json) -> Json:
        """The result of a deployment, whose `events` and `failures` have been through `events` already."""
        has_failed = bool(result.get("failed"))
        shown = result | {key: self._text(result[key]) for key in ("msg", "warnings") if key in result}
        shown["findings"] = [each | {"message": self._text(each["message"])} for each in result["findings"]]
        shown["plan"] = {action: list(map(self._change, entries)) for action, entries in result["plan"].items()}
        if stack := result["stack"]:
            is_updated = bool(result["events"]) and not has_failed
            # Ansible prints the whole result of a task that fails.
            shown["stack"] = self.stack(stack, is_updated=is_updated, with_generated=not has_failed)
            shown["outputs"] = output_map(shown["stack"])
            if any(MASK in failure["reason"] for failure in result["failures"][:1]):
                shown["msg"] += f' To see the reason unmasked, run "openstack stack failures list {stack["name"]}".'
        return shown

    def stack(self, stack: Json, *, is_updated: bool = False, with_generated: bool = True) -> Json:
        """A stack as the modules return it. `is_updated` says that nothing of `deployed` is left in it."""
        exposures = self.exposures[-1:] if is_updated else self.exposures

        def output(entry: Json) -> Json:
            reads = combined_origins(exposure.output(entry["output_key"]) for exposure in exposures)
            if error := entry.get("output_error"):
                return entry | {"output_error": self._masked(Reason.of(error), reads, is_old=not is_updated)}
            if reads & (Origin.SECRET if with_generated else PRIVATE):
                return entry | {"output_value": MASK}
            is_reported = any(exposure.is_reported(entry["output_key"]) for exposure in exposures)
            return entry | {"output_value": self._text(entry.get("output_value"))} if is_reported else entry

        def parameter(name: str, value: Any) -> Any:
            return MASK if any(exposure.parameter(name) for exposure in exposures) else value

        return stack | {
            "status_reason": stack["status_reason"] and self.reason((), stack["status_reason"], is_old=True),
            "parameters": {name: parameter(name, value) for name, value in stack["parameters"].items()},
            "outputs": list(map(output, stack["outputs"])),
        }

    def template(self) -> Json:
        if not self.is_made_of_secrets:
            return without_secrets(self.exposures[-1].top)
        types = {name: {"type": each.written_type} for name, each in self.exposures[-1].top.resources.items()}
        return {"resources": {name: definition | {"properties": MASK} for name, definition in types.items()}}

    def server(self, path: ResourcePath, server: Json) -> Json:
        """What Nova holds for a resource. A random string in a name only makes that name unique."""
        shown = dict(server)
        for exposure in self.exposures:
            secret = [key for key, names in _NAMES.items() if exposure.properties(path, *names).origins & Origin.SECRET]
            entries = shown.get("metadata", {})
            shown |= dict.fromkeys(secret, MASK)
            shown["metadata"] = entries | dict.fromkeys(exposure.private_metadata(path, entries), MASK)
        return shown

    def events(self, events: Sequence[Event]) -> list[Event]:
        """Those of this task, oldest first. A deletion and a rollback work with the values that the stack had."""
        shown, is_going_back = [], False
        for event in events:
            is_going_back |= event.status.startswith("ROLLBACK")
            is_old = is_going_back or event.status.startswith("DELETE")
            shown.append(event._replace(reason=self.reason(event.path, event.reason, is_old=is_old)))
        return shown

    def reason(self, path: ResourcePath, text: str, *, is_old: bool = False) -> str:
        """What Heat says of a resource, or of the stack. An old reason may quote values that the task does not give."""
        reason = Reason.of(text)
        if not reason.has_free_text:
            return text
        exposures = self.exposures if is_old else self.exposures[-1:]
        reads = combined_origins(exposure.resource(reason.origin(path), reason.property_name) for exposure in exposures)
        return self._masked(reason, reads, is_old=is_old)

    def rejection(self, text: str) -> str:
        """Why Heat turned a request down. It does so before it generates anything."""
        reason, exposure = Reason.of(text), self.exposures[-1]
        if reason.parameter_name in exposure.top.template.parameters:
            reads = exposure.parameter(reason.parameter_name or "")
        else:
            reads = exposure.resource(reason.origin(()), reason.property_name)
        return self._masked(reason, reads if self.deployed and reason.property_name else reads & Origin.SECRET)

    def outdated_reason(self, text: str) -> str:
        """A reason from before the last update. Heat no longer has the templates that tell what it may quote."""
        reason = Reason.of(text)
        if not reason.has_free_text:
            return text
        return reason.withheld() if self._has_secrets else reason.masked(without_quotations)

    @property
    def bundle(self) -> Bundle:
        return self.exposures[-1].bundle

    @property
    def is_made_of_secrets(self) -> bool:
        """Whether Heat wrote secrets into the stack's template, as it does into the one that it makes for a group."""
        return any(exposure.has_written_secrets for exposure in self.inherited)

    @cached_property
    def exposures(self) -> list[Exposure]:
        """The newest last."""
        bundles = [bundle for bundle in (self.deployed, self.wanted) if bundle] or [Bundle({})]
        return [*self.inherited, *(Exposure(bundle, self.given) for bundle in bundles)]

    @cached_property
    def hidden(self) -> set[str]:
        """The parameters that are secret in any of the templates."""
        return {name for exposure in self.exposures for name in exposure.names}

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets([*self.given.values(), *(value for exposure in self.exposures for value in exposure.values)])

    @cached_property
    def _has_secrets(self) -> bool:
        return any(exposure.resource(()) for exposure in self.exposures)

    def _masked(self, reason: Reason, reads: Origin, *, is_old: bool = False) -> str:
        if not reads:
            return reason.masked(self.secrets.mask)
        if reads & Origin.SECRET and (is_old or not self.exposures[-1].knows_values):
            return reason.withheld()

        def mask(text: str) -> str:
            if reads & Origin.GENERATED:
                text = without_long_words(text, min(exposure.shortest_generated for exposure in self.exposures))
            return self.secrets.mask_parts(text) if reads & Origin.SECRET else self.secrets.mask(text)

        return reason.without_cut_end().masked(mask)

    def _text(self, text: Any) -> Any:
        return text and self.secrets.mask(text)

    def _change(self, entry: Json) -> Json:
        """The plan masks what reads a secret. That leaves a value that a template writes out for a hidden parameter."""
        sides = ("before", "after")

        def shown(name: str, value: Any) -> Any:
            # The template of a remote stack is text, with the defaults of its hidden parameters in it.
            return without_hidden_defaults(value) if name == "template" else self._under(name, value)

        properties = [each | {at: shown(each["name"], each[at]) for at in sides} for each in entry["properties"]]
        return entry | {"properties": properties}

    def _under(self, key: str, value: Any) -> Any:
        if key in self.hidden:
            return MASK if self.secrets.mask(value) != value else value
        return {name: self._under(name, child) for name, child in value.items()} if isinstance(value, dict) else value
