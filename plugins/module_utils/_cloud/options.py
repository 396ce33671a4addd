"""What a task asks of a stack."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from .._ansible.conversion import CONVERSION_SPEC, conversion_options
from .._convert.options import Options
from .._errors import UsageError
from .client.service import Json
from .live.resources import SERVER_TYPES, VOLUME_TYPES

PROTECTED_BY_DEFAULT = [*SERVER_TYPES, *VOLUME_TYPES]
#: The module has `environment` and `assume` for itself, and hands them on to the conversion.
_CONVERSION = {name: spec for name, spec in CONVERSION_SPEC.items() if name not in ("environment", "assume")}

STACK_SPEC: dict[str, Any] = {
    "name": {"type": "str", "required": True},
    "state": {"type": "str", "default": "present", "choices": ["absent", "present"]},
    "template": {"type": "str"},
    "template_body": {"type": "raw"},
    "environment": {"type": "list", "elements": "str"},
    "parameters": {"type": "dict", "default": {}},
    "secret_parameters": {"type": "dict", "no_log": True},
    "tags": {"type": "list", "elements": "str", "aliases": ["tag"]},
    "rollback": {"type": "bool", "default": False},
    "wait": {"type": "bool", "default": True},
    "timeout": {"type": "int", "default": 3600},
    "existing": {"type": "bool", "default": False},
    "converge": {"type": "bool", "default": False},
    "protect": {"type": "list", "elements": "str", "default": PROTECTED_BY_DEFAULT},
    "convert": {"type": "str", "default": "auto", "choices": ["auto", "never"]},
    "assume": CONVERSION_SPEC["assume"],
    "conversion": {"type": "dict", "options": _CONVERSION},
}


@dataclass(frozen=True)
class StackOptions:
    name: str
    state: str = "present"
    template: str | None = None
    template_body: Any = None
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
    def of(cls, params: Mapping[str, Any]) -> StackOptions:
        given = {each.name: params[each.name] for each in fields(cls) if params.get(each.name) is not None}
        if "tags" in given:
            given["tags"] = sorted({tag for tags in given["tags"] for tag in tags.split(",") if tag})
        conversion = given.pop("conversion", {})
        return cls(**given, conversion=conversion_options(conversion) if any(conversion.values()) else None)

    def validate(self) -> None:
        if not self.name.strip("."):
            raise UsageError("name is empty. Give the name or the ID of the stack.")
        if self.timeout <= 0:
            raise UsageError("timeout must be a number of seconds above 0.")
        if self.state == "present" and not self.has_template and not self.existing:
            raise UsageError("Give template or template_body, or set existing: true to keep the stack's own template.")
        if both := sorted(self.parameters.keys() & self.secret_parameters.keys()):
            raise UsageError(f'"{both[0]}" is in both parameters and secret_parameters. Give it once.')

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
        retagged = self.tags is not None and list(self.tags) != tags_of(stack)
        return retagged or self.settings(stack)["disable_rollback"] != stack["disable_rollback"]


def tags_of(stack: Json) -> list[str]:
    return sorted(set(filter(None, stack.get("tags") or ())))
