"""An output file is never more readable than its inputs."""

from __future__ import annotations

import io
import os
import sys

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.output import privacy
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import (
    BEFORE,
    BOUND,
    TOSCA,
    contents,
    convert,
    lay_out,
    mode_of,
)

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file to any group")


@pytest.mark.parametrize(
    ("source", "existing", "expected"),
    [(0o600, None, 0o600), (0o640, None, 0o640), (0o777, None, 0o755), (0o600, 0o644, 0o600), (0o644, 0o660, 0o660)],
)
def test_a_copy_is_no_more_readable_than_its_source(source, existing, expected):
    lay_out({"a.yaml": BEFORE})
    os.chmod("a.yaml", source)
    if existing:
        lay_out({"b.yaml": "old\n"})
        os.chmod("b.yaml", existing)
    assert convert("a.yaml", "--dest", "b.yaml") == 0
    assert mode_of("b.yaml") == expected


def test_a_private_folder_gives_a_private_folder():
    lay_out({"in/secret/deep/a.yaml": BEFORE})
    os.chmod("in/secret", 0o700)
    assert convert("in", "--dest", "out/") == 0
    assert [mode_of(folder) for folder in ("out", "out/secret", "out/secret/deep")] == [0o755, 0o700, 0o755]


@pytest.mark.parametrize("source", ["in/secret", "in/secret/deep/a.yaml", "link.yaml"])
def test_a_file_that_only_its_folder_hides_is_not_copied_into_the_open(monkeypatch, source):
    # The scratch folder hides all that is in it.
    monkeypatch.setattr(privacy.Privacy, "__init__", lambda self: setattr(self, "_folders", {os.getcwd(): frozenset()}))
    lay_out({"in/secret/deep/a.yaml": BEFORE, "out/old": ""})
    os.symlink("in/secret/deep/a.yaml", "link.yaml")
    os.chmod("in/secret", 0o700)
    assert convert(source, "--dest", "out/") == 0
    assert [mode_of(f"out/{name}") for name in contents("out") if name != "old"] == [0o600]


def test_a_copy_that_is_hidden_just_as_well_keeps_its_mode():
    lay_out({"home/a.yaml": BEFORE})
    os.chmod("home", 0o750)
    assert convert("home/a.yaml", "--dest", "home/out/") == 0
    assert mode_of("home/out/a.yaml") == 0o644


@pytest.mark.parametrize(
    ("files", "private", "arguments", "result"),
    [
        (TOSCA, "types.yaml", ["top.yaml"], "top.yaml"),
        (BOUND, "top.yaml", ["top.yaml"], "sub/child.yaml"),
        (
            BOUND | {"env.yaml": "parameters: {ports: secret}"},
            "env.yaml",
            ["sub/child.yaml", "--environment", "env.yaml", "--bind-defaults"],
            "sub/child.yaml",
        ),
        ({"a/x.yaml": BEFORE, "b/x.yaml": BEFORE}, "a/x.yaml", ["a", "b"], "x.yaml"),
        ({"a/x.yaml": BEFORE, "b/x.yaml": BEFORE}, "b/x.yaml", ["a", "b"], "x.yaml"),
    ],
    ids=["import", "caller", "environment", "first twin", "second twin"],
)
def test_a_result_is_as_private_as_all_that_it_is_made_from(files, private, arguments, result):
    lay_out(files)
    assert convert(*arguments, "--dest", "open/") == 0
    os.chmod(private, 0o600)
    assert convert(*arguments, "--dest", "out/") == 0
    assert (mode_of(f"open/{result}"), mode_of(f"out/{result}")) == (0o644, 0o600)


def test_an_environment_that_gave_no_value_makes_nothing_private():
    lay_out(BOUND | {"env.yaml": "parameter_defaults: {password: secret}"})
    os.chmod("env.yaml", 0o600)
    assert convert("top.yaml", "--environment", "env.yaml", "--bind-defaults", "--in-place") == 0
    assert mode_of("sub/child.yaml") == 0o644


def test_a_mode_is_not_narrowed_without_a_word(capsys):
    lay_out(BOUND)
    os.chmod("top.yaml", 0o600)
    assert convert("top.yaml", "--in-place") == 0
    assert "child.yaml: warning: Its mode is now more private" in capsys.readouterr().err
    assert mode_of("sub/child.yaml") == 0o600


def test_a_new_file_from_text_is_private(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BEFORE.encode())))
    assert convert("-", "--dest", "a.yaml") == 0
    assert mode_of("a.yaml") == 0o600


@needs_root
@pytest.mark.parametrize("through", ["out", "out/a.yaml"])
def test_a_copy_is_closed_to_another_group(through):
    lay_out({"a.yaml": BEFORE, "out/a.yaml" if through != "out" else "out/old": ""})
    os.chmod("a.yaml", 0o640)
    os.chown(through, -1, 54321)
    os.chmod("out", 0o2755)
    assert convert("a.yaml", "--dest", "out/") == 0
    assert (mode_of("out/a.yaml"), os.stat("out/a.yaml").st_gid) == (0o600, 54321)
