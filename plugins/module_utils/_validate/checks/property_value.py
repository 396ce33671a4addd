"""Each value has the kind that its property takes, and keeps to the property's constraints.

Where a value is not known, such as an attribute, only its kind is checked. A function may give all the properties
only for the member of a group.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import shapes
from ..._language.calls import FUNCTION_NAMES, Node
from ..._language.parameters import passed_value, satisfies
from ..._language.scope import CallError
from ..._language.types.availability import history_of
from ..._language.types.formats import expected_format
from ..._language.types.schema import KIND_WORDS, PropertySchema
from ..._language.types.values import accepted_shape, typed_value
from ..._nearest import nearest
from ..._stack.value import Origin, Value
from ..declarations import ParameterRule
from ..resources.definition import Definition
from ..resources.settings import Setting
from ..validator import Mistake, Sample, Validator
from ..wording import SHAPE_WORDS, one_of


def find(definition: Definition) -> Iterator[Mistake]:
    yield from _whole_calls(definition)
    for setting in definition.settings:
        if not definition.leaves_out(setting, setting.given, is_inside=False) and (
            problem := _problem(definition, setting)
        ):
            yield Mistake(setting.given.path, f"{setting.title} must {problem}")
    policy = definition.parts.get("deletion_policy")
    is_snapshot = policy and str(policy.evaluated().value.data).lower() == "snapshot"
    if policy and is_snapshot and definition.schema and definition.is_checked and not definition.schema.snapshots:
        yield Mistake(policy.path, f"{definition.resource.written_type} takes no snapshots. Use Delete or Retain.")


def _whole_calls(definition: Definition) -> Iterator[Mistake]:
    """Heat goes through these keys before it evaluates anything. A member's were evaluated by its group."""
    if definition.is_member:
        return
    for key in ("properties", "update_policy"):
        if not (given := definition.parts.get(key)):
            continue
        function = definition.reading.outline.function_of(given.node)
        if function and any(each.title == key and each.schema.members is not None for each in definition.settings):
            advice = "Write out the keys, and use functions for their values."
            yield Mistake(given.path, f"Heat fails on {function} in place of the whole map of {key}. {advice}")


def _problem(definition: Definition, setting: Setting) -> str | None:
    schema, value = setting.schema, setting.given.value
    found = value.shape.excluding(shapes.NULL)
    if (
        found.kinds
        and not found.may_be(shapes.UNKNOWN)
        and not found.may_be(accepted_shape(schema, definition.release))
    ):
        kinds = one_of(sorted({SHAPE_WORDS[kind] for kind in found.kinds}))
        step = _step(schema, found, setting.given.node)
        return f"be {KIND_WORDS[schema.kind]}, but {_subject(value)} is {kinds}. {step}"
    if (data := _data(setting)) is _NOT_KNOWN:
        return None
    try:
        typed = typed_value(schema, data, definition.release)
    except CallError:
        step = "Put it in quotes." if schema.kind == "string" else "Correct the value."
        return f"be {KIND_WORDS[schema.kind]}, and {_subject(value)} is not. {step}"
    for constraint in schema.constraints or ():
        ((rule, args),) = constraint.items()
        if rule == "custom_constraint":
            if isinstance(typed, str) and (expected := expected_format(args, typed, definition.release)):
                return f"be {expected}, and {_subject(value)} is not. Correct the value."
        elif not satisfies(typed, _parameter_type(schema), rule, args):
            return f"{ParameterRule((), rule, args).demand()}. {_choice(definition, setting, rule, args, typed)}"
    return _handing_over(schema, typed) if definition.resource.is_template else None


def _handing_over(schema: PropertySchema, typed: Node) -> str | None:
    """A property becomes a parameter of the nested stack."""
    try:
        if typed and schema.kind in ("list", "map"):
            passed_value("json" if schema.kind == "map" else "comma_delimited_list", typed)
    except CallError:
        if schema.kind == "map":
            return "be a map, a list or JSON text, and this text is not JSON. Correct the value."
        return "be a list of texts, which Heat joins with commas. Put each item in quotes, or use the type json."
    return None


_NOT_KNOWN = object()


def _data(setting: Setting) -> Node:
    """The data to check. The members of a map are checked as settings of their own."""
    value = setting.given.value
    if (items := setting.given.items) is not None and not any(item.may_vanish for item in items):
        # Of an item that is a list or a map, only the kind matters here.
        found = [item.evaluated() for item in items]
        values = [Value(type(each.node)()) if isinstance(each.node, (list, dict)) else each.value for each in found]
        return [each.data for each in values] if all(each.is_known for each in values) else _NOT_KNOWN
    return value.data if value.is_known else _NOT_KNOWN


def _parameter_type(schema: PropertySchema) -> str:
    return "number" if schema.kind == "integer" else schema.kind


def _subject(value: Value) -> str:
    names = sorted({source.name for source in value.sources if source.origin & Origin.PARAMETER})
    return f'the value from the parameter "{names[0]}"' if len(names) == 1 else "this"


def _step(schema: PropertySchema, found: shapes.Shape, node: Node) -> str:
    if (
        isinstance(node, dict)
        and len(node) == 1
        and (node.keys() & FUNCTION_NAMES or nearest(min(node), FUNCTION_NAMES))
    ):
        return "Heat does not read its key as a function. Check the name, and the version of the template."
    if schema.kind == "list" and not found.may_be(shapes.LIST):
        return "Put it in a list."
    if schema.kind == "string" and found.within(shapes.NUMBER, shapes.BOOLEAN):
        return "Put it in quotes."
    return "Check the indentation, dashes and brackets."


def _choice(definition: Definition, setting: Setting, rule: str, args: Node, typed: Node) -> str:
    """The next step. It quotes only what the schema holds, since the value may be a secret."""

    def allows(schema: PropertySchema | None) -> bool:
        schema = schema and (schema.item if setting.is_item else schema)
        rules = [next(iter(each.items())) for each in schema.constraints or ()] if schema else None
        return rules is not None and all(satisfies(typed, _parameter_type(setting.schema), *each) for each in rules)

    name, release = definition.resource.type, definition.release
    if history := history_of(name, release, lambda other: allows(other.property_at(setting.names))):
        return f"That holds for {release.name}: this value {history}."
    subject = _subject(setting.given.value)
    if rule == "allowed_values" and not setting.given.value.is_private and (meant := nearest(typed, args)):
        return f'Did you mean "{meant}"?'
    return f"Correct {'the value' if subject == 'this' else subject}."


CHECK = Validator(
    "property-value",
    "error",
    find,
    Sample(
        """
        resources:
          net:
            type: OS::Neutron::Net
            properties:
              value_specs: [{mtu: 1400}]
        """
    ),
)
