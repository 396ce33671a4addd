"""One input of the topology, on its way to being a parameter."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ...._language.calls import Node as Value
from ...._language.calls import calls_in
from ...._language.parameters import parameter_value, satisfies
from ...._language.scope import CallError
from ...._source.document import has_step
from ...._spelling import option
from ..reading.parts import Notes, Part, ToscaRefusal
from ..reading.spelling import as_written
from ..reading.types import Types, last_given
from .constraints import hot_constraint, rounded
from .sizes import amount

_HOT_TYPES = {"integer": "number", "float": "number", "number": "number", "boolean": "boolean"} | dict.fromkeys(
    ("string", "version", "timestamp", "scalar-unit.size", "scalar-unit.time", "scalar-unit.frequency"), "string"
)
_TYPE_NAMES = {bool: "boolean", int: "integer", float: "float"}
#: What stands for an optional input that was not given, since a parameter cannot be null.
_EMPTY: dict[str, Value] = {"string": "", "comma_delimited_list": [], "json": {}}
_LOOKUPS = ("get_input", "get_property", "get_attribute", "get_operation_output", "get_artifact")
_SECRET_NAME = re.compile(r"(?i:password|passwd|pwd|secret|token|(?<![a-z])pass)$|[a-z]Pass$")


class Input:
    def __init__(self, name: str, part: Part, types: Types) -> None:
        self.name, self.part, self._types = name, part, types
        self.default = types.as_declared(part.get("default"), [part])
        self._definitions, self.tosca_type = types.with_data_type([part]), types.base_type([part])
        self.hot_type = _HOT_TYPES.get(self.tosca_type) or ("comma_delimited_list" if self._lists_text() else "json")
        self._fields = types.fields([part])
        self._check()
        if self.hot_type == "string":
            self.default = as_written(self.default)
        self.hidden = any(map(_SECRET_NAME.search, (name, *self._fields)))
        #: Every use as it stands shares this call, so that `finish` can put a size's unit back.
        self.reference: dict[str, Any] = {"get_param": name}
        #: Set where a resource needs this size as a number.
        self.unit: str | None = None
        self.pinned: Value = None
        self.added_constraints: list[dict[str, Any]] = []

    @property
    def is_collection(self) -> bool:
        return self.hot_type in ("json", "comma_delimited_list")

    @property
    def may_be_empty(self) -> bool:
        optional = self.default.value == "" or (self.part.get("required").value is False and self.default.value is None)
        return optional and self.hot_type in _EMPTY and not self.unit and not self._constraints()

    def type_at(self, path: Sequence[Value]) -> str | None:
        """The HOT type of a scalar inside the value. Where none is declared, the default shows it."""
        definitions, example = [self.part], self.default.value
        for step in path:
            definitions = self._types.of_part(definitions, step)
            example = example[step] if has_step(example, step) else None
        return _HOT_TYPES.get(self._types.base_type(definitions) or _TYPE_NAMES.get(type(example), ""))

    def typed(self, raw: Value) -> Value:
        """A bound value in the parameter's terms."""
        try:
            return parameter_value(self.hot_type, raw)
        except CallError:
            message = f'The value bound to "{self.name}" is no {self.tosca_type}. Correct it in {option("bind")}.'
            raise ToscaRefusal("tosca-value", self.part, message) from None

    def finish(self, notes: Notes) -> dict[str, Any]:
        description = self.part.get("description").text().strip()
        if self.unit:
            self.hot_type = "number"
            description = f"{description} (in {self.unit})" if description else f"A size in {self.unit}."
            self.reference.clear()
            self.reference["str_replace"] = {"template": f"# {self.unit}", "params": {"#": {"get_param": self.name}}}
        schema: dict[str, Any] = {"type": self.hot_type}
        if description:
            schema["description"] = description
        default = self.default if self.pinned is None else self.default._replace(value=self.pinned)
        if default.value is not None:
            schema["default"] = rounded(self._converted(default))
        elif self.may_be_empty:
            schema["default"] = [] if self.tosca_type == "list" else _EMPTY[self.hot_type]
        elif self.part.get("required").value is False:
            notes.warning(
                "tosca-input", self.part, "Heat cannot leave this parameter unset. Pass it, or give a default."
            )
        if self.hidden:
            schema["hidden"] = True
        constraints = [*self._own_constraints(notes), *map(self._allowing_empty, self.added_constraints)]
        if "default" in schema:
            self._check_default(schema["default"], constraints)
        if self.pinned is not None:
            constraints.append({"allowed_values": [schema["default"]], "description": "Convert again to change this."})
        return schema | ({"constraints": constraints} if constraints else {})

    def _check(self) -> None:
        """For what the parser lets pass and Heat does not."""
        default = self.default.value
        if self.name.startswith("OS::"):
            raise ToscaRefusal(
                "tosca-invalid", self.part, "Names that start with OS:: are Heat's own. Rename the input."
            )
        if any(calls_in(default, _LOOKUPS)) or (self.hot_type != "json" and isinstance(default, dict)):
            raise ToscaRefusal("tosca-invalid", self.default, "A default cannot call a function. Write the value out.")
        if self.hot_type == "number" and isinstance(default, bool):
            raise ToscaRefusal("tosca-invalid", self.default, "This must be a number.")

    def _check_default(self, default: Value, constraints: list[dict[str, Any]]) -> None:
        """Heat rejects a template whose default breaks a constraint, and the parser has not seen a bound value."""
        for constraint in constraints:
            for rule, arguments in constraint.items():
                if not satisfies(default, self.hot_type, rule, arguments):
                    message = f'The default or bound value of "{self.name}" breaks {rule}: {arguments}. Change it.'
                    raise ToscaRefusal("tosca-value", self.part, message)

    def _lists_text(self) -> bool:
        """Heat's list type makes text of every item."""
        entry_type = self._types.base_type(self._types.of_part([self.part], 0)) or "string"
        return (
            self.tosca_type == "list"
            and entry_type == "string"
            and all(isinstance(item.value, str) for item in self.default.items())
        )

    def _converted(self, part: Part) -> Value:
        if self.unit:
            return amount(part.value, self.unit, part)
        return str(as_written(part).value) if self.hot_type == "string" else part.value

    def _constraints(self) -> list[tuple[str, Part]]:
        return [each for definition in self._definitions for each in definition.get("constraints").named_items()]

    def _own_constraints(self, notes: Notes) -> list[dict[str, Any]]:
        constraints = []
        whole = self.tosca_type == "integer" or bool(self.unit)
        for operator, argument in self._constraints():
            if constraint := hot_constraint(operator, argument, self.hot_type, self._converted, whole=whole):
                constraints.append(constraint)
            else:
                message = f'Heat cannot check "{operator}" on a {self.tosca_type}. Check the value before you pass it.'
                notes.warning("tosca-not-enforced", self.part, message)
        entry = self.part.get("entry_schema")
        if entry.is_map and entry.get("constraints").value:
            message = "Heat cannot check the entries of a list or a map. Check the value before you pass it."
            notes.warning("tosca-not-enforced", entry, message)
        if any(last_given(field, "default").value is not None for field in self._fields.values()):
            message = "Heat does not fill in the defaults of a data type's fields. Give every field a value."
            notes.warning("tosca-not-enforced", self.part, message)
        return constraints

    def _allowing_empty(self, constraint: dict[str, Any]) -> dict[str, Any]:
        if not self.may_be_empty:
            return constraint
        return constraint | {"allowed_pattern": f"(?:{constraint['allowed_pattern']})?"}
