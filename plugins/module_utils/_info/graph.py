"""The dependencies among a template's resources, and their graph in Mermaid."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from .._language.calls import section
from .usage import Usage

# Mermaid reads quotes, HTML, Markdown, entities, icons, maths and directives even inside a quoted label.
_NOT_PLAIN = re.compile(r"[^\w .,/-]|(?<![^\W_])_|_(?![^\W_])")


def resources_of(usage: Usage) -> dict[str, dict[str, Any]]:
    """Each resource's type, and the resources that it waits for under any condition."""
    key, definitions = usage.version.key, usage.section("resources")
    known = {str(name) for name in definitions}
    resources = {}
    for name in definitions:
        definition = section(definitions, name)
        declared = definition.get(key("depends_on")) or []
        wanted = [*map(str, declared if isinstance(declared, list) else [declared]), *usage.references[name]]
        type_name = definition.get(key("type"))
        resources[str(name)] = {
            "type": type_name if isinstance(type_name, str) else None,
            "depends_on": [other for other in dict.fromkeys(wanted) if other in known],
        }
    return resources


def mermaid(resources: Mapping[str, Mapping[str, Any]]) -> str:
    """Nodes are numbered, so that no name can be taken for a keyword."""
    nodes = {name: f"r{number}" for number, name in enumerate(resources)}
    lines = ["flowchart LR"]
    for name, resource in resources.items():
        label = "<br>".join(_text(part) for part in (name, resource["type"]) if part)
        lines.append(f'  {nodes[name]}["{label or " "}"]')
    for name, resource in resources.items():
        lines += [f"  {nodes[name]} --> {nodes[other]}" for other in resource["depends_on"]]
    return "\n".join(lines) + "\n"


def _text(name: str) -> str:
    # A double colon means nothing to Mermaid, and nearly every type has one.
    return "::".join(_NOT_PLAIN.sub(lambda found: f"#{ord(found[0])};", part) for part in name.split("::"))
