"""Gathering a template, its environments and all that they include into one bundle."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from itertools import chain, count, takewhile
from typing import Any

from ..._errors import SourceError
from ..._language.calls import Node, Path, map_children
from ..._source.document import Document
from ..._source.environment import environment_includes
from ..._source.includes import Include, includes
from ..service import Json
from .bundle import REGISTRY, Bundle
from .environments import merge_environments
from .reader import Reader, location_of

#: Heat takes a type for a nested template only if it ends like this.
_HEAT_SUFFIXES = (".yaml", ".template")
_MAP_SECTIONS = ("parameters", "resources", "outputs", "conditions")


class Collector:
    """Files are sent under the names that include them, so a bundle is the same wherever its tree is checked out."""

    def __init__(
        self, reader: Reader, template: str | None, environments: Sequence[str], inherited: Sequence[str] = ()
    ) -> None:
        """`inherited` are the file: URLs under which another client stored this stack's files."""
        self._reader, self._inherited = reader, inherited
        self._names: dict[tuple[str, str], str] = {}
        self._files: dict[str, str] = {}
        #: Every template that was read, the top one first.
        self.templates: list[Document] = []
        self._template = self._read_template(template) if template else {}
        self._environments = [(location, self._read_environment(location)) for location in environments]

    def bundle(self, parameters: Json) -> Bundle:
        schemas = dict(Bundle(self._template, self._files).schemas()) if self._environments else {}
        environment = merge_environments(self._environments, schemas)
        environment["parameters"] = environment.get("parameters", {}) | parameters
        return Bundle(self._template, self._files, environment)

    def _read_template(self, location: str) -> Json:
        document = self._reader.template(location)
        _require_maps(document)
        self.templates.append(document)
        return self._with_includes(document, includes(document.data))

    def _read_environment(self, location: str) -> Json:
        document = self._reader.environment(location)
        environment = self._with_includes(document, environment_includes(document.data))
        if environment.get(REGISTRY):
            environment[REGISTRY].pop("base_url", None)
        return environment

    def _with_includes(self, document: Document, found: list[Include]) -> Json:
        """The document as JSON data, once all that it includes is in the bundle."""
        data = document.data
        for include in found:
            try:
                data = _replaced(data, include.path, self._include(include, document.name))
            except SourceError as error:
                if error.line:
                    raise
                raise SourceError(document.name, document.line_of(include.path), str(error)) from None
        try:
            plain: Json = json.loads(json.dumps(data, allow_nan=False))
        except (TypeError, ValueError):
            reason = "Heat stores templates as JSON, which has no binary data, sets, .nan or .inf. Quote the value."
            raise SourceError(document.name, None, reason) from None
        return plain

    def _include(self, include: Include, beside: str) -> str:
        location = location_of(include.target, beside)
        if (location, include.kind) in self._names:
            return self._names[location, include.kind]
        name = self._names[location, include.kind] = self._free_name(include, location)
        # The name is taken before the template's own includes look for theirs.
        self._files[name] = ""
        is_template = include.kind == "template"
        self._files[name] = json.dumps(self._read_template(location)) if is_template else self._read_text(location)
        return name

    def _free_name(self, include: Include, location: str) -> str:
        name = include.target
        if include.kind == "template" and not name.endswith(_HEAT_SUFFIXES):
            name += ".yaml"
        numbered = (f"{number}/{name}" if number > 1 else name for number in count(1))
        return next(each for each in chain(self._namesakes(name, location), numbered) if each not in self._files)

    def _namesakes(self, name: str, location: str) -> list[str]:
        """The inherited URLs that end as this name does, the likeliest first.

        A new name would change each definition that holds it, and so start the rolling update of a group.
        """
        ending = "".join(f"/{step}" for step in name.split("/") if step not in ("", ".", ".."))
        found = [url for url in self._inherited if location_of(url).endswith(ending)]
        return sorted(found, key=lambda url: -_shared_steps(location_of(url), os.path.abspath(location)))

    def _read_text(self, location: str) -> str:
        try:
            return self._reader.bytes(location).decode("utf-8")
        except UnicodeDecodeError:
            reason = "Heat's get_file carries only UTF-8 text. Encode the file, with base64 for example."
            raise SourceError(location, None, reason) from None


def _shared_steps(one: str, other: str) -> int:
    """How many steps two paths have in common at their ends."""
    return sum(takewhile(bool, map(str.__eq__, reversed(one.split("/")), reversed(other.split("/")))))


def _require_maps(template: Document) -> None:
    """Heat answers these mistakes with a bare "Bad Request"."""
    for name, content in template.data.items():
        if str(name).lower() in _MAP_SECTIONS and content is not None and not isinstance(content, dict):
            reason = f'"{name}" must be a map of names to definitions. Check its indentation, and remove any "-".'
            raise SourceError(template.name, template.line_of((name,)), reason)


def _replaced(node: Node, path: Path, value: Any) -> Node:
    if not path:
        return node if node == value else value
    return map_children(node, lambda key, child: _replaced(child, path[1:], value) if key == path[0] else child)
