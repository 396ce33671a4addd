"""Before newton, `repeat` turns numbers and booleans in its template into null, so a security rule loses its ports.

They are written as text where the property's type turns them back, and otherwise the loop is unrolled. An upgrade is
refused, since the values would start to count. A function in the template whose type is not known needs `safe_values`.
"""

from __future__ import annotations

from ..._language.calls import Node, Path, call_name, is_map, map_children
from ..._language.engines import LOOPS_KEEP_SCALARS
from ..._language.shapes import BOOLEAN, NUMBER, UNKNOWN, union
from ..engine.property_kinds import as_text, kind_at
from ..engine.risks import rely_on
from ..engine.rule import Example, Refusal, Rule, Target
from ..engine.rule_context import RuleContext
from .repeat import unroll

_SCALAR = union([NUMBER, BOOLEAN])


def rewrite(context: RuleContext, call: Node) -> Node:
    args = call["repeat"]
    if not is_map(args) or "template" not in args:
        return call
    shape = context.shape(args["template"])
    if not shape.may_hold(_SCALAR):
        if shape.may_hold(UNKNOWN):
            rely_on(context, LOOPS_KEEP_SCALARS, "the functions in this repeat give only text", call)
        return call
    if context.target.gains(LOOPS_KEEP_SCALARS):
        raise Refusal(
            f"{LOOPS_KEEP_SCALARS.lack}, so they have no effect today, and would start to count. "
            "Remove them or, if you want them, put them in quotes."
        )
    quoted = _quoted(context, (*context.place.path, 0), args["template"])
    keeps_text = is_map(args.get("for_each")) and not any(map(_fits_in_scalar, args["for_each"]))
    if keeps_text and not context.shape(quoted).may_hold(_SCALAR):
        return {"repeat": {**args, "template": quoted}}
    with context.refusing(LOOPS_KEEP_SCALARS.lack, target=LOOPS_KEEP_SCALARS.releases):
        return unroll(context, args)


def _fits_in_scalar(placeholder: Node) -> bool:
    """Such a placeholder would be replaced inside a value that was quoted."""
    return str(placeholder) in "True False" or not str(placeholder).strip("0123456789-.")


def _quoted(context: RuleContext, path: Path, node: Node) -> Node:
    if isinstance(node, (dict, list)) and not call_name(node):
        return map_children(node, lambda key, child: _quoted(context, (*path, key), child))
    shape, kind = context.shape(node), kind_at(context, path)
    takes_text = kind in ("string", "number", "integer") if shape.within(NUMBER) else kind in ("string", "boolean")
    return as_text(node) if takes_text and shape.within(_SCALAR) and not isinstance(node, float) else node


def applies(target: Target) -> bool:
    return target.gains(LOOPS_KEEP_SCALARS) or (target.loses(LOOPS_KEEP_SCALARS) and target.has("repeat"))


RULE = Rule(
    "repeat-scalars",
    ("repeat",),
    rewrite,
    applies=applies,
    example=Example(
        "2016-04-08",
        {"release": "mitaka"},
        """
        parameters:
          networks: {type: comma_delimited_list, default: 10.0.0.0/8}
        resources:
          ssh:
            type: OS::Neutron::SecurityGroup
            properties:
              rules:
                repeat:
                  for_each: {<%net%>: {get_param: networks}}
                  template: {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: <%net%>}
        """,
    ),
)
