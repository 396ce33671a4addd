from __future__ import annotations

import sys

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main


@pytest.fixture
def anneal(capsys):
    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def on_terminal(anneal, monkeypatch):
    def run(*arguments):
        for stream in (sys.stdout, sys.stderr):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        return anneal(*arguments)

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return run
