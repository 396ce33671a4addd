"""What an update changes in a stack's sources, for Ansible's diff mode."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from ..._source.read.libyaml import pyyaml
from ..._stack.environment import REGISTRY
from ..._stack.merging import VALUE_SECTIONS
from ..._stack.value import MASK
from ..client.service import Json
from ..secrets.masking import Secrets
from .bundle import Bundle
from .comparison import mappings
from .hidden import without_hidden_defaults


def diff(before: Bundle | None, after: Bundle | None, hidden: Collection[str], secrets: Secrets) -> list[Json]:
    old, new = (dict(_parts(bundle, hidden)) if bundle else {} for bundle in (before, after))
    texts = {name: [_text(secrets.mask(side.get(name))) for side in (old, new)] for name in new | old}
    return [
        {"before_header": name, "before": was, "after_header": name, "after": will_be}
        for name, (was, will_be) in texts.items()
        if was != will_be
    ]


def _parts(bundle: Bundle, hidden: Collection[str]) -> Iterator[tuple[str, Any]]:
    yield "template", without_hidden_defaults(bundle.template)
    for kind in VALUE_SECTIONS:
        yield kind, {name: MASK if name in hidden else value for name, value in sorted(bundle.section(kind).items())}
    yield REGISTRY, dict(sorted(("/".join(path[1:]), target) for path, target in mappings(bundle).items()))
    for name, content in bundle.files.items():
        yield f"file {name}", without_hidden_defaults(bundle.nested[name]) if name in bundle.nested else content


def _text(content: Any) -> str:
    if not content or isinstance(content, str):
        return content or ""
    text: str = pyyaml().safe_dump(content, sort_keys=False, allow_unicode=True)
    return text
