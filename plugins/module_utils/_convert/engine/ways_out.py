"""What a user can do about a value that a rule needs and cannot know."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..._language.parameters import is_hidden
from ..._language.scope import Unknown
from ..._spelling import option
from ..analysis.outlines import UnknownBelow

if TYPE_CHECKING:
    from ..conversion import Conversion


def explained(conversion: Conversion, unknown: Unknown) -> tuple[str, list[str]]:
    """What is not known, and the ways to make it known."""
    what, name, binds_defaults = unknown.what, unknown.parameter, conversion.target.options.bind_defaults
    if is_hidden(conversion.model.parameter(name)):
        return f"{what}, which is hidden and so never folded", []
    if name and name in conversion.model.parameters:
        return what, [_how_to_bind(conversion, name)]
    if isinstance(unknown, UnknownBelow) and unknown.lacks == "binding" and not binds_defaults:
        return what, [f"bind it ({option('bind_defaults', True)})"]
    if isinstance(unknown, UnknownBelow) and unknown.lacks == "mapping":
        return what, [f"give the environment that maps this type ({option('environment')})"]
    return what, []


def offers_binding(message: str) -> bool:
    """Whether a refusal names one of the ways here to give a parameter a value."""
    return re.search(r"(?i)(bind it|pass it the same known value) \(", message) is not None


def _how_to_bind(conversion: Conversion, name: str) -> str:
    options = conversion.target.options
    has_default = conversion.model.parameter(name).get("default") is not None
    may_have_value = not options.bind_defaults and (has_default or options.environment)
    defaults = f", or {option('bind_defaults', True)}" if may_have_value else ""
    if not conversion.callers.nested:
        return f"bind it ({option('bind', {name: 'VALUE'})}{defaults})"
    if options.bind_defaults and not has_default:
        defaults = f", or parameter_defaults in {option('environment')}"
    return f"make every caller pass it the same known value ({option('bind')}{defaults})"
