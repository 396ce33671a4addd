"""Nothing is lost or exposed, whatever happens while files are written."""

from __future__ import annotations

import errno
import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cli import main as command
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import (
    AFTER,
    BEFORE,
    BOUND,
    NESTED_STACK,
    TARGET,
    contents,
    convert,
    lay_out,
    mode_of,
)

TREE = {f"in/{name}.yaml": BEFORE for name in "abcd"}
KILL_AT_CALL = """
import itertools, os, signal
real, calls = os.{function}, itertools.count(1)
def deadly(*args, **kwargs):
    if next(calls) == {call}:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*args, **kwargs)
os.{function} = deadly
"""
# The kernel then fails a write part way, as it does on a full disk.
SMALL_FILES_ONLY = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"


def convert_after(prelude, *arguments):
    """Run the command in a process of its own, which first runs `prelude`."""
    program = (
        f"import sys\nsys.path[:] = {sys.path!r}\nfrom {command.__name__} import main\n{prelude}\nsys.exit(main())"
    )
    line = [sys.executable, "-B", "-c", program, "convert", "--version", TARGET, *arguments]
    return subprocess.run(line, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("function", "call", "new"), [("fsync", 3, 0), ("replace", 1, 0), ("replace", 3, 2)])
def test_a_kill_leaves_whole_files_and_a_rerun_finishes(function, call, new):
    lay_out(TREE)
    killed = convert_after(KILL_AT_CALL.format(function=function, call=call), "in", "--in-place")
    assert killed.returncode == -signal.SIGKILL
    left = contents()
    assert [left[name] for name in TREE] == [AFTER] * new + [BEFORE] * (4 - new)
    assert len(left) > len(TREE), "the kill should have come while files were staged"

    assert convert("in", "--in-place") == 0
    assert contents() == dict.fromkeys(TREE, AFTER)


@pytest.mark.parametrize(
    ("files", "arguments", "renames"),
    [(BOUND, ["--in-place"], 2), (BOUND, ["--dest", "./"], 2), (NESTED_STACK, ["--in-place", "--backup"], 3)],
    ids=["values", "dest is the source", "cloudformation"],
)
def test_a_rerun_finishes_files_that_depend_on_each_other(monkeypatch, tmp_path, files, arguments, renames):
    def outcome(killed_at):
        os.mkdir(folder := tmp_path / str(killed_at))
        monkeypatch.chdir(folder)
        lay_out(files)
        if killed_at:
            killed = convert_after(KILL_AT_CALL.format(function="replace", call=killed_at), "top.yaml", *arguments)
            assert killed.returncode == -signal.SIGKILL
        assert convert("top.yaml", *arguments) == 0
        return {re.sub(r"\.\d+\..*~", "~", name): text for name, text in contents().items()}

    undisturbed = outcome(0)
    assert undisturbed != files
    for call in range(1, renames + 1):
        assert outcome(call) == undisturbed


@pytest.fixture
def half_done():
    lay_out({f"in/{name}": text for name, text in BOUND.items()})
    convert_after(KILL_AT_CALL.format(function="replace", call=2), "in/top.yaml", "--in-place")
    assert [contents("in")[name] == text for name, text in BOUND.items()] == [False, True]


def is_finished(folder):
    """The child has the value that only the old parent knew."""
    return contents(folder).keys() == BOUND.keys() and "- a" in contents(folder)["sub/child.yaml"]


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("after_the_rename", [False, True])
def test_a_rerun_finishes_after_an_interrupt_or_a_failure(monkeypatch, stop, after_the_rename):
    def stopping(staged, target):
        if after_the_rename:
            os.rename(staged, target)
        raise stop

    lay_out(BOUND)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", stopping)
        assert convert("top.yaml", "--in-place") != 0
    assert (contents() == BOUND) != after_the_rename
    assert convert("top.yaml", "--in-place") == 0
    assert is_finished(".")


@pytest.mark.usefixtures("half_done")
@pytest.mark.parametrize("source", ["in/top.yaml", "in/sub/child.yaml", "in/sub"])
def test_any_run_in_place_on_those_files_finishes_first(capsys, source):
    lay_out({"other.yaml": BEFORE})
    assert convert("other.yaml", "--dest", "in/sub/other.yaml") == 0
    os.unlink("in/sub/other.yaml")
    os.chmod("in/sub/child.yaml", 0o600)
    assert convert(source, "--in-place") == 0
    assert "child.yaml: warning: A run that was stopped had made this file" in capsys.readouterr().err
    assert (is_finished("in"), mode_of("in/sub/child.yaml")) == (True, 0o600)


@pytest.mark.usefixtures("half_done")
def test_a_copy_of_the_tree_is_finished_by_itself():
    left = contents("in")
    shutil.copytree("in", "copy", symlinks=True)
    assert convert("copy/top.yaml", "--in-place") == 0
    assert (is_finished("copy"), contents("in")) == (True, left)


@pytest.mark.usefixtures("half_done")
def test_a_run_that_was_undone_is_forgotten():
    lay_out({"in/top.yaml": BOUND["top.yaml"]})
    assert command.main(["convert", "in/top.yaml", "--in-place"]) == 0
    assert contents("in") == BOUND


@pytest.mark.usefixtures("half_done")
@pytest.mark.parametrize("arguments", [["--dest", "out/"], ["--in-place", "--check"], []])
@pytest.mark.parametrize("source", ["in/top.yaml", "in/sub/child.yaml"])
def test_a_tree_that_is_half_done_is_not_converted_elsewhere(capsys, source, arguments):
    left = contents()
    assert convert(source, *arguments) == 1
    assert "has converted only some of these files" in capsys.readouterr().err
    assert contents() == left


@pytest.mark.usefixtures("half_done")
def test_an_edit_after_a_kill_is_not_overwritten(capsys):
    lay_out({"in/sub/child.yaml": BOUND["sub/child.yaml"] + "# edited\n"})
    left = contents()
    assert convert("in/top.yaml", "--in-place") == 1
    assert "child.yaml or its new version has changed since" in capsys.readouterr().err
    assert contents() == left


def test_a_journal_moves_only_what_was_staged_beside_its_target(capsys):
    mine, theirs = (hashlib.sha256(text).hexdigest() for text in (b"mine", b"theirs"))
    renames = [["a.yaml", ".anneal-1-0.tmp", "old", "new"], ["../mine", "in/theirs", mine, theirs]]
    files = TREE | {"mine": "mine", "in/theirs": "theirs", "in/.anneal-journal.tmp": json.dumps(renames)}
    lay_out(files)
    assert convert("in", "--in-place") == 1
    assert "this is not its journal" in capsys.readouterr().err
    assert contents() == files


def test_keep_going_does_not_take_a_parameter_from_under_a_refused_caller():
    files = BOUND | {"top.yaml": BOUND["top.yaml"] + "outputs: {o: {value: {digest: [md5, {get_resource: child}]}}}\n"}
    lay_out(files)
    assert convert("top.yaml", "--in-place", "--keep-going") == 1
    assert contents() == files


def test_a_backup_is_in_place_before_its_original_goes():
    lay_out({"a.yaml": BEFORE})
    convert_after(KILL_AT_CALL.format(function="replace", call=2), "a.yaml", "--in-place", "--backup")
    assert [text for name, text in contents().items() if name.startswith("a.yaml")] == [BEFORE, BEFORE]


@pytest.mark.parametrize("destination", [["--in-place"], ["--dest", "new/out/"]])
def test_a_write_that_fails_part_way_changes_nothing(destination):
    files = TREE | {"in/c.yaml": BEFORE + "# padding\n" * 500}
    lay_out(files)
    failed = convert_after(SMALL_FILES_ONLY, "in", *destination)
    assert failed.returncode == 1
    assert "c.yaml: error: It cannot be written: File too large. Nothing was changed." in failed.stderr
    assert "Wrote nothing" in failed.stderr
    assert (contents(), os.listdir()) == (files, ["in"])


def test_a_failed_rename_reports_what_was_written(monkeypatch, capsys):
    lay_out(TREE)
    replace = os.replace

    def fail_on_c(staged, target):
        if target.endswith("c.yaml"):
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        replace(staged, target)

    monkeypatch.setattr(os, "replace", fail_on_c)
    assert convert("in", "--in-place") == 1
    assert "Wrote 2 files" in capsys.readouterr().err
    assert contents("in") == {"a.yaml": AFTER, "b.yaml": AFTER, "c.yaml": BEFORE, "d.yaml": BEFORE}


def test_a_read_only_folder_changes_nothing():
    files = TREE | {"in/locked/e.yaml": BEFORE}
    lay_out(files)
    os.chmod("in/locked", 0o555)
    # Root may write anywhere, so it keeps its identity and gives up that power: 0x20080522 selects capset's ABI.
    powerless = "import ctypes; ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522), (ctypes.c_uint32 * 6)())"
    failed = convert_after(powerless if os.geteuid() == 0 else "", "in", "--in-place")
    assert failed.returncode == 1
    assert "e.yaml: error: It cannot be written: Permission denied" in failed.stderr
    assert contents() == files


def test_what_a_live_run_has_staged_is_left_alone():
    staged = f"in/.anneal-{os.getppid()}-0.tmp"
    lay_out(TREE | {staged: "half"})
    assert convert("in", "--in-place") == 0
    assert contents()[staged] == "half"


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o444, 0o775])
def test_a_replaced_file_and_its_backup_keep_mode_and_owner(mode):
    lay_out({"a.yaml": BEFORE})
    owner = (12345, 54321) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown("a.yaml", *owner)
    os.chmod("a.yaml", mode)
    assert convert("a.yaml", "--in-place", "--backup") == 0
    assert sorted(contents().values()) == sorted([BEFORE, AFTER])
    for name in contents():
        assert (mode_of(name), os.stat(name).st_uid, os.stat(name).st_gid) == (mode, *owner)


@pytest.mark.parametrize(
    "arguments", [["link.yaml", "--in-place"], ["a.yaml", "--dest", "link.yaml"], [".", "--in-place"]]
)
def test_a_symlink_stays_a_symlink(arguments):
    lay_out({"a.yaml": BEFORE, "real/b.yaml": BEFORE})
    os.symlink("real/b.yaml", "link.yaml")
    assert convert(*arguments) == 0
    assert os.readlink("link.yaml") == "real/b.yaml"
    assert contents("real") == {"b.yaml": AFTER}
