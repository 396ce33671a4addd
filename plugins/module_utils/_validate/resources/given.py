"""What a template gives for a property: where it is written, and as much of its value as is certain."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..._language import shapes
from ..._language.calls import CHOICES, Node, Path, section
from ..._language.engines import TEXT_DEFAULTS
from ..._stack.evaluation import decide
from ..._stack.stack import Stack
from ..._stack.value import Origin, Value
from ..outline import Outline
from ..subjects import CheckedStack

_UNKNOWN = Value.unknown("a value that is not known")
_SOME_MAP, _SOME_LIST = (Value.unknown("its members", shape) for shape in (shapes.MAP, shapes.LIST))


class Reading(NamedTuple):
    """The circumstances in which an expression is evaluated."""

    checked: CheckedStack
    #: What a group replaces with the number of each member.
    index_variables: tuple[str, ...] = ()
    #: What a `repeat` replaces with items that are not known.
    placeholders: tuple[str, ...] = ()

    @property
    def outline(self) -> Outline:
        return self.checked.outline

    @property
    def stack(self) -> Stack:
        return self.checked.stack

    def only_if(self, is_reached: bool | None) -> Reading:
        """A part that these inputs switch off is meant for other inputs, so it is read with no parameter known."""
        return self if is_reached or not self.checked.is_real else self._replace(checked=self.checked.blind)


class Given(NamedTuple):
    #: Leads to the expression, or to the call that computes what holds it.
    path: Path
    #: As written, or the `Value` that a call gave.
    node: Node
    reading: Reading
    #: Whether `get_attr` gave the value.
    is_attribute: bool = False

    def cases(self) -> Iterator[Given]:
        """This value, or each branch of an `if`, with its outermost call evaluated."""
        name, args = self._call()
        if name not in CHOICES or not isinstance(args, list) or not args:
            yield self.evaluated() if name else self
            return
        outcome = decide(self.reading.stack, args[0]).data
        for index, branch in enumerate(args[1:3], 1):
            yield from Given((*self.path, name, index), branch, self.reading.only_if(outcome is (index == 1))).cases()

    def evaluated(self) -> Given:
        """With the outermost call evaluated. An `if` gives the branch that it takes."""
        if not (name := self._call()[0]):
            return self
        value = self.reading.checked.value(self.node)
        # Other checks report a call that fails, and a reference to a resource that is switched off.
        has_failed = value.gap and value.gap.is_error and value.parts is None
        if has_failed or (value.data is None and value.origins & Origin.RESOURCE):
            value = _UNKNOWN
        return Given(self.path, self._as_old_engines_read(value), self.reading, name in ("get_attr", "Fn::GetAtt"))

    @property
    def may_vanish(self) -> bool:
        """Whether this is an `if` with two arguments, which can leave its key out."""
        name, args = self._call()
        if name != "if" or not isinstance(args, list):
            return False
        return len(args) == 2 or any(self._replace(node=branch).may_vanish for branch in args[1:])

    # The rest is for what `cases` and `evaluated` return.

    @property
    def value(self) -> Value:
        """For a list or a map that is written out, only the kind. Its members are in `items` and `entries`."""
        if isinstance(self.node, (dict, list)):
            return _SOME_MAP if isinstance(self.node, dict) else _SOME_LIST
        value = self.node if isinstance(self.node, Value) else Value(self.node)
        if isinstance(text := value.data, str):
            if any(placeholder in text for placeholder in self.reading.placeholders):
                return _UNKNOWN
            if used := [variable for variable in self.reading.index_variables if variable in text]:
                return Value(text.replace(used[0], "0"), value.own_sources)
        return value

    @property
    def entries(self) -> dict[str, Given] | None:
        """The members of a map whose keys are known."""
        if isinstance(self.node, dict):
            found = {str(key): Given((*self.path, key), child, self.reading) for key, child in self.node.items()}
        elif isinstance(self.node, Value) and (parts := self.node.entries) is not None:
            found = {str(key): Given(self.path, part, self.reading) for key, part in parts.items()}
        else:
            return None
        return None if any(each in key for each in self.reading.placeholders for key in found) else found

    @property
    def items(self) -> list[Given] | None:
        """The members of a list whose length is known, unless one of them may vanish."""
        if isinstance(self.node, list):
            return [Given((*self.path, index), child, self.reading) for index, child in enumerate(self.node)]
        parts = self.node.items if isinstance(self.node, Value) else None
        return None if parts is None else [Given(self.path, part, self.reading) for part in parts]

    def possible_items(self) -> Iterator[Given]:
        """The items of a list in any of its cases, also where a function puts it together from unknown parts."""
        name, args = self._call()
        if name in ("list_concat", "list_concat_unique") and isinstance(args, list):
            for index, part in enumerate(args):
                yield from Given((*self.path, name, index), part, self.reading).possible_items()
            return
        for case in self.cases():
            if (items := case.items) is not None:
                yield from items
            elif name == "repeat" and (loops := section(args, "for_each")) and "template" in args:
                if not self.reading.outline.function_of(loops):
                    reading = self.reading._replace(placeholders=(*self.reading.placeholders, *map(str, loops)))
                    yield Given((*self.path, name, "template"), args["template"], reading)
            elif (shape := case.value.shape).member and shape.within(shapes.LIST, shapes.NULL):
                yield Given(case.path, Value.unknown("an item", shape.member), case.reading)

    def _as_old_engines_read(self, value: Value) -> Value:
        """Engines before newton pass on the default of a string parameter as it is written."""
        (function, name), stack = self._call(), self.reading.stack
        if TEXT_DEFAULTS.is_in(self.reading.outline.release) or function not in ("get_param", "Ref"):
            return value
        default = stack.template.parameters.get(name, {}).get("default") if isinstance(name, str) else None
        is_default = default is not None and value.data == str(default)
        return Value(default, value.sources) if is_default else value

    def _call(self) -> tuple[str | None, Node]:
        name = self.reading.outline.function_of(self.node) if isinstance(self.node, dict) else None
        return name, self.node[name] if name else None
