"""The `anneal` command. Each subcommand imports what it needs late, because start-up is most of a small run."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .._errors import AnnealError, UsageError
from .._process import tune_collector
from .arguments import parse_arguments
from .terminal import print_json, say

FAILED, WRONG_USAGE, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141
_AFTER_INTERRUPT = dict.fromkeys(("convert", "export"), "No file is half written. Run the command again to finish.")
#: Where each command is. Its function has its name.
_MODULES = {
    **{name: f".{name}" for name in ("convert", "info", "validate")},
    **dict.fromkeys(("plan", "deploy", "destroy"), ".cloud.deploy"),
    "verify": ".cloud.verify",
    "export": ".cloud.export",
}


def main(argv: Sequence[str] | None = None) -> int:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python has no object for a stream that the caller closed.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    tune_collector()
    try:
        succeeded = getattr(import_module(_MODULES[arguments.command], __package__), arguments.command)(arguments)
        sys.stdout.flush()
    except AnnealError as error:
        if arguments.json:
            print_json({"changed": False, "failed": True, "msg": str(error)})
        say(f"anneal: {error}", "error")
        return WRONG_USAGE if isinstance(error, UsageError) else FAILED
    except KeyboardInterrupt as stop:
        say(f"anneal: Interrupted. {str(stop) or _AFTER_INTERRUPT.get(arguments.command, '')}".rstrip(), "error")
        return INTERRUPTED
    except MemoryError:
        say("anneal: Out of memory. Give the process more memory, or give it fewer files at a time.", "error")
        return FAILED
    except OSError as error:
        # Python would otherwise try again to flush the output as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        say(f"anneal: {error.filename or 'Input or output failed'}: {error.strerror or error}.", "error")
        return FAILED
    return 0 if succeeded else FAILED
