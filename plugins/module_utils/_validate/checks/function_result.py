"""A function or a condition fails on the values that it gets. In an output, which may never be read, only a call that
fails for every input is reported.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Path
from ..._language.types.lookup import find_type
from ..._stack.value import Value
from ..outline import CHOICES, Call
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator
from .function_arguments import wrong_arguments
from .yaql_syntax import bad_syntax

#: Other checks know all the ways in which these fail.
_CHECKED = {*CHOICES, "get_param", "get_resource", "get_attr", "get_file", "resource_facade", "Ref", "Fn::GetAtt"}
_NOT_A_BOOLEAN = "a condition is neither true nor false"


def find(checked: CheckedStack) -> Iterator[Mistake]:
    outline = checked.outline
    failed: list[Path] = []
    # The innermost call is to blame, and comes last.
    for call in reversed(outline.calls):
        if call.in_condition or call.name not in outline.functions or not _may_fail(call):
            continue
        stack = (checked if _is_evaluated(checked, call) else checked.blind).stack
        gap = stack.value({call.name: call.args}).gap
        if gap and gap.is_error and not any(path[: len(call.at)] == call.at for path in failed):
            failed.append(call.at)
            if not _has_error(stack.value(call.args)) and not any((*wrong_arguments(outline, call), *bad_syntax(call))):
                yield Mistake(call.at, f"Heat fails on this {call.name}: {gap.reason}. Check the values that it gets.")
    for path, test in outline.tests:
        gap = checked.stack.holds({outline.key("condition"): test}).gap
        if gap and gap.reason == _NOT_A_BOOLEAN and path[0] != outline.key("conditions") and _is_call(checked, test):
            yield Mistake(path, "This condition is neither true nor false. Read a boolean parameter, or use equals.")


def _may_fail(call: Call) -> bool:
    if call.name in ("get_param", "get_resource", "get_file"):
        return isinstance(call.args[0] if isinstance(call.args, list) and call.args else call.args, dict)
    return call.name not in _CHECKED


def _is_call(checked: CheckedStack, test: object) -> bool:
    """Whether it has the form of a condition, which is all that can be seen without values."""
    node = checked.outline.conditions.get(test) if isinstance(test, str) else test
    return isinstance(node, dict) and len(node) == 1 and node.keys() <= checked.outline.version.condition_functions


def _is_evaluated(checked: CheckedStack, call: Call) -> bool:
    if call.path[0] != checked.outline.key("resources") or not checked.reaches(call.guards):
        return False
    resource = checked.stack.resources[str(call.path[1])]
    schema = find_type(resource.type, checked.release)
    return resource.is_template or bool(schema and not schema.stub)


def _has_error(value: Value) -> bool:
    if value.parts is None:
        return bool(value.gap and value.gap.is_error)
    return any(map(_has_error, value.items or (value.entries or {}).values()))


CHECK = Validator(
    "function-result",
    "error",
    find,
    Sample(
        """
        parameters:
          address: {type: string, default: example.org}
        resources:
          port:
            type: OS::Heat::Value
            properties:
              value: {str_split: [":", {get_param: address}, 1]}
        """
    ),
)
