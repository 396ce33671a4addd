"""`anneal convert`."""

from __future__ import annotations

import sys
from argparse import Namespace

from .._convert.api import ConvertResult, deliver_paths, deliver_text
from .._convert.output.destination import Destination
from .._convert.output.tally import files_by_blocking_rule
from .._errors import UsageError
from .._source.read.encoding import read_bytes
from .findings_text import show_findings
from .inputs import STDIN, STDIN_NAME, conversion_options, read_stdin
from .terminal import Progress, print_json, say


def convert(arguments: Namespace) -> bool:
    outcome = _deliver(arguments)
    if arguments.json:
        diff = {"diff": [change._asdict() for change in outcome.changes()]} if arguments.diff else {}
        print_json(outcome.result() | diff)
    else:
        _show(outcome, arguments)
    return not (outcome.failed or (arguments.check and outcome.changed))


def _deliver(arguments: Namespace) -> ConvertResult:
    options = conversion_options(arguments)
    prints = arguments.dest == "-" and not arguments.in_place  # With --in-place, it is refused as any --dest is.
    destination = Destination(
        dest=None if prints else arguments.dest,
        in_place=arguments.in_place,
        keep_going=arguments.keep_going,
        backup=arguments.backup,
        check=arguments.check,
        preview=arguments.check or arguments.diff,
        spared=[path for path in (arguments.flavors, arguments.images) if path],
    )
    if arguments.src == [STDIN]:
        # Wrong usage is reported before waiting for input.
        options.validate()
        return deliver_text(read_stdin(), options, destination.for_text(), STDIN_NAME)
    if STDIN in arguments.src:
        raise UsageError("Standard input (-) cannot be converted together with files. Give one or the other.")
    with Progress("Converting", wanted=not arguments.quiet) as progress:
        return deliver_paths(arguments.src, options, destination, progress)


def _show(outcome: ConvertResult, arguments: Namespace) -> None:
    if arguments.diff:
        from .diff import print_diff

        print_diff(outcome.changes())
    elif outcome.content is not None and not arguments.check:
        sys.stdout.buffer.write(outcome.content)
    sys.stdout.flush()

    wanted = [finding for finding in outcome.findings if finding.severity == "error" or not arguments.quiet]
    # After a run in place, the lines of a finding are no longer those of the file.
    show_findings(wanted, sys.stderr, read=None if outcome.changed else read_bytes)
    if arguments.quiet:
        return
    if arguments.check and not arguments.diff:
        for placement in outcome.changing:
            say(f"Would change {placement.dest or placement.file.src}")
    for backup in outcome.backups.values():
        say(f"Kept the original as {backup}")
    if sum(placement.file.status == "refused" for placement in outcome.placements) > 1:
        counts = files_by_blocking_rule(outcome.findings)
        say(f"Files by blocking rule: {', '.join(f'{rule} {count}' for rule, count in counts.items())}.")
    say(outcome.summary(), "heading")
