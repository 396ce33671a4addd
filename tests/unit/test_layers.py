"""Imports point one way, as docs/architecture.md says, and a class name has one meaning."""

from __future__ import annotations

import ast
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2] / "plugins/module_utils"
LAYERS = ["_language", "_source", "_stack", "_validate", "_convert", "_info", "_cloud", "_cli", "_ansible"]
CLOUD_SIDE = {"ansible", "openstack", "keystoneauth1"}


def imported_by(layer):
    """The first part of each imported name; for our own modules, the package."""
    for path in (ROOT / layer).rglob("*.py"):
        package = ".".join(("own", *path.parent.relative_to(ROOT).parts))
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                name = resolve_name("." * node.level + (node.module or ""), package)
                yield name.removeprefix("own.").split(".")[0]


def imported_on_load(module, path):
    """Our modules that this one names at its top level, and so not just for the type checker."""
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            name = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (name, *(f"{name}.{alias.name}" for alias in node.names))


@pytest.mark.parametrize("depth", [3, 4, 5])
def test_no_two_modules_or_packages_import_each_other(depth):
    def part(name):
        return tuple(name.split(".")[:depth])

    modules = {".".join(("own", *path.relative_to(ROOT).with_suffix("").parts)): path for path in ROOT.rglob("*.py")}
    graph = TopologicalSorter()
    for module, path in modules.items():
        needed = {part(name) for name in imported_on_load(module, path) if name in modules}
        graph.add(part(module), *needed - {part(module)})
    # This raises CycleError, with the circle.
    assert len(list(graph.static_order())) > len(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_before_it(layer):
    imported, position = set(imported_by(layer)), LAYERS.index(layer)
    assert imported & set(LAYERS)
    assert not imported & set(LAYERS[position + 1 :])
    assert position >= LAYERS.index("_cloud") or not imported & CLOUD_SIDE


def test_no_class_name_is_defined_twice():
    nodes = (node for path in ROOT.rglob("*.py") for node in ast.parse(path.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert names
    assert [name for name, count in names.items() if count > 1] == []
