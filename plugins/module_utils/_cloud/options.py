"""What a task asks of a stack."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from .._convert.options import Options
from .._errors import UsageError
from .._language.definitions import SERVER_TYPES, VOLUME_TYPES
from .._spelling import option
from .client.service import Json

PROTECTED_BY_DEFAULT = [*SERVER_TYPES, *VOLUME_TYPES]


@dataclass(frozen=True)
class StackOptions:
    name: str
    state: str = "present"
    template: str | None = None
    template_body: bytes | None = None
    environment: Sequence[str] = ()
    parameters: Json = field(default_factory=dict)
    secret_parameters: Json = field(default_factory=dict)
    #: None leaves the stack's tags as they are.
    tags: Sequence[str] | None = None
    rollback: bool = False
    wait: bool = True
    timeout: int = 3600
    existing: bool = False
    converge: bool = False
    protect: Sequence[str] = tuple(PROTECTED_BY_DEFAULT)
    convert: str = "auto"
    assume: Sequence[str] = ()
    #: None unless the task asks for a conversion whatever the cloud can read.
    conversion: Options | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> StackOptions:
        """From the options of a front end, which has others too. One that is missing or None takes its default."""
        given = {each.name: options[each.name] for each in fields(cls) if options.get(each.name) is not None}
        if "tags" in given:
            given["tags"] = sorted({tag for tags in given["tags"] for tag in tags.split(",") if tag})
        return cls(**given)

    def validate(self) -> None:
        if not self.name.strip("."):
            raise UsageError("The name is empty. Give the name or the ID of the stack.")
        if self.timeout <= 0:
            raise UsageError(f"Give {option('timeout')} a number of seconds above 0.")
        if self.state == "present" and not self.has_template and not self.existing:
            raise UsageError(f"Give a template, or set {option('existing', True)} to keep the stack's own template.")
        if both := sorted(self.parameters.keys() & self.secret_parameters.keys()):
            raise UsageError(
                f'"{both[0]}" is in {option("parameters")} and in {option("secret_parameters")}. Give it once.'
            )

    @property
    def has_template(self) -> bool:
        return bool(self.template) or self.template_body is not None

    @property
    def all_parameters(self) -> Json:
        return self.parameters | self.secret_parameters

    def settings(self, stack: Json | None) -> Json:
        """The part of a request that is neither template nor environment. `stack` is the one to be updated."""
        # Heat drops the tags on an update that does not name them.
        tags = self.tags if self.tags is not None else tags_of(stack or {})
        keeps_rollback = self.existing and stack and not stack["disable_rollback"]
        settings: Json = {
            "timeout_mins": math.ceil(self.timeout / 60),
            "disable_rollback": not (self.rollback or keeps_rollback),
        }
        if tags or (self.existing and stack and tags_of(stack)):
            settings["tags"] = ",".join(tags)
        return settings | ({"converge": True} if self.converge and stack else {})

    def changes_settings(self, stack: Json) -> bool:
        """The timeout is left out: it belongs to one run, not to the stack."""
        return self.changes_tags(stack) or self.settings(stack)["disable_rollback"] != stack["disable_rollback"]

    def changes_tags(self, stack: Json) -> bool:
        return self.tags is not None and sorted(set(self.tags)) != tags_of(stack)


def tags_of(stack: Json) -> list[str]:
    return sorted(set(filter(None, stack.get("tags") or ())))
