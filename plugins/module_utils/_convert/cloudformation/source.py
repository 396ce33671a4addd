"""The template being translated, and what every part of the translator needs to know about it."""

from __future__ import annotations

from collections.abc import Container
from typing import Any, NamedTuple

from ..._findings import Report
from ..._language.calls import Node, Path, map_children, section
from ..._language.evaluator import may_vanish, stored_key
from ..._language.parameters import constraints, parameter_value
from ..._language.scope import CallError
from ..._language.versions import AWS_CFN, HEAT_CFN, HEAT_CFN_KEY
from ..._source.document import Document
from ..._stack.environment import Environment
from ..engine.rule import REFUSED_VALUE
from ..options import Options
from .branches import leaves
from .dialect import is_aws_dialect, may_be_for_aws, with_numbers_as_written
from .origins import Origins
from .values import VARIABLE, aws_scalar, aws_text, constant, parameter_schema

#: Takes the place of what was refused. The template is never written, but the later steps still look for errors.
REFUSED = {"get_param": REFUSED_VALUE}


class Reach(NamedTuple):
    """Where the keys of a lookup in the mappings can lead."""

    values: list[Node]
    may_miss: bool
    #: Whether every value is text, and none is empty.
    is_text: bool


class CfnSource:
    def __init__(
        self, document: Document, options: Options, report: Report, registry: Environment, migratable: Container[str]
    ) -> None:
        self.options, self.report, self.registry = options, report, registry
        #: The types that a migration from AWS rewrites, and whether one follows.
        self.migratable, self.migrates = migratable, options.migrate and may_be_for_aws(document)
        self.aws_dialect = self.migrates or is_aws_dialect(document)
        self.data = with_numbers_as_written(document) if self.aws_dialect else document.data
        self.version = HEAT_CFN if HEAT_CFN_KEY in self.data else AWS_CFN
        self.origins = Origins(self.data)
        self.resources = {stored_key(name): body for name, body in section(self.data, "Resources").items()}
        mappings = section(self.data, "Mappings")
        self.mappings: dict[Any, Any] = _aws_scalars(mappings) if self.aws_dialect else mappings
        #: The mappings as a lookup sees them, with their three levels of keys as text.
        self.stored_mappings = _with_stored_keys(self.mappings, 3)
        #: By the texts that each key can be, or None for a key that can be any.
        self.reaches: dict[tuple[tuple[str | None, ...] | None, ...], Reach] = {}
        self.condition_names = {stored_key(name) for name in section(self.data, "Conditions")}
        #: The template's own parameters, in HOT.
        self.parameters: dict[str, Any] = {}
        #: The parameters that stand in for mappings.
        self.tables: dict[str, Any] = {}
        #: The name of each, by the id of its content.
        self.table_names: dict[int, str] = {}
        #: For a table and a number of keys, the table that has only those keys.
        self.key_tables: dict[tuple[str, int], str] = {}
        #: For the argument of each Fn::ImportValue, the parameter that a migration puts in its place.
        self.imported: dict[str, str] = {}
        #: For each nested template on disk, the types of its parameters.
        self.nested_types: dict[str, dict[str, str]] = {}
        #: For each template that needs a name that Heat takes as a type: that name, and the file on disk.
        self.renamed_files: dict[str, str] = {}
        self._lookups: dict[int, tuple[Node, list[Node]]] = {}

    def refuse(self, rule: str, path: Path, message: str) -> Node:
        """Report an error, and give a value of which nothing is known, so that no second error follows from it."""
        self.report.error(rule, path, message)
        return dict(REFUSED)

    def assumes_valid_inputs(self, path: Path, consequence: str) -> bool:
        assumed = "valid_inputs" in self.options.assume
        if assumed:
            self.report.info("valid_inputs", path, f"Assuming valid_inputs, {consequence}.")
        return assumed

    def builtin_type(self, resource: Node) -> str | None:
        """The type of a resource, unless an environment maps it to something else."""
        name = section(self.resources, resource).get("Type") if isinstance(resource, str) else None
        return name if isinstance(name, str) and self.registry.resolve(name, resource) == name else None

    def note_lookup(self, lookup: Node, values: list[Node]) -> None:
        self._lookups[id(lookup)] = (lookup, values)

    def candidates(self, node: Node) -> list[Node] | None:
        """Every value that an expression can have, or None if there is no such list."""
        if may_vanish(node):
            return None
        found: list[Node] = []
        for leaf in leaves(node):
            values = self._leaf_candidates(leaf)
            if values is None:
                return None
            found += values
        return found

    def _leaf_candidates(self, node: Node) -> list[Node] | None:
        if id(node) in self._lookups:
            return self._lookups[id(node)][1]
        schema = parameter_schema(node, self.parameters)
        allowed = dict(constraints(schema, modulo=False)).get("allowed_values")
        if allowed is not None and schema["type"] in ("string", "number", "boolean"):
            try:
                return [parameter_value(schema["type"], value) for value in allowed]
            except CallError:
                return None
        value = constant(node)
        return None if value is VARIABLE else [value]


def _with_stored_keys(node: Node, depth: int) -> Node:
    if depth == 0:
        return node
    entries = node.items() if isinstance(node, dict) else ()
    return {stored_key(key): _with_stored_keys(child, depth - 1) for key, child in entries}


def _aws_scalars(node: Node) -> Node:
    if isinstance(node, list):
        # Any of these may be joined, and an item cannot be reached to be printed.
        return [aws_text(item) for item in node]
    if isinstance(node, dict):
        return map_children(node, lambda _key, child: _aws_scalars(child))
    return aws_scalar(node)
