"""The form of a call in CloudFormation."""

from __future__ import annotations

from ..._language.calls import Node, Path
from .source import CfnSource

#: These pass into HOT as they are, and so would carry a wrong number of arguments with them.
_FORMS = {
    "Fn::Join": ("delimiter", "list"),
    "Fn::Split": ("delimiter", "text"),
    "Fn::Select": ("index", "list"),
    "Fn::Cidr": ("range", "count", "bits"),
    "Fn::Replace": ("map of replacements", "text"),
    "Fn::MemberListToMap": ("key name", "value name", "list"),
}


def function_name(node: Node) -> str | None:
    """The function that a node of the source calls, whether or not Heat knows it."""
    name = next(iter(node)) if isinstance(node, dict) and len(node) == 1 else None
    return name if isinstance(name, str) and (name == "Ref" or name.startswith("Fn::")) else None


def has_its_arguments(source: CfnSource, name: str, args: Node, path: Path) -> bool:
    """Refuses the call if not."""
    if name not in _FORMS or (isinstance(args, list) and len(args) == len(_FORMS[name])):
        return True
    source.refuse("malformed", path, f"{name} takes a list of this form: [{', '.join(_FORMS[name])}].")
    return False
