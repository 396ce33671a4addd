"""Functions that read from outside the expression: parameters, resources, files and mappings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..calls import Node, as_data
from ..versions import JUNO, LIBERTY
from .arguments import expect, written_list

if TYPE_CHECKING:
    from ..evaluator import Evaluator

FACADE_KEYS = {"Metadata": "metadata", "DeletionPolicy": "deletion_policy", "UpdatePolicy": "update_policy"}


def get_param(run: Evaluator, args: Node) -> Node:
    args = run.head(args)
    name, *path = [args] if isinstance(args, str) else expect(args, list)
    return as_data(run.scope.parameter_at(expect(run.value(name), str), run.value(path)))


def get_resource(run: Evaluator, args: Node) -> Node:
    return as_data(run.scope.reference(expect(run.value(args), str)))


def ref(run: Evaluator, args: Node) -> Node:
    resources = run.template.get("resources" if run.version.is_hot else "Resources") or {}
    if isinstance(args, str) and args in resources:
        return get_resource(run, args)
    return as_data(run.scope.parameter(expect(run.value(args), str)))


def get_attr(run: Evaluator, args: Node) -> Node:
    resource = expect(run.value(written_list(args)[0]), str)
    if len(args) == 1 and run.version.date >= LIBERTY:
        return as_data(run.scope.attribute(resource, []))
    name, path = run.value(args[1]), run.value(args[2:])
    if run.version.date >= JUNO:
        return as_data(run.scope.attribute(resource, [name, *path]))
    return as_data(run.scope.attribute_at(resource, name, path))


def get_file(run: Evaluator, args: Node) -> Node:
    return run.scope.file(expect(run.value(args), str))


def resource_facade(run: Evaluator, args: Node) -> Node:
    return as_data(run.scope.facade(FACADE_KEYS.get(args, expect(args, str))))


def get_azs(run: Evaluator, _args: Node) -> Node:
    return run.scope.zones()


def find_in_map(run: Evaluator, args: Node) -> Node:
    mapping, key, entry = map(run.value, written_list(args))
    return as_data(run.template["Mappings"][mapping][key][entry])
