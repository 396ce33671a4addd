"""What would lift the blockers, as a command to paste."""

from __future__ import annotations

import os
import shlex
from argparse import Namespace
from collections.abc import Iterator

from .._convert.options import ASSUMPTIONS, Options
from .._info.remedy import Remedy
from .._info.survey import Survey
from .info_text import StyledLine


def remedy_report(survey: Survey, arguments: Namespace) -> Iterator[StyledLine]:
    if not (remedy := survey.remedy):
        return
    target = arguments.version or arguments.release
    reach = f"all but {remedy.refused} file{'s' * (remedy.refused != 1)}" if remedy.refused else "all of it"
    yield "", None
    yield f"To take {reach} to {target}", "heading"
    yield f"  {shlex.join(_command(survey, remedy, arguments))}", None
    for name in remedy.assume:
        yield f"  With {name}, you state that {ASSUMPTIONS[name]}.", None
    if None in remedy.bind.values():
        yield "  Put your own value in place of each VALUE.", None
    if remedy.bind or remedy.bind_defaults:
        yield "  If a bound value is written into a template, that parameter takes no other value.", None


def _command(survey: Survey, remedy: Remedy, arguments: Namespace) -> Iterator[str]:
    # A hidden parameter is never folded, so its value need not be shown.
    hidden = {name for each in survey.templates for name, schema in each["parameters"].items() if schema["hidden"]}
    bind = {name: value for name, value in arguments.bind if name not in hidden} | remedy.bind
    settings = {name: getattr(arguments, name) for name in Options._fields} | {
        "bind": [f"{name}={'VALUE' if value is None else value}" for name, value in bind.items()],
        "bind_defaults": arguments.bind_defaults or remedy.bind_defaults,
        "assume": [*arguments.assume, *remedy.assume],
    }
    is_like_option = arguments.src.startswith("-") and arguments.src != "-"
    yield from ("anneal", "convert", f"./{arguments.src}" if is_like_option else arguments.src)
    for name, setting in settings.items():
        flag = "--hint-tag" if name == "hint_tags" else f"--{name.replace('_', '-')}"
        for value in filter(None, setting if isinstance(setting, list) else [setting]):
            yield from [flag] if value is True else [flag, str(value)]
    yield from ["--keep-going"] if remedy.refused else []
    yield from [] if arguments.src == "-" else ["--dest", f"{_new_folder()}/"]


def _new_folder() -> str:
    """One that exists may hold the results for another target, or these very templates."""
    name, number = "converted", 1
    while os.path.lexists(name):
        number += 1
        name = f"converted-{number}"
    return name
