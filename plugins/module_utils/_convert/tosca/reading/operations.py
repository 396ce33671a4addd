"""The operations and artifacts of a node or a relationship, with those of its types."""

from __future__ import annotations

from typing import NamedTuple

from .model import Entity
from .parts import Part
from .spelling import as_written
from .types import declares_text

_SHORT_NAMES = {
    "tosca.interfaces.node.lifecycle.Standard": "Standard",
    "tosca.interfaces.relationship.Configure": "Configure",
}
_NOT_OPERATIONS = ("type", "description", "derived_from", "inputs", "operations", "notifications")
_DEFINITION_KEYS = frozenset(
    ("type", "description", "required", "default", "value", "status", "constraints", "entry_schema", "key_schema")
)


class Operation(NamedTuple):
    #: Absent for an operation that is only declared.
    implementation: Part
    inputs: dict[str, Part]
    #: Where the template maps the script's results to attributes.
    outputs: Part


def short_interface(name: str) -> str:
    return _SHORT_NAMES.get(name, name)


def operations_of(entity: Entity) -> dict[tuple[str, str], Operation]:
    """By the names of the interface and the operation."""
    shared_inputs: dict[str, dict[str, Part]] = {}
    found: dict[tuple[str, str], Operation] = {}
    for holder in (*entity.type.definitions, *entity.assignments):
        for full_name, interface in holder.get("interfaces").entries().items():
            name, declares = short_interface(full_name), holder is not entity.part
            shared_inputs.setdefault(name, {}).update(_inputs(interface, declares=declares))
            listed = {key: part for key, part in interface.entries().items() if key not in _NOT_OPERATIONS}
            listed |= interface.get("operations").entries() | interface.get("notifications").entries()
            for key, part in listed.items():
                inherited = found.get((name, key), Operation(Part(None), {}, Part(None)))
                found[name, key] = _refined(inherited, part, declares=declares)
    return {key: each._replace(inputs=shared_inputs[key[0]] | each.inputs) for key, each in found.items()}


def artifacts_of(entity: Entity) -> dict[str, Part]:
    holders = (*entity.type.definitions, entity.part)
    return {name: part for holder in holders for name, part in holder.get("artifacts").entries().items()}


def _refined(inherited: Operation, part: Part, *, declares: bool) -> Operation:
    if not part.is_map:
        return inherited._replace(implementation=part) if part.value else inherited
    part.allow_only(("description", "implementation", "inputs", "outputs"))
    return Operation(
        part.get("implementation") if part.get("implementation").value else inherited.implementation,
        inherited.inputs | _inputs(part, declares=declares),
        part.get("outputs") if part.get("outputs").value else inherited.outputs,
    )


def _inputs(holder: Part, *, declares: bool) -> dict[str, Part]:
    """In a type, an input is either a value or a definition, which may hold one."""
    values = {}
    for name, part in holder.get("inputs").entries().items():
        if declares and part.is_map and part.value and part.value.keys() <= _DEFINITION_KEYS:
            given = part.get("value" if "value" in part.value else "default")
            part = as_written(given) if declares_text([part]) else given
        if part.value is not None:
            values[name] = part
    return values
