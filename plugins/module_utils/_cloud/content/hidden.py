"""The parameters of a stack that are secret.

A parameter that was given as a secret, but that no template hides, is marked so that later tasks mask it too.
The marks are parameter defaults, which Heat stores and gives back although no template declares them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..._language.parameters import is_hidden
from .bundle import Bundle

_PREFIX = "anneal.heat::secret::"


def hidden_names(bundle: Bundle) -> set[str]:
    return {name for name, schema in bundle.schemas() if is_hidden(schema)} | marked_names(bundle)


def marked_names(bundle: Bundle) -> set[str]:
    return {name.removeprefix(_PREFIX) for name in bundle.section("parameter_defaults") if name.startswith(_PREFIX)}


def with_marks(bundle: Bundle, names: Iterable[str]) -> Bundle:
    defaults = bundle.section("parameter_defaults") | {f"{_PREFIX}{name}": True for name in names}
    return replace(bundle, environment=bundle.environment | {"parameter_defaults": defaults})
