"""What a task asks of a verification."""

from __future__ import annotations

from typing import Any

KINDS = ("exists", "properties", "metadata", "hints", "placement", "volume", "resource_metadata")

#: The options of stack_verify that do not name the cloud, the stack or its parameters.
VERIFICATION_SPEC: dict[str, Any] = {
    "kinds": {"type": "list", "elements": "str", "choices": list(KINDS), "default": list(KINDS)},
    "expect": {"type": "dict", "default": {}},
    "timeout": {"type": "int", "default": 0},
    "strict": {"type": "bool", "default": False},
    "allow_empty": {"type": "bool", "default": False},
    "markdown_report": {"type": "path"},
    "junit_report": {"type": "path"},
}
