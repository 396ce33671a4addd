"""Fn::ImportValue in a migration. Heat has no exports, so the user passes the value as a parameter."""

from __future__ import annotations

import re

from ..._language.calls import Node, Path
from .source import CfnSource
from .values import unused_name


def import_value(source: CfnSource, args: Node, path: Path) -> Node:
    if repr(args) not in source.imported:
        # The fixed words of the export's name, without the stack that it comes from.
        words = re.findall(r"[A-Za-z0-9]+", re.sub(r"\$\{.*?\}|Fn::\w+|'Ref': '.*?'", "", repr(args)))
        name = unused_name("_".join(["imported", *words]), source.parameters, source.resources, source.mappings)
        source.parameters[name] = {"type": "string", "description": "An output of another stack."}
        source.imported[repr(args)] = name
    name = source.imported[repr(args)]
    message = f"Heat has no exports, so Fn::ImportValue becomes the required parameter {name}, if the result needs it."
    source.report.warning("differs", path, message)
    return {"get_param": name}
