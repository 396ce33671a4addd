"""Each nested template and each file for `get_file` is there. A URL is never fetched, and so not checked."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress

from ..._errors import SourceError
from ..._language.calls import Path
from ..._source.includes import is_url, nested_templates, without_login
from ..._stack.templates import TemplateSet
from ..subjects import CheckedStack
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(checked: CheckedStack) -> Iterator[Mistake]:
    template = checked.stack.template
    named = [(include.path, include.target) for include in nested_templates(template.data)]
    named += [(call.at, call.args) for call in checked.outline.calls if call.name == "get_file"]
    for path, name in named:
        if path[-1] == "get_file" and checked.outline.function_of(name):
            yield Mistake(
                path, "Files are sent before any function is evaluated. Write the name out, in an if to choose."
            )
        elif isinstance(name, str) and name:
            yield from missing(template.files, path, name, template.location)


def missing(files: TemplateSet, path: Path, name: str, beside: str) -> Iterator[Mistake]:
    location = name
    try:
        files.content(location := files.locate(name, beside))
    except SourceError as error:
        if is_url(location):
            yield Mistake(path, f"{without_login(name)} is not fetched, so it is not checked.", "info")
        elif os.path.lexists(location):
            yield Mistake(path, f'The file "{name}" cannot be used. {error.reason}')
        else:
            beside_it: list[str] = []
            with suppress(OSError):
                stem, suffix = os.path.splitext(os.path.basename(location))
                names = os.listdir(os.path.dirname(location) or ".")
                beside_it = [each for each in names if each.endswith(suffix) or each.startswith(f"{stem}.")]
            step = advice(os.path.basename(location), beside_it, "A path starts from the folder of this file.")
            yield Mistake(path, f'The file "{name}" is missing. {step}')


CHECK = Validator(
    "include-missing",
    "error",
    find,
    Sample(
        """
        outputs:
          script:
            value: {get_file: install.sh}
        """
    ),
)
