"""A function or a condition fails on the values that it gets. In an output, which may never be read, only a call that
reads no input is reported.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from ..._language.calls import CHOICES, Path, first_argument, path_text
from ..._language.types.lookup import find_type
from ..._stack.value import MASK, Gap, Value
from ..outline import Call
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator
from .function_arguments import wrong_arguments
from .yaql_syntax import bad_syntax

#: Other checks know all the ways in which these fail, unless a function gives the name.
_READERS = ("get_param", "get_resource", "get_attr", "get_file", "Ref", "Fn::GetAtt")
_NEVER_FAIL = (*CHOICES, "resource_facade", "Fn::GetAZs")
#: These may give a condition something other than a boolean.
_ANY_RESULT = ("get_param", "yaql", "Ref", "Fn::FindInMap")


def find(checked: CheckedStack) -> Iterator[Mistake]:
    outline = checked.outline
    settled: Path | None = None
    for position, call in enumerate(outline.calls):
        if (settled and _is_inside(call, settled)) or call.name not in outline.functions or not _may_fail(call):
            continue
        if not (_is_evaluated(checked, call) or _is_constant(outline.calls, position)):
            continue
        gap = checked.value(call.node).gap
        # Reaching one of our limits is not a mistake, and the inner calls would be just as slow.
        if gap is None or (gap.is_error and "the limit" in gap.reason):
            settled = call.at
        elif gap.is_error and _is_to_blame(checked, call):
            yield Mistake(call.at, _explained(checked, call, gap))
    for path, test in outline.tests:
        node = outline.conditions.get(test) if isinstance(test, str) else test
        if outline.function_of(node) in _ANY_RESULT:
            value = checked.value(node)
            # In place, a function may also give the name of a condition.
            is_name = node is test and (value.data is None or str(value.data) in outline.conditions)
            if value.is_known and not isinstance(value.data, bool) and not is_name:
                message = "This condition is neither true nor false. Read a boolean parameter, or use equals."
                yield Mistake(path, message)


def _may_fail(call: Call) -> bool:
    if call.name in _READERS:
        return isinstance(first_argument(call.args), dict)
    return call.name not in _NEVER_FAIL


def _is_inside(call: Call, path: Path) -> bool:
    return call.path[: len(path)] == path


def _is_constant(calls: list[Call], position: int) -> bool:
    """Whether a call reads no input, so that it fails wherever it stands."""
    inner = takewhile(
        lambda each: _is_inside(each, calls[position].at), (calls[at] for at in range(position + 1, len(calls)))
    )
    return not any(each.name in (*_READERS, *_NEVER_FAIL) for each in (calls[position], *inner))


def _is_evaluated(checked: CheckedStack, call: Call) -> bool:
    if call.in_condition:
        return True
    if call.path[0] != checked.outline.key("resources"):
        return False
    resource = checked.stack.resources[str(call.path[1])]
    schema = find_type(resource.type, checked.release)
    return (resource.is_template or bool(schema and not schema.stub)) and checked.reaches(call.guards)


def _is_to_blame(checked: CheckedStack, call: Call) -> bool:
    """False if an inner call failed, or if another check explains the failure better."""
    if _has_error(checked.value(call.args)):
        return False
    return not any((*wrong_arguments(checked.outline, call), *bad_syntax(call)))


def _explained(checked: CheckedStack, call: Call, gap: Gap) -> str:
    arguments = checked.value(call.args)
    if arguments.is_known and not arguments.is_private:
        for mistake in wrong_arguments(checked.outline, call._replace(args=arguments.data)):
            return f"With these inputs, at {path_text(mistake.path[len(call.path) :])}: {mistake.message}"
    reason = re.sub('(?s)".*"', f'"{MASK}"', gap.reason) if arguments.is_private else gap.reason
    return f"Heat fails on this {call.name}: {reason}. Check the values that it gets."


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
