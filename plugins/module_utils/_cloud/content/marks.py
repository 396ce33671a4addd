"""Noting in a stack which of its parameters were given as secrets, for the tasks that read it later.

The notes are parameter defaults, which Heat stores and gives back although no template declares them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from .bundle import Bundle

_PREFIX = "anneal.heat::secret::"


def with_marks(bundle: Bundle, names: Iterable[str]) -> Bundle:
    defaults = bundle.section("parameter_defaults") | {f"{_PREFIX}{name}": True for name in names}
    return replace(bundle, environment=bundle.environment | {"parameter_defaults": defaults})


def marked_names(bundle: Bundle) -> set[str]:
    return {name.removeprefix(_PREFIX) for name in bundle.section("parameter_defaults") if name.startswith(_PREFIX)}
