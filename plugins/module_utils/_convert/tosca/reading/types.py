"""The types that a template can use, and what each inherits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...._language.versions import TOSCA_KEY
from .imports import Imported
from .parser import normative_types, profile_types
from .parts import Part, Refusal

NODE, CAPABILITY, RELATIONSHIP = "tosca.nodes.", "tosca.capabilities.", "tosca.relationships."
POLICY, DATA, ARTIFACT = "tosca.policies.", "tosca.datatypes.", "tosca.artifacts."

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


class Type(NamedTuple):
    #: Its own name, then those of its ancestors.
    names: tuple[str, ...]
    #: The oldest ancestor's definition first, so that later ones override.
    definitions: tuple[Part, ...]

    def is_a(self, *names: str) -> bool:
        return any(name in self.names for name in names)

    def inherited(self, section: str) -> dict[str, list[Part]]:
        """Each entry of a section such as `properties`, with all its refinements."""
        found: dict[str, list[Part]] = {}
        for definition in self.definitions:
            part = definition.get(section)
            for name, entry in part.named_items() if isinstance(part.value, list) else part.entries().items():
                found.setdefault(name, []).append(entry)
        return found


def last_given(refinements: Sequence[Part], key: str) -> Part:
    """A key as the last refinement that has it gives it."""
    given = [part.get(key) for part in refinements if part.is_map and part.value.get(key) is not None]
    return given[-1] if given else Part(None)


class Types:
    def __init__(self, files: Sequence[Imported]) -> None:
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
        for name, (family, _own_name) in self._added.items():
            self._ancestry(name, family)

    def find(self, reference: Part, family: str) -> Type:
        name = self.full_name(reference.text(), family)
        if name not in self._found:
            names = self._ancestry(name, family)
            if names[-1] not in self._definitions:
                message = f'The type "{names[-1]}" is not defined. Check its spelling, or import its definition.'
                raise Refusal("tosca-invalid", reference, message if name else 'This needs a "type".')
            definitions = tuple(self._definitions[ancestor] for ancestor in reversed(names))
            unprefixed = tuple(self._added[ancestor][1] if ancestor in self._added else ancestor for ancestor in names)
            self._found[name] = Type(unprefixed, definitions)
        return self._found[name]

    def has(self, name: str, family: str) -> bool:
        return self.full_name(name, family) in self._definitions

    def full_name(self, name: str, family: str) -> str:
        short = name.removeprefix("tosca:")
        spellings = (_RENAMED.get(name, name), short, family + short, f"{family}network.{short}")
        return next((spelling for spelling in spellings if spelling in self._definitions), name)

    def for_parser(self) -> dict[str, Any]:
        """The types that the parser lacks. Parents get their full names, since it hangs on a policy's short one."""
        definitions = {}
        for name, (family, _own_name) in self._added.items():
            definitions[name] = dict(self._definitions[name].value or {})
            if parent := self._parent(name, family):
                definitions[name]["derived_from"] = parent
        return definitions

    def _add(self, file: Imported) -> None:
        for section, family in _SECTIONS.items():
            for name, definition in file.root.get(section).entries().items():
                # The specification puts a colon after a prefix, and the parser a dot.
                for spelling in [name, f"{file.prefix}:{name}", f"{file.prefix}.{name}"] if file.prefix else [name]:
                    self._definitions[spelling] = definition
                    self._added[spelling] = (family, name)

    def _parent(self, name: str, family: str) -> str:
        parent = self._definitions[name].get("derived_from").text() if name in self._definitions else ""
        # The parser's NFV and MEC profiles misspell one parent.
        return self.full_name(parent.replace(".root", ".Root") if parent.endswith(".root") else parent, family)

    def _ancestry(self, name: str, family: str) -> list[str]:
        names = {name: None}
        while name := self._parent(name, family):
            if name in names:
                raise Refusal(
                    "tosca-invalid", self._definitions[name], f'"{name}" derives from itself. Break the circle.'
                )
            names[name] = None
        return list(names)
