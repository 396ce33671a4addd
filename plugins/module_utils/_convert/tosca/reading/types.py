"""The types that a template can use, and what each inherits."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Any

from ...._language.calls import map_children
from ...._language.versions import TOSCA_KEY
from .imports import Imported
from .parser import normative_types, profile_types
from .parts import Notes, Part, ToscaRefusal
from .spelling import as_written

NODE, CAPABILITY, RELATIONSHIP = "tosca.nodes.", "tosca.capabilities.", "tosca.relationships."
POLICY, DATA, ARTIFACT = "tosca.policies.", "tosca.datatypes.", "tosca.artifacts."
_TEXT = ("string", "version")
#: What a data type can refine, in place of having properties.
_PRIMITIVES = (
    *(*_TEXT, "integer", "float", "boolean", "timestamp", "range", "list", "map"),
    *("scalar-unit.size", "scalar-unit.time", "scalar-unit.frequency"),
)

#: Each section of types, and what a short name leaves out there.
_SECTIONS = {
    "node_types": NODE,
    "capability_types": CAPABILITY,
    "relationship_types": RELATIONSHIP,
    "policy_types": POLICY,
    "data_types": DATA,
    "artifact_types": ARTIFACT,
    "group_types": "tosca.groups.",
    "interface_types": "tosca.interfaces.",
}

#: TOSCA 1.2 renamed the storage types, and the parser rejects the new names. They stand in under their short ones.
_RENAMED = {f"{NODE}Storage.{name}": f"Storage.{name}" for name in ("BlockStorage", "ObjectStorage")}
_STAND_INS = {
    "Storage.BlockStorage": {
        "derived_from": "tosca.nodes.BlockStorage",
        "properties": {"name": {"type": "string", "required": False}},
    },
    "Storage.ObjectStorage": {"derived_from": "tosca.nodes.ObjectStorage"},
}


class Type:
    def __init__(self, names: tuple[str, ...], definitions: tuple[Part, ...]) -> None:
        #: Its own name, then those of its ancestors.
        self.names = names
        #: The oldest ancestor's definition first, so that later ones override.
        self.definitions = definitions
        self._sections: dict[str, dict[str, list[Part]]] = {}

    def is_a(self, *names: str) -> bool:
        return any(name in self.names for name in names)

    def inherited(self, section: str) -> dict[str, list[Part]]:
        """Each entry of a section such as `properties`, with all its refinements."""
        if section in self._sections:
            return self._sections[section]
        found: dict[str, list[Part]] = {}
        for definition in self.definitions:
            part = definition.get(section)
            for name, entry in part.named_items() if isinstance(part.value, list) else part.entries().items():
                found.setdefault(name, []).append(entry)
        self._sections[section] = found
        return found


def last_given(refinements: Sequence[Part], key: str) -> Part:
    """A key as the last refinement that has it gives it."""
    given = [part.get(key) for part in refinements if part.is_map and part.value.get(key) is not None]
    return given[-1] if given else Part(None)


def declares_text(refinements: Sequence[Part]) -> bool:
    return last_given(refinements, "type").value in _TEXT


class Types:
    def __init__(self, files: Sequence[Imported], notes: Notes) -> None:
        self._notes = notes
        self._prefixes = {file.root.file.document.name: file.prefix for file in files if file.root.file and file.prefix}
        self._definitions = {name: Part(definition) for name, definition in normative_types().items()}
        #: For each type that is not normative: its family, and its name in the file that defines it.
        self._added: dict[str, tuple[str, str]] = {}
        self._found: dict[str, Type] = {}
        self._add(Imported(Part({"node_types": _STAND_INS})))
        for version in dict.fromkeys(file.root.get(TOSCA_KEY).text() for file in files):
            self._add(Imported(Part(profile_types(version))))
        for file in files:
            self._add(file)
        # The parser would follow a circle of ancestors for ever.
        checked: dict[str, set[str]] = {family: set() for family in _SECTIONS.values()}
        for name, (family, _own_name) in self._added.items():
            checked[family].update(self._ancestry(name, family, until=checked[family]))

    def find(self, reference: Part, family: str) -> Type:
        name = self._meant(reference, family)
        if name not in self._found:
            names = self._ancestry(name, family)
            base = names.pop() if family == DATA and len(names) > 1 and names[-1] in _PRIMITIVES else None
            if names[-1] not in self._definitions:
                message = f'The type "{names[-1]}" is not defined. Check its spelling, or import its definition.'
                raise ToscaRefusal("tosca-invalid", reference, message if name else 'This needs a "type".')
            definitions = tuple(self._definitions[ancestor] for ancestor in reversed(names))
            unprefixed = tuple(self._added[ancestor][1] if ancestor in self._added else ancestor for ancestor in names)
            self._found[name] = Type(unprefixed, (Part({"type": base}), *definitions) if base else definitions)
        return self._found[name]

    def has(self, name: str, family: str) -> bool:
        return self.full_name(name, family) in self._definitions

    def fields(self, refinements: Sequence[Part]) -> dict[str, list[Part]]:
        """The properties of the data type that a definition names."""
        data_type = self._data_type(refinements)
        return data_type.inherited("properties") if data_type else {}

    def with_data_type(self, refinements: Sequence[Part]) -> list[Part]:
        """The definitions of a value, after those of the data type that they name."""
        data_type = self._data_type(refinements)
        return [*(data_type.definitions if data_type else ()), *refinements]

    def base_type(self, refinements: Sequence[Part]) -> str:
        """The type that a definition names or, for a data type, the one that it rests on, such as `string`."""
        if data_type := self._data_type(refinements):
            return last_given(data_type.definitions, "type").text() or data_type.names[-1]
        return str(last_given(refinements, "type").value or "")

    def of_part(self, refinements: Sequence[Part], step: Any) -> list[Part]:
        """The definitions of one entry or field of a value. Empty if it has none."""
        entry = last_given(self.with_data_type(refinements), "entry_schema")
        if entry.value:
            return [entry if entry.is_map else entry._replace(value={"type": entry.value})]
        return self.fields(refinements).get(step, [])

    def as_declared(self, part: Part, refinements: Sequence[Part]) -> Part:
        """A value in which all that is declared as text keeps its spelling, so that 1.10 does not become 1.1."""
        if not isinstance(part.value, (dict, list)):
            return as_written(part) if self.base_type(refinements) in _TEXT else part

        def respelt(step: Any, child: Any) -> Any:
            return self.as_declared(Part(child, (*part.path, step), part.file), self.of_part(refinements, step)).value

        return part._replace(value=map_children(part.value, respelt)) if refinements else part

    def full_name(self, name: str, family: str) -> str:
        short = name.removeprefix("tosca:")
        spellings = (_RENAMED.get(name, name), short, family + short, f"{family}network.{short}")
        return next((spelling for spelling in spellings if spelling in self._definitions), name)

    def for_parser(self) -> dict[str, Any]:
        """The types that the parser lacks. Parents get their full names, since it hangs on a policy's short one."""
        definitions = {}
        for name, (family, _own_name) in self._added.items():
            definitions[name] = dict(self._definitions[name].value or {})
            if family == DATA and (base := self._primitive_behind(name)):
                # The parser knows such a type only in the form that it gives PortDef.
                ancestors = self.find(Part(name), DATA).definitions
                rules = [rule.value for each in ancestors for rule in each.get("constraints").items()]
                definitions[name] = {"type": base, "constraints": rules}
            elif parent := self._parent(name, family):
                definitions[name]["derived_from"] = parent
        return definitions

    def _data_type(self, refinements: Sequence[Part]) -> Type | None:
        """An `entry_schema` may be the bare name."""
        name = last_given(refinements, "type") if not refinements or refinements[-1].is_map else refinements[-1]
        return self.find(name, DATA) if isinstance(name.value, str) and self.has(name.value, DATA) else None

    def _primitive_behind(self, name: str) -> str | None:
        oldest = self._ancestry(name, DATA)[-1]
        base = self.base_type([Part({"type": name})]) if oldest in self._definitions else oldest
        return base if base in _PRIMITIVES else None

    def _add(self, file: Imported) -> None:
        for section, family in _SECTIONS.items():
            for name, definition in file.root.get(section).entries().items():
                # The specification puts a colon after a prefix, and the parser a dot.
                spellings = [f"{file.prefix}:{name}", f"{file.prefix}.{name}"] if file.prefix else []
                if not file.prefix or name not in self._definitions:
                    spellings.append(name)
                self._note_override(spellings[0], definition)
                for spelling in spellings:
                    self._definitions[spelling] = definition
                    self._added[spelling] = (family, name)

    def _note_override(self, name: str, definition: Part) -> None:
        earlier = self._definitions.get(name, Part(None))
        if earlier.file and earlier.file.document.name not in self._prefixes and earlier.value != definition.value:
            message = (
                f'"{name}" replaces the type of that name in {earlier.file.document.name}. To keep both, rename one.'
            )
            self._notes.warning("duplicate-key", definition, message)

    def _meant(self, reference: Part, family: str) -> str:
        """In a file that was imported under a prefix, a bare name means that file's own type."""
        prefix = self._prefixes.get(reference.file.document.name) if reference.file else None
        if prefix and (own := f"{prefix}:{reference.text()}") in self._definitions:
            return own
        return self.full_name(reference.text(), family)

    def _parent(self, name: str, family: str) -> str:
        parent = self._definitions.get(name, Part(None)).get("derived_from")
        if parent.text().endswith(".root"):
            # The parser's NFV and MEC profiles misspell one parent.
            parent = parent._replace(value=parent.text().replace(".root", ".Root"))
        return self._meant(parent, family)

    def _ancestry(self, name: str, family: str, until: Container[str] = ()) -> list[str]:
        names = {name: None}
        while (name := self._parent(name, family)) and name not in until:
            if name in names:
                raise ToscaRefusal(
                    "tosca-invalid", self._definitions[name], f'"{name}" derives from itself. Break the circle.'
                )
            names[name] = None
        return list(names)
