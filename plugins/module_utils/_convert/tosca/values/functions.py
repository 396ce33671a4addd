"""TOSCA's intrinsic functions as constants or as Heat's."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from ...._language.calls import Node as Value
from ...._language.calls import call_name, data_map, is_map, map_children
from ...._limits import MAX_NODES
from ...._source.includes import as_include, is_url
from ..reading.files import locate
from ..reading.model import Entity, Node, Topology
from ..reading.operations import artifacts_of, short_interface
from ..reading.parts import Notes, Part, ToscaRefusal
from ..reading.spelling import as_written
from ..reading.types import Types, last_given
from .artifacts import ArtifactCopies
from .lookup import descend, entities_named, holders
from .parameters import Parameters, parameter_name
from .sizes import is_integer
from .text import as_text, concatenated

_PENDING = object()


class RunningStack(Protocol):
    """What only the running stack knows."""

    def attribute(self, entity: Entity, name: str, part: Part) -> Value:
        """None if the stack has no such value."""

    def operation_output(self, entity: Entity, operation: tuple[str, str], name: str, part: Part) -> Value: ...


class Functions:
    def __init__(self, entry: str, types: Types, parameters: Parameters, live: RunningStack, notes: Notes) -> None:
        self._entry, self._types, self._parameters, self._live, self._notes = entry, types, parameters, live, notes
        #: The properties and the artifacts that some function has read.
        self.read: set[tuple[Entity, str]] = set()
        self.read_artifacts: set[tuple[Entity, str]] = set()
        self.copies = ArtifactCopies()
        #: Each value that has been asked for, or _PENDING while it is being worked out.
        self._known: dict[tuple[object, ...], Value] = {}
        #: Properties as functions read them, with the defaults of their data types.
        self._completed: dict[tuple[Entity, str], Value] = {}
        # Each entry holds its collection, since the id of a freed object can come back.
        self._weights: dict[int, tuple[int, Value]] = {}
        self._spent = 0
        self._functions: dict[str, Callable[[list[Value], Part, Entity | Topology], Value]] = {
            "get_input": self._get_input,
            "get_property": self._get_property,
            "get_attribute": self._get_attribute,
            "get_operation_output": self._get_operation_output,
            "get_artifact": self._get_artifact,
            "get_nodes_of_type": self._get_nodes_of_type,
            "concat": self._concat,
            "join": self._join,
            "token": self._token,
        }

    def value(self, part: Part, context: Entity | Topology, *, is_text: bool = False) -> Value:
        """`context` is what the part belongs to: an entity, or a topology for its outputs.

        Where text is wanted, a constant keeps its spelling, so that 3.10 does not become 3.1.
        """
        value = (as_written(part) if is_text else part).value
        self._spend(_own_weight(value), part)
        if isinstance(value, list):
            return [self.value(item, context, is_text=is_text) for item in part.items()]
        if not isinstance(value, dict):
            return value
        if name := call_name(value, self._functions):
            arguments = self.value(part.get(name), context, is_text=name in ("concat", "join"))
            result = self._functions[name](arguments if isinstance(arguments, list) else [arguments], part, context)
            if name.startswith("get_"):
                # Like an alias, a read counts as all that it gives.
                self._spend(self._weigh(result), part)
            return result
        return data_map({key: self.value(part.get(key), context) for key in value})

    def property(self, entity: Entity, name: str) -> Value:
        if (entity, name) in self._known:
            # A mapping may copy it into many resources, as it does a server's groups into each port.
            self._spend(self._weigh(self._known[entity, name]), entity.properties.get(name, entity.part))
        return self._property(entity, name)

    def concat(self, pieces: Iterable[Value]) -> Value:
        return concatenated(map(self._spelled, pieces), self._is_text)

    def file(self, reference: Part) -> Value:
        """The contents of a script or an artifact."""
        path = locate(reference, self._entry)
        folder = os.path.dirname(self._entry) or "."
        return {"get_file": path if is_url(path) else as_include(os.path.relpath(path, folder))}

    def _property(self, entity: Entity, name: str) -> Value:
        part = entity.properties.get(name, Part(None))
        value = self._once((entity, name), part, entity, entity.definitions_of(name))
        if value is None or isinstance(value, str) or call_name(value) or not entity.is_text(name):
            return value
        # The parser lets anything pass for a string.
        if isinstance(value, (dict, list)):
            raise ToscaRefusal("tosca-invalid", part, f'"{name}" must be text, or one of the functions of TOSCA.')
        return as_text(value)

    def _read_property(self, entity: Entity, name: str) -> Value:
        self.read.add((entity, name))
        if (entity, name) not in self._completed:
            value = self._with_defaults(self._property(entity, name), entity.definitions_of(name), entity)
            self._completed[entity, name] = value
        return self._completed[entity, name]

    def _with_defaults(self, value: Value, definitions: list[Part], entity: Entity) -> Value:
        """A value of a data type has that type's default for each field that it leaves out."""
        entry = last_given(definitions, "entry_schema")
        if entry.value and (isinstance(value, list) or is_map(value)):
            return map_children(value, lambda _key, child: self._with_defaults(child, [entry], entity))
        if not is_map(value):
            return value
        value = dict(value)
        for name, field in self._types.fields(definitions).items():
            if name in value:
                value[name] = self._with_defaults(value[name], field, entity)
            elif (default := last_given(field, "default")).value is not None:
                value[name] = self.value(self._types.as_declared(default, field), entity)
        return data_map(value)

    def _spelled(self, piece: Value) -> Value:
        """Heat would print a boolean as Python does."""
        if self._parameters.type_of(piece) != "boolean":
            return piece
        if parameter_name(piece):
            return {"if": [{"equals": [piece, True]}, "true", "false"]}
        # A part of an input may be absent, and is then neither.
        printed = {"str_replace": {"template": "#", "params": {"#": piece}}}
        return {"str_replace": {"template": printed, "params": {"True": "true", "False": "false"}}}

    def _is_text(self, call: Value) -> bool:
        if call_name(call) != "get_param":
            return True
        given = self._parameters.input_of(call)
        return given.hot_type == "string" if given else bool(parameter_name(call))

    def _weigh(self, value: Value) -> int:
        """As if it were written out, but a shared part is visited only once."""
        if not isinstance(value, (dict, list)):
            return _own_weight(value)
        if id(value) not in self._weights:
            children = value.values() if isinstance(value, dict) else value
            self._weights[id(value)] = (1 + sum(map(self._weigh, children)), value)
        return self._weights[id(value)][0]

    def _spend(self, weight: int, part: Part) -> None:
        self._spent += weight
        if self._spent > MAX_NODES:
            raise TooHeavyError(part)

    def _once(
        self, key: tuple[object, ...], part: Part, context: Entity | Topology, definitions: Sequence[Part] = ()
    ) -> Value:
        if key in self._known:
            if self._known[key] is _PENDING:
                raise ToscaRefusal("tosca-function", part, "This value is defined by itself. Break the circle.")
            return self._known[key]
        self._known[key] = _PENDING
        try:
            value = self.value(self._types.as_declared(part, definitions), context)
        finally:
            del self._known[key]
        self._known[key] = value
        return value

    def _get_input(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        topology = context if isinstance(context, Topology) else context.topology
        name, *path = _names(arguments, 1, part, "the name of an input")
        definition = topology.part.get("inputs").get(arguments[0])
        if definition.value is None:
            raise ToscaRefusal("tosca-function", part, f'There is no input "{name}". Declare it under inputs.')
        outer = topology.stands_for
        if outer is None:
            declared = self._parameters.inputs[name]
            if path and not declared.is_collection:
                raise ToscaRefusal(
                    "tosca-function", part, f'"{name}" is no list or map, so it takes no keys or indexes.'
                )
            return descend(declared.reference, arguments[1:], part)
        source = _mapped_property(topology, name)
        if (value := self._read_property(outer, source)) is None:
            value = self._once((topology, "inputs", name), definition.get("default"), topology, [definition])
        return descend(value, path, part)

    def _get_property(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        names = _names(arguments, 2, part, "a node and a property")
        for entity, (name, *path) in holders(names, part, context):
            if name in entity.properties:
                return descend(self._read_property(entity, name), path, part)
        raise ToscaRefusal(
            "tosca-function", part, f'"{names[0]}" has no property "{".".join(names[1:])}". Check the names.'
        )

    def _get_attribute(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        names = _names(arguments, 2, part, "a node and an attribute")
        for entity, (name, *path) in holders(names, part, context):
            if (value := self._attribute(entity, name, part)) is not None:
                return descend(value, path, part)
            if name in entity.attributes or name in entity.properties:
                message = f'Nothing in the stack sets the attribute "{name}" of "{entity.subject.name}"'
                if isinstance(context, Entity):
                    raise ToscaRefusal(
                        "tosca-function", part, f"{message}. For a script's result, use get_operation_output."
                    )
                self._notes.warning("tosca-attribute", part, f"{message}, so it is null.")
                return None
        raise ToscaRefusal(
            "tosca-function", part, f'"{names[0]}" has no attribute "{".".join(names[1:])}". Check the names.'
        )

    def _attribute(self, entity: Entity, name: str, part: Part) -> Value:
        if isinstance(entity, Node) and (inner := entity.substitute):
            mapped = inner.part.get("substitution_mappings").get("attributes").get(name)
            output = inner.part.get("outputs").get(_only_name(mapped) or name).get("value")
            if output.value is not None:
                return self._once((inner, name), output, inner)
        if (value := self._live.attribute(entity, name, part)) is not None:
            return value
        # TOSCA reflects every property as an attribute.
        if (value := self._read_property(entity, name)) is not None:
            return value
        return self._once((entity, "attributes", name), entity.attributes.get(name, Part(None)), entity)

    def _get_operation_output(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        wanted = "a node, an interface, an operation and a name"
        owner, interface, operation, name, *path = _names(arguments, 4, part, wanted)
        entity = entities_named(owner, part, context)[0]
        return descend(
            self._live.operation_output(entity, (short_interface(interface), operation), name, part), path, part
        )

    def _get_artifact(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        owner, name, *where = _names(arguments, 2, part, "a node and an artifact")
        for entity in entities_named(owner, part, context):
            if artifact := artifacts_of(entity).get(name):
                self.read_artifacts.add((entity, name))
                source = locate(artifact, self._entry)
                return self.copies.request(f"{entity.name}/{name}", source, self.file(artifact), where, part)
        raise ToscaRefusal("tosca-function", part, f'"{owner}" has no artifact "{name}". Check the names.')

    def _get_nodes_of_type(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        raise ToscaRefusal("tosca-function", part, "Heat has nothing like get_nodes_of_type. Name the nodes.")

    def _concat(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        if not arguments or any(isinstance(piece, (dict, list)) and not call_name(piece) for piece in arguments):
            raise ToscaRefusal("tosca-function", part, "This takes one or more pieces of text.")
        return self.concat(arguments)

    def _join(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        items, delimiter = [*arguments, "", ""][:2]
        if len(arguments) > 2 or not (call_name(items) or isinstance(items, list)):
            raise ToscaRefusal("tosca-function", part, "This takes a list and, if you like, a delimiter.")
        if call_name(items):
            joined = [self._concat([delimiter], part, context), items]
            if self._parameters.type_of(items, 0) in ("number", "boolean"):
                # list_join fails on an item that is not text.
                return {"yaql": {"expression": "$.data[1].join($.data[0])", "data": joined}}
            return {"list_join": joined}
        # The delimiter has been counted once, and stands between every two items.
        self._spend(self._weigh(delimiter) * max(len(items) - 2, 0), part)
        return self._concat([piece for item in items for piece in (delimiter, item)][1:] or [""], part, context)

    def _token(self, arguments: list[Value], part: Part, context: Entity | Topology) -> Value:
        text, separators, index = arguments if len(arguments) == 3 else (None, None, None)
        if not isinstance(separators, str) or not separators or not is_integer(index) or index < 0:
            raise ToscaRefusal(
                "tosca-function", part, "This takes a text, its separator characters and an index from 0."
            )
        text = self._concat([text], part, context)
        if isinstance(text, str):
            return descend(re.split(f"[{re.escape(separators)}]", text), [index], part)
        first, others = separators[0], separators[1:]
        if others:
            text = {"str_replace": {"template": text, "params": dict.fromkeys(others, first)}}
        return {"str_split": [first, text, index]}


class TooHeavyError(Exception):
    """Ends the whole translation, unlike a refusal."""

    def __init__(self, part: Part) -> None:
        super().__init__()
        self.part = part


def _own_weight(value: Value) -> int:
    """In nodes, without its children. Long text counts as many."""
    return 1 + len(value) // 16 if isinstance(value, str) else 1


def _names(arguments: list[Value], least: int, part: Part, wanted: str) -> list[str]:
    if len(arguments) < least or any(isinstance(argument, (dict, list)) for argument in arguments):
        raise ToscaRefusal("tosca-function", part, f"This takes {wanted}, written out.")
    return list(map(as_text, arguments))


def _only_name(mapping: Part) -> str:
    """A substitution maps to a name, or to a list of one, either of which may stand under `mapping`."""
    mapping = mapping.get("mapping") if mapping.is_map else mapping
    return mapping.items()[-1].text() if mapping.value and isinstance(mapping.value, list) else str(mapping.value or "")


def _mapped_property(topology: Topology, input_name: str) -> str:
    mappings = topology.part.get("substitution_mappings").get("properties").entries()
    return next((name for name, mapping in mappings.items() if _only_name(mapping) == input_name), input_name)
