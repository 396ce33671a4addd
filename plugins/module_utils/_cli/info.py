"""`anneal info`."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from functools import partial

from .._errors import UsageError
from .._info.survey import Survey, survey_path, survey_text
from .findings_text import show_findings
from .info_text import LONGEST_LIST, folder_report, template_report
from .inputs import STDIN, STDIN_NAME, conversion_options, read_stdin
from .remedy_text import remedy_report
from .terminal import Progress, print_json, say


def info(arguments: Namespace) -> bool:
    is_folder = os.path.isdir(arguments.src)
    if arguments.graph and is_folder:
        raise UsageError("--graph draws one template. Name a file, or use --json, which holds the graph of each.")
    is_brief = not (arguments.all or arguments.json)
    survey = _survey(arguments, is_brief=is_brief)
    if arguments.json:
        print_json(survey.result())
    elif survey.failed:
        show_findings(survey.findings, sys.stderr)
    elif arguments.graph:
        sys.stdout.buffer.write(survey.templates[0]["graph"].encode())
    else:
        report = partial(folder_report, brief=is_brief) if is_folder else template_report
        for line, style in report(survey, arguments.version or arguments.release):
            say(line, style, sys.stdout)
        for line, style in remedy_report(survey, arguments):
            say(line, style, sys.stdout)
    return not survey.failed


def _survey(arguments: Namespace, *, is_brief: bool) -> Survey:
    options = conversion_options(arguments)
    options.validate()
    if arguments.src == STDIN:
        return survey_text(read_stdin(), options, STDIN_NAME)
    with Progress("Examining") as progress:
        return survey_path(arguments.src, options, progress, LONGEST_LIST if is_brief else None)
