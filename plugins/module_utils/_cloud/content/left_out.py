"""The defaults of hidden parameters, which an export leaves out and a deployment onto the same stack puts back.

The export names them in its parameter defaults. Without that mark, a missing default is one that the user removed.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import reduce
from operator import getitem

from ..._language.calls import with_replaced, without
from ..._language.parameters import is_hidden
from ..._stack.environment import LEFT_OUT
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.templates import parameter_schemas
from ..client.service import Json
from .bundle import Bundle
from .inline import inline_templates


def left_out_marks(names: Iterable[str]) -> Json:
    return {f"{LEFT_OUT}{name}": True for name in names}


def with_left_out(given: Bundle, deployed: Bundle) -> Bundle:
    """Without the marks, and with each marked default that the stack has."""
    marks = [name for name in given.section("parameter_defaults") if name.startswith(LEFT_OUT)]
    if not (names := {mark.removeprefix(LEFT_OUT) for mark in marks}):
        return given
    files = dict(given.files)
    for file in given.nested.keys() & deployed.nested.keys():
        if (data := _restored(given.nested[file], deployed.nested[file], names)) != given.nested[file]:
            files[file] = deployed.files[file] if data == deployed.nested[file] else json.dumps(data)
    bundle = Bundle(_restored(given.template, deployed.template, names), files)

    environment = given.environment | {"parameter_defaults": without(given.section("parameter_defaults"), *marks)}
    for name in names:
        # A value that only repeats the default was supplied because the export lacks that default.
        defaults = {str(schema["default"]) for each, schema in bundle.schemas() if each == name}
        supplied = {str(given.section(kind)[name]) for kind in VALUE_SECTIONS if name in given.section(kind)}
        if len(defaults) == 1 and supplied == defaults and not any(name in deployed.section(k) for k in VALUE_SECTIONS):
            environment |= {kind: without(environment.get(kind, {}), name) for kind in VALUE_SECTIONS}
    return replace(bundle, environment=environment)


def _restored(template: Json, deployed: Json, names: Collection[str]) -> Json:
    part, key = ("parameters", "default") if "parameters" in template else ("Parameters", "Default")
    old = parameter_schemas(deployed)
    for name, schema in parameter_schemas(template).items():
        if name in names and is_hidden(schema) and schema["default"] is None and old.get(name, {}).get("default"):
            template = with_replaced(template, (part, name), template[part][name] | {key: old[name]["default"]})
    old_inline = inline_templates(deployed)
    for place, inner in inline_templates(template).items():
        if place in old_inline and (data := _restored(inner, old_inline[place], names)) != inner:
            text = reduce(getitem, place, deployed) if data == old_inline[place] else json.dumps(data)
            template = with_replaced(template, place, text)
    return template
