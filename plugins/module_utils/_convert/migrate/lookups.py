"""Resources that a migration reads through `external_id`, because the template has only their IDs.

Heat looks such a resource up while it validates. So a caller cannot pass the ID of one that it has yet to create.
"""

from __future__ import annotations

from ..._language.calls import Node, calls_in, first_argument
from ..._source.includes import names_template
from .draft import Draft
from .repointing import named_in


def check_lookups(draft: Draft) -> frozenset[str]:
    """Gives the parameters whose values are looked up, here or in a nested template."""
    ids = [body.get("external_id") for companions in draft.companions.values() for body in companions.values()]
    for name, type_name in draft.types.items():
        if not (names_template(type_name) and (child := draft.below(type_name, name))):
            continue
        for key, value in draft.properties[name].items():
            if key in child.looked_up_parameters:
                ids.append(value)
                _check_exists(draft, name, key, value)
    names = (first_argument(args) for _path, _function, args in calls_in(ids, ("get_param",)))
    return frozenset(name for name in names if isinstance(name, str))


def _check_exists(draft: Draft, name: str, key: str, value: Node) -> None:
    if sources := named_in(value):
        message = (
            f"The new types in {draft.types[name]} need more than this ID, and Heat cannot look it up before "
            f'"{sources[0]}" exists. Move the resources that use {key} into the template that creates it.'
        )
        draft.report.error("migrate" if draft.options.migrate else "native-resources", draft.path(name, key), message)
