"""`repeat` is unrolled, so the lengths of its lists must be known.

Heat also replaces placeholders in what functions return, so a variable text is wrapped in `str_replace`.
"""

from __future__ import annotations

from functools import partial

from ..._language.calls import Node, call_name, data_map
from ..._language.evaluator import Evaluator
from ..._language.functions.loops import Round, each_round, substitute
from ..._language.scope import CallError
from ..._language.shapes import BOOLEAN, NULL, NUMBER, STRING, UNKNOWN
from ..._language.versions import KILO
from ..engine.folding import by_cases
from ..engine.rule import Example, Rule
from ..engine.rule_context import RuleContext


def rewrite(context: RuleContext, call: Node) -> Node:
    with context.refusing(f"repeat needs {KILO}", target=f"{KILO} or later"):
        return unroll(context, call["repeat"])


def unroll(context: RuleContext, args: Node) -> Node:
    def unrolled(run: Evaluator) -> Node:
        try:
            template = args["template"]
            results = each_round(run, args, template, partial(_filled, context, run, template))
            if not results:  # Heat evaluates the template all the same.
                run.dropped.append(template)
            return results
        except (AttributeError, LookupError, TypeError):
            raise CallError("the arguments of repeat do not have the form that it needs") from None

    return by_cases(context, lambda: context.evaluate(unrolled))


def _filled(context: RuleContext, run: Evaluator, node: Node, turn: Round) -> Node:
    shape = context.shape(node) if call_name(node) else UNKNOWN
    if shape.within(NUMBER, BOOLEAN, NULL):
        return node
    if not shape.within(STRING) or context.model.literal(node) is not None:
        node = run.head(node)
    if call_name(node) or isinstance(node, str):
        for placeholder, item in turn:
            node = _replaced(context, run, node, placeholder, item)
        return node
    if isinstance(node, dict):
        keys = [run.value(_filled(context, run, key, turn)) for key in node]
        if len(set(keys)) < len(keys):
            run.dropped.append(node)
        return data_map(
            {key: _filled(context, run, value, turn) for key, value in zip(keys, node.values(), strict=True)}
        )
    return [_filled(context, run, item, turn) for item in node] if isinstance(node, list) else node


def _replaced(context: RuleContext, run: Evaluator, text: Node, placeholder: str, item: Node) -> Node:
    if not placeholder or not call_name(item) or not context.shape(item).within(STRING):
        item = run.value(item)
        if isinstance(text, str) or not placeholder or not isinstance(item, str):
            return substitute(run, run.value(text), [(placeholder, item)])
    if isinstance(text, str) and placeholder not in text:
        return text
    return item if text == placeholder else {"str_replace": {"template": text, "params": data_map({placeholder: item})}}


RULE = Rule(
    "repeat",
    ("repeat",),
    rewrite,
    example=Example(
        "2015-04-30",
        {"version": "2014-10-16"},
        """
        outputs:
          result:
            value:
              repeat:
                for_each: {PORT: ['80', '443']}
                template: {protocol: tcp, port: PORT}
        """,
    ),
)
