"""Where a floating IP may go. Behind a NAT gateway, AWS let nothing reach a public address, and Neutron does.

A subnet often crosses from one template of a tree to another, so each tells its caller which outputs give subnets,
which give back a parameter, and which parameters name a place that gets a floating IP.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...._language.calls import Node, calls_in, first_argument, section
from ...._language.evaluator import Evaluator
from ...._language.functions.conditions import OMITTED
from ...._language.parameters import passed_value
from ...._language.scope import CallError, Scope, Unknown
from ...._language.versions import ANY_HOT
from ...._source.includes import names_template
from ...cloudformation.branches import branches, leaves
from ...cloudformation.values import VARIABLE, constant
from ...translation import Translation
from ..draft import Draft
from .interface import INTERFACE
from .reading import both, either, exists, mentioned
from .topology import SUBNET, is_public

WOULD_OPEN = "can be private, where AWS lets nothing reach it, and a floating IP would open it"


def may_be_reached(draft: Draft, place: Node) -> Node:
    """The condition under which each known subnet that the expression can give, or an interface in it, is public."""
    return both(_public_conditions(draft, place))


def note_way_in(draft: Draft, name: str, place: Node, condition: Node = True) -> None:
    """For a subnet or an interface in which the resource gets a floating IP while the condition holds."""
    if any(leaf and not _public_conditions(draft, leaf) for leaf in leaves(place)):
        draft.differs(name, "Its subnet is not in this template. A floating IP opens even a private one, so check it")
    _open_parameters(draft, place, both([exists(draft, name), condition]))


def public_outputs(draft: Draft) -> dict[str, Node]:
    outputs = section(draft.template, "outputs")
    found = {key: _public_conditions(draft, section(outputs, key).get("value")) for key in outputs}
    return {key: both(conditions) for key, conditions in found.items() if conditions}


def returned_parameters(draft: Draft) -> dict[str, list[str]]:
    outputs = section(draft.template, "outputs")
    return {key: _parameters_in(draft, section(outputs, key).get("value")) for key in outputs}


def check_passed_subnets(draft: Draft, name: str, child: Translation) -> None:
    given, is_there = draft.properties[name], exists(draft, name)
    for key, is_opened in child.opened_parameters.items():
        for place, _path, conditions in branches(given.get(key, OMITTED)):
            # One condition often chooses both the subnet and whether it gets a public address.
            chosen = {each: _under(conditions, value) for each, value in given.items()}
            if _holds_below(child, chosen, is_opened) is False:
                continue
            _open_parameters(draft, place, both([is_there, *conditions]))
            if may_be_reached(draft, place) not in (True, is_there, *conditions):
                advice = f"Pass a public subnet, or remove the public address from {draft.types[name]}"
                draft.refuse(name, key, f"This subnet {WOULD_OPEN}. {advice}")


def _under(conditions: list[Node], node: Node) -> Node:
    return next((leaf for leaf, _path, needed in branches(node) if all(each in conditions for each in needed)), node)


def _with_subnets(draft: Draft, place: Node) -> list[Node]:
    """The expression, the subnet of each interface in it, and what each nested template in it gives back."""
    places, waiting = [], [place]
    while waiting:
        places.append(each := waiting.pop())
        behind = [draft.properties[name].get("SubnetId") for name in mentioned(draft, each, INTERFACE)]
        for name, child, output in _outputs_read(draft, each):
            behind += [draft.properties[name].get(key) for key in child.returned_parameters.get(output, ())]
        waiting += [node for node in behind if node not in places]
    return places


def _parameters_in(draft: Draft, place: Node) -> list[str]:
    named = (first_argument(args) for _path, _function, args in calls_in(_with_subnets(draft, place), ("get_param",)))
    return [key for key in named if isinstance(key, str)]


def _open_parameters(draft: Draft, place: Node, condition: Node) -> None:
    for key in _parameters_in(draft, place):
        draft.opened_parameters[key] = either([draft.opened_parameters.get(key, False), condition])


def _public_conditions(draft: Draft, place: Node) -> list[Node]:
    places = _with_subnets(draft, place)
    return [*(is_public(draft, own) for own in mentioned(draft, places, SUBNET)), *_public_below(draft, places)]


def _public_below(draft: Draft, place: Node) -> Iterator[bool]:
    """For each output of a nested template that gives a subnet, whether that is sure to be public."""
    for name, child, output in _outputs_read(draft, place):
        if output in child.public_outputs:
            yield _holds_below(child, draft.properties[name], child.public_outputs[output]) is True


def _outputs_read(draft: Draft, place: Node) -> Iterator[tuple[str, Translation, str]]:
    """Each nested stack that the expression reads, with its template and the output."""
    for _path, _function, args in calls_in(place, ("get_attr",)):
        name, output = (*args, None, None)[:2] if isinstance(args, list) else (None, None)
        if not (isinstance(name, str) and isinstance(output, str) and names_template(draft.types.get(name, ""))):
            continue
        if child := draft.below(draft.types[name], name):
            yield name, child, output


def _holds_below(child: Translation, given: dict[str, Node], condition: Node) -> bool | None:
    """A condition of a nested template. None unless the fixed values that it is passed decide it."""
    if isinstance(condition, bool):
        return condition
    scope = _Passed(section(child.template, "parameters"), given)
    try:
        return bool(Evaluator(child.template, ANY_HOT, scope).value({"if": [condition, True, False]}))
    except (CallError, Unknown):
        return None


class _Passed(Scope):
    def __init__(self, declared: dict[str, Node], given: dict[str, Node]) -> None:
        self._declared, self._given = declared, given

    def parameter(self, name: str) -> Node:
        schema = section(self._declared, name)
        value = constant(self._given.get(name, schema.get("default")))
        if value is VARIABLE or value is None or value is OMITTED:
            return super().parameter(name)
        return passed_value(schema["type"], value)
