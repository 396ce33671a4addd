"""The mapping and the keys that `Fn::FindInMap` names are in `Mappings`, also where another key is not known."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import section
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(checked: CheckedStack) -> Iterator[Mistake]:
    for call in checked.outline.calls:
        is_lookup = call.name == "Fn::FindInMap" and isinstance(call.args, list) and len(call.args) == 3
        # With all keys known, the call is evaluated, and another check reports it.
        if not is_lookup or not (gap := checked.value(call.node).gap) or gap.is_error:
            continue
        tables = [section(checked.outline.data, "Mappings")]
        for index, key in enumerate(call.args):
            names = {str(name) for table in tables for name in table}
            if isinstance(key, str) and key not in names:
                yield Mistake((*call.at, index), f'Mappings has no "{key}" here. {advice(key, names, "Add it.")}')
                break
            is_any = not isinstance(key, str)
            tables = [section(table, name) for table in tables for name in table if is_any or str(name) == key]


CHECK = Validator(
    "unknown-mapping",
    "error",
    find,
    Sample(
        """
        Parameters:
          Size: {Type: String}
        Mappings:
          Flavors:
            small: {Name: m1.small}
        Outputs:
          Flavor:
            Value: {"Fn::FindInMap": [Flavours, {Ref: Size}, Name]}
        """,
        version="2012-12-12",
    ),
)
