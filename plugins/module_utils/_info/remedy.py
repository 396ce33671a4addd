"""The fewest assumptions and bindings that take a blocked tree as far as it can go, found by converting it."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from .._convert.options import ASSUMPTIONS, Options
from .._convert.outcome import Outcome
from .._language.calls import Node, section
from .._language.parameters import constraints, is_hidden
from .._rule_names import VALIDATIONS
from .._source.document import parse_document

#: Converts the source that was asked about, or a file in it.
Convert = Callable[[str, Options], Outcome]

#: Past this many, it is shorter to bind all defaults.
_MOST_BINDINGS = 5
_LONGEST_TRIED = 1000
_PAST_HELP = frozenset({"unreadable", "include-refused", "resource-type", *VALIDATIONS})


class Remedy(NamedTuple):
    """What to add to the options."""

    assume: list[str]
    #: The default of each parameter, or None for one that needs a value from the user.
    bind: dict[str, str | None]
    bind_defaults: bool
    #: How many files stay blocked.
    refused: int


def undescribed(*_details: object) -> dict[str, Any]:
    """As `describe`, this spares writing the new texts."""
    return {}


def find_remedy(convert: Convert, src: str, options: Options, outcome: Outcome) -> Remedy | None:
    """None if nothing helps. Bindings come last, because they take inputs away."""
    if all(finding.rule in _PAST_HELP for finding in outcome.findings if finding.severity == "error"):
        return None
    search, is_folder = _Search(partial(convert, src), options, outcome), os.path.isdir(src)
    search.gain(options._replace(assume=[*ASSUMPTIONS]))
    schemas = {} if is_folder else _bindable(outcome, options)
    required = [name for name, schema in schemas.items() if schema.get("default") is None]
    has_json = any(schemas[name].get("type") == "json" for name in required)
    for structure in ("{}", "[]") if has_json else ("{}",):
        if search.blocked:
            bind = {name: _any_value(schemas[name], structure) for name in required}
            search.gain(options._replace(assume=[*ASSUMPTIONS], bind={**bind, **options.bind}, bind_defaults=True))
    if search.options is options:
        return None
    _with_fewer_bindings(search, options, schemas)
    _with_fewer_assumptions(search, options, convert if is_folder else None)
    found = search.options
    return Remedy(
        [name for name in found.assume if name not in options.assume],
        {name: None if name in required else value for name, value in found.bind.items() if name not in options.bind},
        found.bind_defaults and not options.bind_defaults,
        len(search.blocked),
    )


class _Search:
    """The best options so far, and what they give."""

    def __init__(self, convert: Callable[[Options], Outcome], options: Options, outcome: Outcome) -> None:
        self._convert, self.options, self.outcome, self.blocked = convert, options, outcome, _blocked(outcome)

    def gain(self, options: Options) -> None:
        self._try(options, len(self.blocked) - 1)

    def settle_for(self, **changes: Any) -> None:
        """Take other options if they do as well."""
        if (options := self.options._replace(**changes)) != self.options:
            self._try(options, len(self.blocked))

    def _try(self, options: Options, most_blocked: int) -> None:
        if len(blocked := _blocked(outcome := self._convert(options))) <= most_blocked:
            self.options, self.outcome, self.blocked = options, outcome, blocked


def _with_fewer_bindings(search: _Search, given: Options, schemas: Mapping[str, dict[str, Node]]) -> None:
    top = search.outcome.files[0].src
    pins = {each.path for each in search.outcome.findings if each.rule == "bound-parameter" and each.file == top}
    pinned = [name for name in schemas if f"parameters.{name}" in pins]
    bind = search.options.bind
    search.settle_for(bind={name: bind[name] for name in bind if name in pinned or name in given.bind})
    defaults = {name: schemas[name]["default"] for name in pinned if schemas[name].get("default") is not None}
    is_short = 0 < len(pinned) <= _MOST_BINDINGS and not any(isinstance(it, (dict, list)) for it in defaults.values())
    # An environment may have other values than the defaults.
    if is_short and not given.bind_defaults and not (defaults and given.environment):
        typed = {
            name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in defaults.items()
        }
        search.settle_for(bind={**typed, **search.options.bind}, bind_defaults=False)


def _with_fewer_assumptions(search: _Search, given: Options, convert_file: Convert | None) -> None:
    users = {each.rule: each.file for each in search.outcome.findings if each.file not in search.blocked}
    search.settle_for(assume=[name for name in ASSUMPTIONS if name in users or name in given.assume])
    for name in [name for name in search.options.assume if name not in given.assume]:
        fewer = search.options._replace(assume=[other for other in search.options.assume if other != name])
        # One file that needs it settles the matter much sooner than a whole folder.
        user = users.get(name, "")
        if not (convert_file and os.path.isfile(user) and convert_file(user, fewer).refused):
            search.settle_for(assume=fewer.assume)


def _blocked(outcome: Outcome) -> set[str]:
    return {file.src for file in outcome.files if file.status == "refused"}


def _bindable(outcome: Outcome, options: Options) -> dict[str, dict[str, Node]]:
    top = outcome.files[0]
    declared = section(parse_document(top.before, top.src).data, "parameters") if top.before else {}
    return {
        name: schema
        for name, schema in declared.items()
        if isinstance(schema, dict) and not is_hidden(schema) and name not in options.bind
    }


def _any_value(schema: dict[str, Node], structure: str) -> str:
    """One to try, in place of that which the user will give. `structure` is the one for a json parameter."""
    rules = dict(constraints(schema, modulo=True))
    if isinstance(allowed := rules.get("allowed_values"), list) and allowed:
        return str(allowed[0])
    bounds, length = section(rules, "range"), section(rules, "length")
    size = length.get("min", length.get("max"))
    text = "v" * min(size, _LONGEST_TRIED) if isinstance(size, int) else "value"
    number = str(bounds.get("min", bounds.get("max", 1)))
    return {"number": number, "boolean": "true", "json": structure, "string": text}.get(
        str(schema.get("type")), "value"
    )
