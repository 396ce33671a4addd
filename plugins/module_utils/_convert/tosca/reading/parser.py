"""The one place that uses tosca-parser: for the normative types, and to check templates against their types.

Its `ToscaTemplate` is not used. That opens files and URLs by itself, keeps each profile's types for the rest of the
process, takes quadratic time, and does not say where an error stands. Here each template is checked on its own.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from typing import Any

from ...._errors import MissingLibraryError
from ...._language.budget import cpu_budget
from ...._language.calls import map_children
from ...._language.scope import TooLargeError
from ...._language.versions import TOSCA_KEY
from .parts import Notes, Part, ToscaRefusal

try:
    from toscaparser.common.exception import ExceptionCollector
    from toscaparser.elements.constraints import Pattern, Schema, constraint_mapping
    from toscaparser.elements.entity_type import EntityType
    from toscaparser.elements.tosca_type_validation import TypeValidation
    from toscaparser.groups import Group
    from toscaparser.nodetemplate import NodeTemplate
    from toscaparser.parameters import Input
    from toscaparser.policy import Policy
    from toscaparser.properties import Property
    from toscaparser.substitution_mappings import SubstitutionMappings
    from toscaparser.utils.yamlparser import load_yaml
except ImportError:
    HAS_PARSER = False
else:
    HAS_PARSER = True

_HEADER_KEYS = ("tosca_default_namespace", "namespace", "template_name", "template_author", "template_version")

# Without a handler, Python prints the parser's remarks on standard error.
logging.getLogger("tosca").addHandler(logging.NullHandler())


def require_parser() -> None:
    if not HAS_PARSER:
        raise MissingLibraryError("tosca-parser")


def check_header(root: Part, notes: Notes) -> None:
    version = root.get(TOSCA_KEY)
    known = TypeValidation.VALID_TEMPLATE_VERSIONS
    if version.value not in known and (version.value is not None or not root.entry_path):
        notes.error("tosca-version", version, f'"{version.value}" is not one of the versions {", ".join(known)}.')
    for key, part in root.entries().items():
        if key not in (*TypeValidation.ALLOWED_TYPE_SECTIONS, *_HEADER_KEYS):
            notes.error("tosca-invalid", part, f'"{key}" is not a section of a TOSCA file. Check its spelling.')


def normative_types() -> dict[str, Any]:
    return dict(EntityType.TOSCA_DEF)


@cache
def profile_types(version: str) -> dict[str, Any]:
    """The sections that a profile such as NFV adds."""
    path = TypeValidation.exttools.get_defs_file(version)
    return load_yaml(path) if path else {}


def _with_long_schemas(node: Any) -> Any:
    """An `entry_schema` may be the bare name of a type, which the parser cannot read."""
    return map_children(
        node,
        lambda key, child: (
            {"type": child} if key == "entry_schema" and isinstance(child, str) else _with_long_schemas(child)
        ),
    )


def _timed_pattern(*arguments: Any) -> Any:
    """A pattern can backtrack for years. Only each match is timed, since a large template may well take long."""
    pattern = Pattern(*arguments)
    validate = pattern.validate

    def timed(value: Any) -> None:
        expression = pattern.constraint_value
        with cpu_budget(f'Matching the pattern "{expression}"', (expression, str(value))):
            validate(value)

    pattern.validate = timed
    return pattern


def _validate_node(node: Any) -> None:
    if node_type := node.type_definition:
        # The parser would build all of a type's definitions again for each property.
        node_type.get_properties_def = cache(node_type.get_properties_def)
    node.validate()


class Checker:
    """The parser changes what it is given, so it only ever sees copies."""

    def __init__(self, definitions: Mapping[str, Any], node_type_name: Callable[[str], str], notes: Notes) -> None:
        self._definitions = deepcopy(_with_long_schemas(dict(definitions)))
        self._node_type_name, self._notes = node_type_name, notes

    def check(self, topology: Part) -> None:
        inputs = []
        for name, part in topology.get("inputs").entries().items():
            with self._checking(part) as schema:
                inputs.append(self._input(name, _with_long_schemas(schema)))
        for name, part in topology.get("node_templates").entries().items():
            with self._checking(part) as template:
                _validate_node(NodeTemplate(name, {name: self._node(part, template)}, self._definitions))
        for name, part in topology.get("groups").entries().items():
            with self._checking(part) as template:
                Group(name, template, [], self._definitions)
        for name, part in topology.get("policies").named_items():
            with self._checking(part) as template:
                Policy(name, template, custom_def=self._definitions).validate()
        if topology.get("substitution_mappings").value:
            with self._checking(topology.get("substitution_mappings")) as mappings:
                SubstitutionMappings(mappings, [], inputs, [], None, self._definitions)

    def _node(self, part: Part, template: dict[str, Any]) -> dict[str, Any]:
        """Without what is valid and still makes the parser fail."""
        if part.get("type").value:
            template["type"] = self._node_type_name(part.get("type").text())
        for name, capability in part.get("capabilities").entries().items():
            capability.allow_only(("properties", "attributes"))
            properties = {key: deepcopy(each.value) for key, each in capability.get("properties").entries().items()}
            if name == "scalable":
                # The parser compares it with bounds that may be absent or inputs. The scaling policy checks it.
                properties.pop("default_instances", None)
            template["capabilities"][name] = {"properties": properties}
        return template

    def _input(self, name: str, schema: Any) -> Any:
        checked = Property(name, schema.get("default"), schema, self._definitions)
        if checked.type in Schema.PROPERTY_TYPES:
            Input(name, schema)
        elif checked.type not in self._definitions and checked.type not in EntityType.TOSCA_DEF:
            raise ValueError(f'Type "{checked.type}" is not a valid type.')
        if checked.constraints is not None and checked.default is not None:
            checked.validate()
        return checked

    @contextmanager
    def _checking(self, part: Part) -> Iterator[Any]:
        if not part.is_map:
            raise ToscaRefusal("tosca-invalid", part, "This must be a map with a type. Check its indentation.")
        ExceptionCollector.start()
        constraint_mapping[Pattern.constraint_key] = _timed_pattern
        try:
            yield deepcopy(part.value)
        except ToscaRefusal as refusal:
            self._notes.error(refusal.rule, refusal.part, refusal.message)
            return
        except TooLargeError as error:
            # This ends the translation, since each further value could take as long.
            raise ToscaRefusal("tosca-limit", part, f"{error}. Write it without a repeat inside a repeat.") from None
        except Exception as error:
            # The parser carries on past an error that it has collected, and often fails on the consequences.
            problems = ExceptionCollector.getExceptions() or [f"tosca-parser cannot read this: {error}"]
        else:
            problems = ExceptionCollector.getExceptions()
        finally:
            constraint_mapping[Pattern.constraint_key] = Pattern
            ExceptionCollector.stop()
        for problem in problems:
            self._notes.error("tosca-invalid", part, str(problem))
