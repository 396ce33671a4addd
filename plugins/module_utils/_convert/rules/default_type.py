"""On an upgrade, a number or a boolean in the default of a string or list parameter becomes text.

That changes nothing in a replacement, or in a property whose type converts the value. Any other use is refused, since
no parameter gives a number for its default and text for an input. So is a list parameter whose default is `''`, where
it shows that icehouse gave text and not an empty list.
"""

from __future__ import annotations

from ..._language.calls import Node, call_parts
from ..._language.engines import EMPTY_TEXT_IS_LIST, TEXT_DEFAULTS, TEXT_ITEMS
from ..._language.shapes import NUMBER
from ..engine.property_kinds import kind_at
from ..engine.rule import Example, Refusal, Rule
from ..engine.rule_context import RuleContext

_TYPES = {bool: "boolean", int: "number", float: "number", list: "json", dict: "json"}


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call_parts(call)[1]
    name, *path = args if isinstance(args, list) and args else [args]
    schema = context.model.parameter(name)
    default, place = schema.get("default"), context.place.path
    if schema.get("type") == "string" and type(default) in _TYPES:
        change, new_type = TEXT_DEFAULTS, _TYPES[type(default)]
    elif schema.get("type") == "comma_delimited_list" and isinstance(default, list) and _has_other_items(default):
        change, new_type, place = TEXT_ITEMS, "json", place if path else (*place, 0)
    elif schema.get("type") == "comma_delimited_list" and default == "" and not path and _shows_empty_text(context):
        raise Refusal(
            f'{EMPTY_TEXT_IS_LIST.lack}, and from then on "{name}" is an empty list here. If a list will do, '
            "make [] its default."
        )
    else:
        return call
    # A join fails on a number, so there the default was never in use.
    is_printed = context.place.prints_null_as_empty or context.place.consumer()[0] in ("list_join", "Fn::Join")
    if not context.target.gains(change) or is_printed or kind_at(context, place) != "any":
        return call
    raise Refusal(
        f'{change.lack}, and from then on the value of "{name}" is text here. To keep it as it is, give the '
        f"parameter the type {new_type}. If text will do, put quotes in its default."
    )


def _shows_empty_text(context: RuleContext) -> bool:
    """Where a list is needed, the text failed. An index finds nothing in either."""
    function, path = context.place.consumer()
    is_indexed = function == "Fn::Select" and path == (1,) and context.shape(context.place.holder[0]).within(NUMBER)
    needs_list = is_indexed or (function in ("Fn::Join", "list_join") and path == (1,))
    return (
        context.target.gains(EMPTY_TEXT_IS_LIST) and not needs_list and kind_at(context, context.place.path) != "list"
    )


def _has_other_items(items: list[Node]) -> bool:
    return not all(isinstance(item, str) for item in items)


RULE = Rule(
    "default-type",
    ("get_param", "Ref"),
    rewrite,
    applies=lambda target: target.gains(TEXT_DEFAULTS) or target.gains(TEXT_ITEMS),
    example=Example(
        "2015-04-30",
        {"source_release": "kilo", "release": "2026.1"},
        """
        parameters:
          debug: {type: string, default: false}
        outputs:
          result:
            value: {get_param: debug}
        """,
    ),
)
