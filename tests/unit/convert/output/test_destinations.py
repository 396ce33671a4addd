"""Where results go, and where they may not."""

from __future__ import annotations

import os
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.api import deliver_paths, deliver_text
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.output.destination import Destination
from ansible_collections.anneal.heat.plugins.module_utils._errors import UsageError
from ansible_collections.anneal.heat.tests.unit.convert.output.samples import (
    AFTER,
    BEFORE,
    CLOUDFORMATION,
    EXAMPLES,
    NESTED_STACK,
    REFUSED,
    TARGET,
    TOSCA,
    contents,
    lay_out,
    parent_of,
)

WITH_SCRIPT = "heat_template_version: 2014-10-16\noutputs:\n  script:\n    value: {get_file: ../files/boot.sh}\n"


def convert(*paths, **destination):
    return deliver_paths(paths, Options(version=TARGET), Destination(**destination))


def errors(delivery):
    return " ".join(finding.message for finding in delivery.findings if finding.severity == "error")


def statuses(delivery):
    return {entry["src"]: entry["status"] for entry in delivery.result()["files"]}


def test_with_nowhere_to_write_the_text_is_returned_and_nothing_has_changed():
    lay_out({"a.yaml": BEFORE})
    result = convert("a.yaml").result()
    assert (result["content"], result["changed"]) == (AFTER, False)
    assert result["files"] == [{"src": "a.yaml", "dest": None, "status": "converted"}]
    assert contents() == {"a.yaml": BEFORE}


@pytest.mark.parametrize(
    ("src", "dest", "written"),
    [
        ("in/a.yaml", "new/b.yaml", "new/b.yaml"),
        ("in/a.yaml", "new/", "new/a.yaml"),
        ("in/a.yaml", "there", "there/a.yaml"),
        ("in", "new", "new/a.yaml"),
        ("in", "in/out/", "in/out/a.yaml"),
    ],
)
def test_a_second_run_changes_nothing(src, dest, written):
    lay_out({"in/a.yaml": BEFORE})
    os.mkdir("there")
    first = convert(src, dest=dest).result()
    assert first["changed"]
    assert first["files"] == [{"src": "in/a.yaml", "dest": written, "status": "converted"}]
    inode = os.stat(written).st_ino

    second = convert(src, dest=dest)
    assert (second.changed, list(second.changes()), second.result()["files"]) == (False, [], first["files"])
    assert os.stat(written).st_ino == inode
    assert contents() == {"in/a.yaml": BEFORE, written: AFTER}


def test_a_folder_gets_unchanged_and_included_files_too():
    lay_out({"site/top/a.yaml": WITH_SCRIPT.replace("2014-10-16", TARGET), "site/files/boot.sh": "true\n"})
    assert convert("site/top/a.yaml", dest="out/").changed
    assert contents("out") == contents("site")


def test_a_single_file_that_leaves_its_includes_behind_says_so():
    lay_out({"top/a.yaml": WITH_SCRIPT, "files/boot.sh": "true\n"})
    assert [finding.severity for finding in convert("top/a.yaml", dest="b.yaml").findings] == ["warning"]
    assert not convert("top/a.yaml", dest="top/b.yaml").findings


@pytest.mark.parametrize("destination", [{}, {"dest": "out.yaml", "keep_going": True}])
def test_one_place_has_no_room_for_a_child_that_changes(destination):
    lay_out({"a.yaml": parent_of("child.yaml"), "child.yaml": BEFORE})
    delivery = convert("a.yaml", **destination)
    assert statuses(delivery) == {"a.yaml": "refused", "child.yaml": "refused"}
    assert "--dest DIR/" in errors(delivery)
    assert delivery.content is None
    assert not os.path.exists("out.yaml")


def test_text_is_not_sent_to_a_folder_that_would_refuse_it():
    lay_out({"child.yaml": BEFORE})
    delivery = deliver_text(parent_of("child.yaml"), Options(version=TARGET), Destination())
    assert "Save the text as a file, and convert that with --dest DIR/." in errors(delivery)


@pytest.mark.parametrize("destination", [{}, {"dest": "out.yaml"}])
def test_one_place_has_no_room_for_a_script_out_of_an_archive(destination):
    with ZipFile("site.zip", "w") as archive:
        for name in ("web_site.yaml", "scripts/publish.sh", "scripts/install_nginx.sh"):
            archive.write(EXAMPLES / "tosca" / name, name)
    delivery = convert("site.zip", **destination)
    assert re.fullmatch(r".*It needs scripts/publish.sh, .* Use --dest DIR/.*", errors(delivery))
    assert delivery.content is None
    assert not os.path.exists("out.yaml")
    assert not convert("site.zip", dest="out/").failed
    assert "scripts/publish.sh" in contents("out")


def test_a_preview_covers_the_whole_tree():
    lay_out({"a.yaml": parent_of("child.yaml"), "child.yaml": BEFORE})
    delivery = convert("a.yaml", preview=True, check=True)
    assert (delivery.changed, delivery.failed, delivery.content) == (True, False, None)
    assert [change.after for change in delivery.changes()] == [parent_of("child.yaml", TARGET), AFTER]


@pytest.mark.parametrize("check", [False, True])
def test_one_refusal_means_nothing_is_written(check):
    lay_out({"in/a.yaml": BEFORE, "in/b.yaml": REFUSED})
    delivery = convert("in", dest="out/", check=check)
    assert (delivery.failed, delivery.changed) == (True, False)
    assert [entry["dest"] for entry in delivery.result()["files"]] == [None, None]
    assert "--keep-going" in delivery.summary()
    assert not os.path.exists("out")


def test_keep_going_writes_the_rest_and_still_fails():
    lay_out({"in/a.yaml": BEFORE, "in/b.yaml": REFUSED, "in/c.yaml": parent_of("b.yaml")})
    delivery = convert("in", dest="out/", keep_going=True)
    assert (delivery.failed, delivery.changed) == (True, True)
    assert contents("out") == {"a.yaml": AFTER}


def test_check_mode_predicts_the_real_run():
    lay_out({"in/a.yaml": BEFORE, "out/a.yaml": "old\n"})
    predicted = convert("in", dest="out/", check=True, backup=True)
    assert contents("out") == {"a.yaml": "old\n"}
    real = convert("in", dest="out/")
    assert predicted.result()["files"] == real.result()["files"]
    assert list(predicted.changes()) == list(real.changes()) == [("out/a.yaml", "out/a.yaml", "old\n", AFTER)]


def test_a_new_file_is_compared_with_its_source():
    lay_out({"a.yaml": BEFORE})
    assert list(convert("a.yaml", dest="b.yaml").changes()) == [("a.yaml", "b.yaml", BEFORE, AFTER)]


@pytest.mark.parametrize("destination", [{"in_place": True}, {"dest": "./in/"}])
def test_in_place_a_folder_run_leaves_other_languages(destination):
    lay_out({"in/a.yaml": BEFORE, "in/app.json": CLOUDFORMATION})
    delivery = convert("in", **destination)
    assert contents("in") == {"a.yaml": AFTER, "app.json": CLOUDFORMATION}
    assert not delivery.failed
    assert any("app.json" in str(finding) for finding in delivery.findings)


@pytest.mark.parametrize("destination", [{"in_place": True}, {"dest": "app.json"}, {"dest": "./"}])
def test_a_file_changes_its_language_only_with_a_backup(destination):
    lay_out({"app.json": CLOUDFORMATION})
    assert "--backup" in errors(convert("app.json", **destination))
    assert contents() == {"app.json": CLOUDFORMATION}

    (entry,) = convert("app.json", backup=True, **destination).result()["files"]
    assert Path(entry["backup_file"]).read_text() == CLOUDFORMATION
    assert "heat_template_version" in Path("app.json").read_text()


@pytest.mark.parametrize("name", ["a.yaml.old", "#a.yaml#", "a.yaml.save", "a.yaml.rpmsave", "a.yaml.dpkg-old"])
def test_the_backups_of_other_tools_are_left_alone(name):
    lay_out({"a.yaml": BEFORE, name: BEFORE})
    convert(".", in_place=True)
    assert contents() == {"a.yaml": AFTER, name: BEFORE}


@pytest.mark.parametrize("src", ["link/../in/a.yaml", "link/../in", "link/.."])
def test_two_dots_after_a_symlink_lead_where_they_do_in_a_shell(src):
    lay_out({"real/in/a.yaml": BEFORE, "in/a.yaml": BEFORE})
    os.symlink("real/in", "link")
    convert(src, in_place=True)
    assert contents() == {"real/in/a.yaml": AFTER, "in/a.yaml": BEFORE}


def test_an_include_may_be_spelt_as_a_url():
    lay_out({"a.yaml": parent_of("my%20child.yaml"), "my child.yaml": BEFORE})
    convert("a.yaml", dest="out/")
    assert contents("out")["my child.yaml"] == AFTER


def test_backups_are_not_converted_by_the_next_run():
    lay_out({"in/a.yaml": BEFORE})
    convert("in", in_place=True, backup=True)
    assert not convert("in", in_place=True, backup=True).changed
    assert sorted(contents("in").values()) == sorted([BEFORE, AFTER])


@pytest.mark.parametrize("link", ["out/sub", "out/sub/a.yaml"])
def test_no_symlink_leads_a_write_out_of_dest(link):
    lay_out({"in/sub/a.yaml": BEFORE, "in/b.yaml": BEFORE, "elsewhere/sub/a.yaml": "precious\n"})
    os.makedirs(os.path.dirname(link))
    os.symlink(os.path.abspath(link.replace("out", "elsewhere")), link)
    assert "symlink" in errors(convert("in", dest="out/", keep_going=True))
    assert contents("elsewhere") == {"sub/a.yaml": "precious\n"}


def test_an_include_outside_the_folder_is_not_written_outside_dest():
    lay_out({"in/a.yaml": WITH_SCRIPT, "files/boot.sh": "true\n"})
    convert("in", dest="deep/out/")
    assert os.listdir("deep") == ["out"]


def test_two_sources_never_land_on_one_name():
    lay_out({"x/a.yaml": BEFORE, "y/a.yaml": BEFORE + "# other\n"})
    assert "x/a.yaml" in errors(convert("x/a.yaml", "y/a.yaml", dest="out/", keep_going=True))
    assert not os.path.exists("out")


def test_keep_going_is_not_suggested_where_it_would_not_help():
    lay_out({"in/a.yaml": BEFORE, "in/b.yaml": BEFORE, "out/a.yaml/in-the-way": ""})
    assert convert("in", dest="out/").summary() == "1 converted, 0 unchanged, 1 refused. Wrote nothing."


def test_a_child_of_two_named_files_is_written_once():
    lay_out({"a.yaml": parent_of("child.yaml"), "b.yaml": parent_of("child.yaml"), "child.yaml": BEFORE})
    delivery = convert("a.yaml", "b.yaml", in_place=True)
    assert [entry["src"] for entry in delivery.result()["files"]] == ["a.yaml", "child.yaml", "b.yaml"]
    assert contents()["child.yaml"] == AFTER


def test_another_source_is_never_overwritten():
    files = {"a.yaml": parent_of("child.yaml"), "child.yaml": AFTER}
    lay_out(files)
    assert "overwrite the source child.yaml" in errors(convert("a.yaml", dest="child.yaml"))
    assert contents() == files


def test_only_a_regular_file_is_replaced():
    lay_out({"a.yaml": BEFORE})
    os.mkfifo("pipe")
    assert "not a regular file" in errors(convert("a.yaml", dest="pipe"))
    assert Path("pipe").is_fifo()


def test_an_edit_made_during_the_conversion_is_kept():
    lay_out({"in/a.yaml": BEFORE})

    def edit(_done, _total):
        lay_out({"in/a.yaml": BEFORE + "# new thought\n"})

    delivery = deliver_paths(["in"], Options(version=TARGET), Destination(in_place=True), progress=edit)
    assert "changed while" in errors(delivery)
    assert contents("in") == {"a.yaml": BEFORE + "# new thought\n"}


@pytest.mark.parametrize(
    ("paths", "destination", "message"),
    [
        (["in"], {}, "needs --dest DIR/"),
        (["in"], {"dest": "in/a.yaml"}, "has to be a folder"),
        (["in/a.yaml"], {"dest": "b.yaml", "in_place": True}, "not both"),
        (["in/a.yaml"], {"dest": ""}, "is empty"),
    ],
)
def test_wrong_usage(paths, destination, message):
    lay_out({"in/a.yaml": BEFORE})
    with pytest.raises(UsageError, match=message):
        convert(*paths, **destination)


@pytest.mark.parametrize("destination", [{"in_place": True}, {"dest": "out/"}])
def test_text_has_no_name_to_be_written_under(destination):
    with pytest.raises(UsageError, match="--dest"):
        deliver_text(BEFORE, Options(version=TARGET), Destination(**destination))


@pytest.mark.parametrize(
    ("files", "source", "destination"),
    [
        ({"in/a.yaml": parent_of("../lib/a.yaml"), "lib/a.yaml": AFTER}, "in", {"dest": "lib/"}),
        (TOSCA, "top.yaml", {"dest": "types.yaml"}),
        ({"a.yaml": BEFORE, "images.yaml": "images: []"}, "a.yaml", {"dest": "images.yaml", "spared": ["images.yaml"]}),
    ],
    ids=["an include outside the folder", "an import", "a catalogue"],
)
def test_nothing_that_the_run_read_is_overwritten(files, source, destination):
    lay_out(files)
    assert "would overwrite the source" in errors(convert(source, **destination))
    assert contents() == files


@pytest.mark.parametrize(("dest", "warned"), [("beside/", []), ("far/away/", ["files/boot.sh"])])
def test_an_include_that_a_folder_leaves_behind_is_named(dest, warned):
    lay_out({"in/a.yaml": WITH_SCRIPT, "files/boot.sh": "true"})
    assert [finding.file for finding in convert("in", dest=dest).findings] == warned


@pytest.mark.parametrize("dest", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/2"])
def test_a_stream_is_no_destination(dest):
    with pytest.raises(UsageError, match="is a stream"):
        convert("a.yaml", dest=dest, check=True)


def test_an_environment_from_a_pipe_is_not_copied():
    lay_out({"a.yaml": BEFORE})
    reading, writing = os.pipe()
    os.write(writing, b"parameters: {name: x}")
    os.close(writing)
    deliver_paths(["a.yaml"], Options(version=TARGET, environment=[f"/dev/fd/{reading}"]), Destination("out/"))
    os.close(reading)
    assert contents("out") == {"a.yaml": AFTER}


def test_a_file_that_is_made_lies_where_its_url_leads():
    top = NESTED_STACK["top.yaml"].replace("child.json", "my%20dir/child.json")
    lay_out({"top.yaml": top, "my dir/child.json": CLOUDFORMATION})
    convert("top.yaml", dest="out/")
    assert contents("out").keys() == {"top.yaml", "my dir/child.json.yaml"}


@pytest.mark.parametrize("null", ["%00", "\\0"])
def test_a_name_that_no_file_can_have_is_reported(null):
    lay_out({"top.yaml": NESTED_STACK["top.yaml"].replace("child.json", f'"a{null}/child.json"')})
    assert "No such file" in errors(convert("top.yaml", dest="out/"))
