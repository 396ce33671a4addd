"""`anneal validate`."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from .._errors import UsageError
from .._info.validation import validate_paths, validate_text
from .._source.read.encoding import read_bytes
from .._validate.options import ValidateOptions
from .._validate.subjects import CloudContents
from .findings_text import show_findings
from .inputs import STDIN, STDIN_NAME, read_stdin, split_names
from .terminal import Progress, print_json, say


def validate(arguments: Namespace) -> bool:
    options = ValidateOptions(
        arguments.release,
        arguments.environment,
        dict(arguments.parameters),
        split_names(arguments.ignore),
        arguments.strict,
        skip_other_files=arguments.skip_other_files,
    )
    options.validate()
    if STDIN in arguments.src and len(arguments.src) > 1:
        raise UsageError("Standard input (-) cannot be validated together with files. Give one or the other.")
    options = options._replace(cloud=None if arguments.cloud is None else _contents(arguments))
    text = read_stdin() if arguments.src == [STDIN] else b""
    with Progress("Validating", wanted=not arguments.quiet) as progress:
        if arguments.src == [STDIN]:
            validation = validate_text(text, options, STDIN_NAME)
        else:
            validation = validate_paths(arguments.src, options, progress)

    if arguments.json:
        print_json(validation.result())
    elif arguments.format != "text":
        from .formats import FORMATS

        sys.stdout.buffer.write(FORMATS[arguments.format](validation).encode(errors="backslashreplace"))
    else:
        failing = ("error", "warning") if options.strict else ("error",)
        show_findings(
            [each for each in validation.findings if each.severity in failing or not arguments.quiet],
            sys.stdout,
            brief=not arguments.all and any(map(os.path.isdir, arguments.src)),
            read=lambda file: text if file == STDIN_NAME else read_bytes(file),
        )
        if not arguments.quiet:
            say(validation.summary(), "heading", sys.stdout)
    return not validation.failed


def _contents(arguments: Namespace) -> CloudContents:
    from .._cloud.live.contents import LiveContents
    from .cloud.inputs import cloud_of

    return LiveContents(cloud_of(arguments))
