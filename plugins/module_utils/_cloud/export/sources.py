"""The text of the files that would deploy a live stack as it is."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import NamedTuple

from ..._errors import AnnealError
from ..._language.calls import Path, path_text, with_replaced, without
from ..._source.includes import names_template
from ..._source.write.emit import emit
from ..._stack.environment import REGISTRY
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.value import MASK
from ..client.heat import Heat, StackRef
from ..client.service import Json
from ..content.bundle import Bundle, overlay
from ..content.comparison import mappings
from ..content.inclusions import ENVIRONMENT, TOP, inclusions, templates_in_use
from ..content.inline import edited
from ..content.left_out import left_out_marks
from ..live.resources import listed, walk
from ..secrets.ancestry import read_discretion
from ..secrets.discretion import Discretion
from ..secrets.literals import secret_places
from .layout import places, reference


class Export(NamedTuple):
    #: By path in the stack's folder.
    files: dict[str, str]
    #: The hidden values that were left out, by the section of an environment that takes them.
    supply: dict[str, list[str]]
    warnings: list[str]


def read_export(heat: Heat, stack: Json) -> Export:
    if stack.get("parent"):
        raise AnnealError("It is nested in another stack. Export the top stack, which includes it.")
    discretion = read_discretion(heat, stack)
    if discretion.is_made_of_secrets:
        raise AnnealError("Another stack made its template from a secret. Export that stack, which includes it.")
    bundle = discretion.bundle
    export = as_files(bundle if bundle.is_complete else _with_nested(heat, StackRef.of(stack), bundle), discretion)
    return export._replace(warnings=[*_doubts(stack, bundle), *export.warnings])


def as_files(bundle: Bundle, discretion: Discretion) -> Export:
    stacks, found = templates_in_use(bundle), inclusions(bundle)
    place, secret = places(found), _secret_values(bundle, discretion)
    data = {name: stack.template.data for name, stack in stacks.items()} | {ENVIRONMENT: _environment(bundle, secret)}
    for each in found:
        target = reference(place[each.name], place[each.holder])
        data[each.holder] = with_replaced(data[each.holder], each.include.path, target)

    written = [(name, path) for name, stack in stacks.items() for path in secret_places(stack)]
    for name, path in written:
        data[name] = edited(data[name], path, _removed)
    needed = [entry for name, path in written for entry in _needed(bundle, path, is_top=name == TOP)]
    supply = {kind: sorted({*names, *(name for at, name in needed if at == kind)}) for kind, names in secret.items()}

    defaults = [path[-2] for _name, path in written if _is_default(path)]
    if marks := left_out_marks(sorted({*map(str, defaults), *supply["parameter_defaults"]})):
        data[ENVIRONMENT] = overlay(data[ENVIRONMENT], {"parameter_defaults": marks})
    notes = [f"Hidden {kind} to supply: {', '.join(names)}" for kind, names in supply.items() if names]
    files = {}
    for name, file in place.items():
        text = bundle.files.get(name)
        # Clients send a nested template as JSON. Any other text still has its author's comments.
        if text is None or (name in stacks and (data[name] != stacks[name].template.data or text.startswith("{"))):
            text = emit(data[name], {(): notes} if name == ENVIRONMENT else None, file)
        files[file] = text
    lost = [f"{path_text(path)} in {place[name]}" for name, path in written if not _is_default(path)]
    warning = f"These hidden values were left out, so deploying the export changes the templates: {listed(lost)}."
    return Export(files, supply, [warning] if lost else [])


def _is_default(path: Path) -> bool:
    return path[-3::2] in (("parameters", "default"), ("Parameters", "Default"))


def _secret_values(bundle: Bundle, discretion: Discretion) -> dict[str, list[str]]:
    """A default in the environment reaches every template, so it is secret if any of them hides it."""

    def is_secret(kind: str, name: str) -> bool:
        if kind == "parameters":
            return any(exposure.parameter(name) for exposure in discretion.exposures)
        return name in discretion.hidden

    return {
        kind: [name for name, value in bundle.section(kind).items() if value == MASK or is_secret(kind, name)]
        for kind in VALUE_SECTIONS
    }


def _environment(bundle: Bundle, secret: Mapping[str, list[str]]) -> Json:
    environment: Json = {kind: without(bundle.section(kind), *secret[kind]) for kind in VALUE_SECTIONS}
    environment |= {REGISTRY: {}, "event_sinks": bundle.environment.get("event_sinks")}
    for path, target in mappings(bundle).items():
        environment = overlay(environment, reduce(lambda inner, key: {key: inner}, reversed(path), target))
    return {name: content for name, content in environment.items() if content or name == "parameters"}


def _removed(template: Json, path: Path) -> Json:
    holder = reduce(getitem, path[:-1], template)
    rest = without(holder, path[-1]) if isinstance(holder, dict) else with_replaced(holder, path[-1:], None)
    removed: Json = with_replaced(template, path[:-1], rest)
    return removed


def _needed(bundle: Bundle, path: Path, *, is_top: bool) -> Iterator[tuple[str, str]]:
    """The value that takes the place of one that was written in a template, unless the environment overrides that."""
    if not _is_default(path):
        yield "parameter_defaults", [step for step in path if isinstance(step, str) and step != "if"][-1]
    elif path[-2] not in bundle.section("parameter_defaults"):
        yield "parameters" if is_top and len(path) == 3 else "parameter_defaults", str(path[-2])


def _with_nested(heat: Heat, ref: StackRef, bundle: Bundle) -> Bundle:
    """A cloud that keeps the files to itself still shows the template of each nested stack."""
    nested = {each.type: each.nested for each in walk(heat, ref) if each.nested and names_template(each.type)}
    return replace(bundle, files={name: json.dumps(heat.template(stack)) for name, stack in nested.items()})


def _doubts(stack: Json, bundle: Bundle) -> Iterator[str]:
    if not bundle.is_complete:
        yield (
            "This cloud does not give back the environment or what get_file reads, so the export lacks those. "
            "That takes newton or later, and a policy that allows it."
        )
    if not (status := stack["stack_status"]).endswith("_COMPLETE"):
        yield f"It is {status}, so its resources may not be what the exported templates say."
