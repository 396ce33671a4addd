"""What an update changes in a stack's sources, for diff mode."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._source.read.libyaml import pyyaml
from ..._stack.environment import REGISTRY
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.value import MASK
from ..client.service import Json
from ..content.bundle import Bundle
from ..content.comparison import mappings
from ..content.inclusions import TOP, inclusions, templates_in_use
from ..secrets.discretion import Discretion
from ..secrets.literals import without_secrets


def diff(before: Bundle | None, after: Bundle | None, discretion: Discretion) -> list[Json]:
    old, new = (dict(_parts(bundle, discretion.hidden)) if bundle else {} for bundle in (before, after))
    texts = {name: [_text(discretion.secrets.mask(side.get(name))) for side in (old, new)] for name in new | old}
    return [
        {"before_header": name, "before": was, "after_header": name, "after": will_be}
        for name, (was, will_be) in texts.items()
        if was != will_be
    ]


def _parts(bundle: Bundle, hidden: Collection[str]) -> Iterator[tuple[str, Any]]:
    templates = {name: without_secrets(stack) for name, stack in templates_in_use(bundle).items()}
    yield "template", templates[TOP]
    for kind in VALUE_SECTIONS:
        yield kind, {name: MASK if name in hidden else value for name, value in sorted(bundle.section(kind).items())}
    yield REGISTRY, dict(sorted(("/".join(path[1:]), target) for path, target in mappings(bundle).items()))
    for each in inclusions(bundle):
        yield f"file {each.name}", templates.get(each.name, bundle.files[each.name])


def _text(content: Any) -> str:
    if not content or isinstance(content, str):
        return content or ""
    dumper: Any = type("Dumper", (pyyaml().SafeDumper,), {})
    dumper.add_representer(str, _represent_text)
    text: str = pyyaml().dump(content, Dumper=dumper, sort_keys=False, allow_unicode=True)
    return text


def _represent_text(dumper: Any, text: str) -> Any:
    """A script keeps its lines, so that the diff shows only those that change."""
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)
