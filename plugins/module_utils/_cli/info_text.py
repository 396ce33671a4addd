"""A survey as text for people."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from .._info.survey import Survey
from .._printable import printable

#: A line, and its style on a terminal.
StyledLine: TypeAlias = "tuple[str, str | None]"
Description = Mapping[str, Any]

_VERDICTS = {"converted": "converts", "refused": "blocked"}
_LONGEST_VALUE = 60
#: In a brief report, a list that is longer than the first number is cut to the second.
LONGEST_LIST, _START = 30, 10


def template_report(survey: Survey, target: str | None) -> Iterator[StyledLine]:
    template, *nested = survey.templates
    yield template["src"], "heading"
    yield from _table(_overview(survey, template, target))
    yield from _section("Parameters", [_parameter(*entry) for entry in template["parameters"].items()])
    yield from _section("Outputs", [(name, _brief(out["description"])) for name, out in template["outputs"].items()])
    yield from _section("Types", template["types"].items())
    yield from _section("Functions", template["functions"].items())
    yield from _section("Files", [(file["name"], _file_state(file)) for file in template["files"]])
    graph = template["graph"].splitlines() if template["resources"] else []
    yield from _section("Dependencies, as Mermaid", [(line,) for line in graph])
    if nested:
        yield from _heading("Nested templates")
        yield from _template_table(survey, nested, target)
    yield from _problems(survey)


def folder_report(survey: Survey, target: str | None, *, brief: bool = False) -> Iterator[StyledLine]:
    """The totals come last, where they stay on the screen. A brief report has the start of each long list."""
    summary = survey.summary()
    if survey.templates:
        yield "Templates", "heading"
        shown = [template for template in survey.templates if template["oldest"]]
        if brief and (len(survey.templates) > LONGEST_LIST or shown != survey.templates):
            shown = shown[:_START]
        yield from _template_table(survey, shown, target)
        yield from _more(len(survey.templates) - len(shown))
    yield from _problems(survey, brief=brief)
    yield from _section("Templates by version", sorted(summary["versions"].items()))
    yield from _section("Files by blocking rule", summary["blockers"].items())
    total = f"{summary['templates']} template{'s' * (summary['templates'] != 1)}"
    if target:
        total += f". For {target}: {summary['unchanged']} {_as_it_is(survey)}, {summary['converted']} to convert, "
        total += f"{summary['refused']} blocked"
    elif summary["refused"]:
        total += f", {summary['refused']} blocked"
    yield from _heading(f"{total}. {summary['unreadable']} unreadable." if survey.unreadable else f"{total}.")


def _overview(survey: Survey, template: Description, target: str | None) -> Iterator[tuple[str, str]]:
    as_written, converted = template["oldest"]["as_written"], template["oldest"]["converted"]
    yield "Version", _version(template)
    if template["language"] == "hot":
        yield "Oldest release, as written", as_written["release"] or "none"
        yield "Oldest version, with only its version line changed", as_written["version"] or "none"
    yield "Oldest release, after conversion", converted["release"] or "none"
    yield "Oldest version, after conversion", converted["version"] or "none"
    if converted["version"] and not converted["release"]:
        yield "Why no release accepts it", "it has a mistake; run anneal validate"
    if template["breaks_in"]:
        yield "First release in which a type stops working", template["breaks_in"]
    if target:
        yield f"For {target}", _verdict(survey, template)


def _template_table(survey: Survey, templates: Sequence[Description], target: str | None) -> Iterator[StyledLine]:
    """Paths go last, where a long one cannot push the other columns off the screen."""
    rows = [[(target or "").upper(), "VERSION", "RUNS FROM", "CONVERTS DOWN TO", "BREAKS IN", "TEMPLATE"]]
    for template in templates:
        as_written, converted = template["oldest"]["as_written"], template["oldest"]["converted"]
        runs_from = (as_written["release"] or "-") if template["language"] == "hot" else "not HOT"
        lowest = " or ".join(filter(None, (converted["version"], converted["release"]))) or "-"
        row = [
            _verdict(survey, template),
            _version(template),
            runs_from,
            lowest,
            template["breaks_in"] or "-",
            template["src"],
        ]
        rows.append(row)
    return _table(rows if target else [row[1:] for row in rows])


def _problems(survey: Survey, *, brief: bool = False) -> Iterator[StyledLine]:
    def placed(key: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
        for template in survey.templates:
            yield from ((f"{template['src']}:{each['line']}: {each['path']}", each) for each in template[key])

    outdated = [f"{place}: {_outdated(each)}" for place, each in placed("outdated_types")]
    as_data = [f"{place}: {_as_data(each)}" for place, each in placed("calls_read_as_data")]
    warnings, errors = (
        [str(each) for each in survey.findings if each.severity == level] for level in ("warning", "error")
    )
    for title, lines, style in (
        ("Deprecated and stub types", outdated, "warning"),
        ("Calls that are plain data", as_data, "warning"),
        ("Warnings", warnings, "warning"),
        ("Blockers", errors, "error"),
    ):
        if lines:
            yield from _heading(title)
            shown = lines[:_START] if brief and len(lines) > LONGEST_LIST else lines
            yield from ((line, style) for line in shown)
            yield from _more(len(lines) - len(shown))


def _more(count: int) -> list[StyledLine]:
    return [(f"  ... and {count:,} more. Use --all or --json for them.", None)] if count else []


def _outdated(found: Mapping[str, Any]) -> str:
    state = {
        "stub": f"is a stub from {found['since']} on: it reports success and creates nothing",
        "removed": f"is gone from {found['since']} on",
        "deprecated": "is deprecated",
    }[found["state"]]
    return f"{found['type']} {state}." + (f" Use {found['substitute']}." if found["substitute"] else "")


def _as_data(found: Mapping[str, Any]) -> str:
    since = f" It is a function from {found['since']} on." if found["since"] else ""
    return f"Heat passes {found['function']} on as plain data here.{since}"


def _version(template: Description) -> str:
    if template["language"] == "cloudformation":
        return "CloudFormation"
    return str(template["version"] or "fragment")


def _as_it_is(survey: Survey) -> str:
    """Only a validation shows that a template is ready, and a version alone names no engine for that."""
    return "ready" if survey.is_validated else "unchanged"


def _verdict(survey: Survey, template: Description) -> str:
    verdict = _VERDICTS.get(template["status"]) or _as_it_is(survey)
    return f"{verdict} ({len(template['blockers'])})" if template["blockers"] else verdict


def _parameter(name: str, parameter: Mapping[str, Any]) -> tuple[str, str, str]:
    if parameter["hidden"]:
        value = "required, hidden" if parameter["required"] else "hidden"
    else:
        value = "required" if parameter["required"] else _brief(json.dumps(parameter["default"], default=str))
    return name, parameter["type"] or "", value


def _file_state(file: Mapping[str, Any]) -> str:
    return str(file["kind"]) + {True: "", False: ", missing", None: ", not fetched"}[file["found"]]


def _brief(value: object) -> str:
    text = " ".join(str(value or "").split())
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."


def _heading(title: str) -> list[StyledLine]:
    return [("", None), (title, "heading")]


def _section(title: str, rows: Iterable[Sequence[object]]) -> list[StyledLine]:
    lines = list(_table(rows))
    return [*_heading(title), *lines] if lines else []


def _table(rows: Iterable[Sequence[object]]) -> Iterator[StyledLine]:
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip(), None
