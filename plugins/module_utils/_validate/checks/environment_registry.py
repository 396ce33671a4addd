"""Each entry of a `resource_registry` is a type, a template that is there, a hook or a restricted action."""

from __future__ import annotations

from collections.abc import Iterator

from ..._source.environment import environment_includes, registry_entries
from ..subjects import CheckedEnvironment
from ..validator import Mistake, Sample, Validator
from ..wording import advice, wrong_kind
from .include_missing import missing

_CHOICES = {
    "hooks": ("pre-create", "pre-update", "pre-delete", "post-create", "post-update", "post-delete"),
    "restricted_actions": ("update", "replace"),
}


def find(checked: CheckedEnvironment) -> Iterator[Mistake]:
    document = checked.document
    for path, target in registry_entries(document.data):
        if known := _CHOICES.get(path[-1]):
            for word in target if isinstance(target, list) else [target]:
                if word is not None and word not in known:
                    yield Mistake(path, f'Heat does not know "{word}" in {path[-1]}. {advice(word, known)}')
        elif not isinstance(target, (str, type(None))):
            yield wrong_kind(path, "An entry of the registry", "a type or a template", target)
    for include in environment_includes(document.data):
        yield from missing(checked.files, include.path, include.target, document.name)


CHECK = Validator(
    "environment-registry",
    "error",
    find,
    Sample("\n", files={"env.yaml": "resource_registry:\n  resources:\n    web: {hooks: pre_create}\n"}),
)
