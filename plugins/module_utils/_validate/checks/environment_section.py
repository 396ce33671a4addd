"""No section of an environment is empty, and the release has each section and each kind of entry."""

from __future__ import annotations

from collections.abc import Iterator

from ..._source.dialect import too_new_for
from ..._stack.merging import MERGE_STRATEGIES
from ..subjects import CheckedEnvironment
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(checked: CheckedEnvironment) -> Iterator[Mistake]:
    data = checked.document.data
    for title, content in data.items():
        if content is None:
            message = f"The section {title} is empty, and Heat's own client rejects that. Remove it, or write {{}}."
            yield Mistake((title,), message, "warning")
    for path, since in too_new_for(data, checked.release):
        yield Mistake(path, f"{path[-1]} needs {since}. Remove it.")
    for path, strategy in checked.entries("parameter_merge_strategies"):
        if strategy not in MERGE_STRATEGIES:
            yield Mistake(path, f'"{strategy}" is not a merge strategy. {advice(strategy, MERGE_STRATEGIES)}')


CHECK = Validator(
    "environment-section",
    "error",
    find,
    Sample("\n", "2015-10-15", {"release": "liberty"}, {"env.yaml": "event_sinks: []\n"}),
)
