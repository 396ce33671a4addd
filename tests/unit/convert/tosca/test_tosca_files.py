"""Imports, archives, and files as people save them."""

from __future__ import annotations

import functools
import http.server
import os
import stat
import threading
import zipfile

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.tosca import csar
from ansible_collections.anneal.heat.plugins.module_utils._convert.tosca.reading import parser
from ansible_collections.anneal.heat.plugins.module_utils._errors import MissingLibraryError
from ansible_collections.anneal.heat.tests.unit.convert.tosca.converting import TOPOLOGIES, from_path, topology

VERSION = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
TYPES = f"""{VERSION}node_types:
  Box:
    derived_from: Compute
    interfaces: {{Standard: {{create: ../scripts/go.sh}}}}
"""
META = {"TOSCA-Metadata/TOSCA.meta": "CSAR-Version: 1.1\r\nEntry-Definitions: Definitions/main.yaml\r\n"}


def main(imports="types/box.yaml", node="{type: Box}"):
    return (
        f"{VERSION}description: Größe ✓\nimports: [{imports}]\ntopology_template:\n  node_templates:\n    box: {node}\n"
    )


def saved(folder, files, encode=str.encode):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encode(text))
    return folder / next(iter(files))


def packed(folder, members):
    with zipfile.ZipFile(folder / "app.csar", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return folder / "app.csar"


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_windows_files_give_the_same_template(tmp_path, codec):
    files = {"main.yaml": main(), "types/box.yaml": TYPES}
    plain = from_path(saved(tmp_path / "plain", files))
    windows = from_path(saved(tmp_path / "my files", files, lambda text: text.replace("\n", "\r\n").encode(codec)))
    assert windows.hot == plain.hot
    assert plain.hot["description"] == "Größe ✓"


@pytest.mark.parametrize(
    ("imports", "node_type"),
    [
        ("box: types/box.yaml", "Box"),
        ("file: types/box.yaml", "Box"),
        ("box: {file: types/box.yaml, namespace_prefix: my}", "my.Box"),
        ("{file: types/box.yaml, namespace_prefix: my}", "'my:Box'"),
        ("project/types/box.yaml", "Box"),
        ("types/circle.yaml", "Box"),
    ],
)
def test_spellings_of_an_import(tmp_path, imports, node_type):
    circle = f"{VERSION}imports: [box.yaml, ../main.yaml, circle.yaml]"
    files = {"main.yaml": main(imports, f"{{type: {node_type}}}"), "types/box.yaml": TYPES, "types/circle.yaml": circle}
    result = from_path(saved(tmp_path / "project", files))
    assert result.properties("box_create_config")["config"] == {"get_file": "scripts/go.sh"}


@pytest.mark.parametrize(
    ("types", "rule", "words"),
    [
        (None, "tosca-import", "box.yaml: Cannot read"),
        ("a: 1\n\tb: 2\n", "tosca-import", "box.yaml:2"),
        ("tosca_definitions_version: tosca_9\n", "tosca-version", 'box.yaml:1: "tosca_9"'),
        ("node_types:\n  Box: {derived_from: Box}\n", "tosca-invalid", 'box.yaml:2: "Box" derives from itself'),
    ],
)
def test_a_bad_import_is_reported_with_its_own_file_and_line(tmp_path, types, rule, words):
    result = from_path(saved(tmp_path, {"main.yaml": main()} | ({"types/box.yaml": types} if types else {})))
    assert result.says("error", rule, words)
    assert result.errors[0].line == 3


@pytest.mark.parametrize(("prefixes", "script"), [(("a", "b"), "a.sh"), (("", ""), "b.sh")])
def test_imports_that_define_the_same_name(tmp_path, prefixes, script):
    imports = ", ".join(
        f"{{file: {name}.yaml, namespace_prefix: '{prefix}'}}" for name, prefix in zip("ab", prefixes, strict=True)
    )
    base = "node_types:\n  Base: {derived_from: Compute, interfaces: {Standard: {create: %s.sh}}}\n"
    files = {"main.yaml": main(imports), "a.yaml": base % "a" + "  Box: {derived_from: Base}", "b.yaml": base % "b"}
    result = from_path(saved(tmp_path, files))
    assert result.properties("box_create_config")["config"] == {"get_file": script}
    assert result.says("warning", "duplicate-key", '"Base" replaces') != any(prefixes)


def test_the_parsers_errors_have_a_line(tmp_path):
    (error,) = from_path(saved(tmp_path, {"main.yaml": main("", "{type: Compute, properties: {colour: red}}")})).errors
    assert (error.file, error.line, error.rule) == (str(tmp_path / "main.yaml"), 6, "tosca-invalid")
    assert "colour" in error.message


def test_one_files_profile_does_not_reach_the_next(tmp_path):
    assert not from_path(TOPOLOGIES / "alarms.yaml").errors
    result = from_path(saved(tmp_path, {"main.yaml": main("", "{type: tosca.nodes.nfv.VDU}")}))
    assert result.says("error", "tosca-invalid")


def test_comments_move_with_their_node(tmp_path):
    text = main("").replace("    box: {type: Box}", "    # Keep me.\n    box: {type: Compute}")
    assert b"  # Keep me.\n  box:" in from_path(saved(tmp_path, {"main.yaml": text})).outcome.files[0].after


def test_without_the_parser_the_library_is_named(monkeypatch):
    monkeypatch.setattr(parser, "HAS_PARSER", False)
    with pytest.raises(MissingLibraryError, match="tosca-parser"):
        topology("s: {type: Compute}")


@pytest.fixture(name="site")
def loopback_site(tmp_path):
    """Serves tmp_path, and lists the paths that were asked for."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *arguments):
            asked.append(self.path)

    with http.server.HTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_urls_are_fetched_only_when_asked_for(tmp_path, site, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    url, asked = site
    files = {
        "main.yaml": main(f"'{url}/types/all.yaml'"),
        "types/all.yaml": "imports: [box.yaml]",
        "types/box.yaml": TYPES,
    }
    path = saved(tmp_path, files)
    assert from_path(path).says("error", "tosca-url-import", "--url-imports")
    assert not asked

    result = from_path(path, url_imports=True)
    assert asked == ["/types/all.yaml", "/types/box.yaml"]
    assert result.properties("box_create_config")["config"] == {"get_file": f"{url}/scripts/go.sh"}

    (tmp_path / "types/box.yaml").unlink()
    assert from_path(path, url_imports=True).says("error", "tosca-import", "404")


def test_an_archive_brings_its_scripts(tmp_path):
    members = {**META, "Definitions/main.yaml": main(), "types/box.yaml": TYPES, "scripts/go.sh": "echo go"}
    result = from_path(packed(tmp_path, members))
    assert result.properties("box_create_config")["config"] == {"get_file": "../scripts/go.sh"}
    assert {file.name: file.after for file in result.outcome.files[1:]} == {"scripts/go.sh": b"echo go"}


@pytest.mark.parametrize("line_end", ["\n", "\r"])
def test_the_metadata_may_have_any_line_ends(tmp_path, line_end):
    members = {name: text.replace("\r\n", line_end) for name, text in META.items()}
    members |= {"Definitions/main.yaml": main(), "types/box.yaml": TYPES}
    assert "box" in from_path(packed(tmp_path, members)).resources


@pytest.mark.parametrize("codec", ["utf-8", "cp437"])
def test_an_archive_need_not_say_how_its_names_are_encoded(tmp_path, codec):
    name = "größe".encode(codec)
    members = {"main.yaml": main(), "types/box.yaml": TYPES.replace("go", "größe"), f"scripts/{'X' * len(name)}.sh": ""}
    path = packed(tmp_path, members)
    path.write_bytes(path.read_bytes().replace(b"X" * len(name), name))
    assert [file.name for file in from_path(path).outcome.files[1:]] == ["scripts/größe.sh"]


def test_an_unpacked_archive_is_read_as_the_packed_one(tmp_path):
    members = {"Definitions/main.yaml": main(), **META, "types/box.yaml": TYPES, "scripts/go.sh": "echo go"}
    assert from_path(saved(tmp_path / "app", members)).hot == from_path(packed(tmp_path, members)).hot


def test_an_archive_under_another_name_is_told_so(tmp_path):
    path = packed(tmp_path, {"main.yaml": main()}).rename(tmp_path / "download")
    assert from_path(path).says("error", "unreadable", "zip archive")


def test_the_name_of_a_script_is_written_as_a_url(tmp_path):
    types = TYPES.replace("../scripts/go.sh", "'../scripts/go #1?%.sh'")
    result = from_path(saved(tmp_path, {"main.yaml": main(), "types/box.yaml": types, "scripts/go #1?%.sh": ""}))
    assert result.properties("box_create_config")["config"] == {"get_file": "scripts/go %231%3F%25.sh"}
    assert [file.name for file in result.outcome.files[1:]] == ["scripts/go #1?%.sh"]


def test_a_finding_names_the_member_of_the_archive(tmp_path):
    archive = packed(tmp_path, {**META, "Definitions/main.yaml": main("", "{type: Compute, properties: {odd: 1}}")})
    assert {error.file for error in from_path(archive).errors} == {f"{archive}/Definitions/main.yaml"}


def test_a_topology_without_its_version_line_is_told_of_that_line(tmp_path):
    (error,) = from_path(saved(tmp_path, {"main.yaml": main().removeprefix(VERSION)})).errors
    assert "no tosca_definitions_version line" in error.message


def test_an_archive_without_metadata_has_one_file_at_its_top(tmp_path):
    assert "box" in from_path(packed(tmp_path, {"main.yml": main("", "{type: Compute}"), "._main.yml": ""})).resources
    assert "2 YAML files" in from_path(packed(tmp_path, {"a.yaml": "", "b.yaml": ""})).errors[0].message


@pytest.mark.parametrize("way", ["{outside}", "../../../../../../..{outside}", "file://{outside}"])
@pytest.mark.parametrize("use", ["import", "script"])
def test_an_archive_cannot_read_outside_itself(tmp_path, way, use):
    name = way.format(outside=saved(tmp_path, {"private.yaml": VERSION}))
    script = f"{{type: Compute, interfaces: {{Standard: {{create: '{name}'}}}}}}"
    text = main(f"'{name}'", "{type: Compute}") if use == "import" else main("", script)
    assert from_path(packed(tmp_path, {"main.yaml": text})).says("error", "tosca-file")


def test_an_archive_cannot_write_outside_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(csar.tempfile, "tempdir", str(tmp_path))
    link = zipfile.ZipInfo("link")
    link.external_attr = stat.S_IFLNK << 16
    for member in ("../escaped", "..\\escaped", str(tmp_path / "escaped"), link):
        result = from_path(packed(tmp_path, {"main.yaml": main(), member: "text"}))
        assert "outside the archive" in result.errors[0].message
        assert [path.name for path in tmp_path.iterdir()] == ["app.csar"]


@pytest.mark.parametrize(("limit", "value"), [("MAX_TOTAL_BYTES", 1000), ("MAX_MEMBERS", 1)])
def test_an_archive_cannot_expand_without_bound(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(csar, limit, value)
    result = from_path(packed(tmp_path, {"main.yaml": main(), "zeros": bytes(2000)}))
    assert "past the limits" in result.errors[0].message


def test_a_disk_image_stays_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(csar, "MAX_BYTES", 1000)
    with csar.unpacked(str(packed(tmp_path, {"main.yaml": main(), "disk.img": bytes(2000)}))) as entry:
        assert os.listdir(os.path.dirname(entry)) == ["main.yaml"]


def test_broken_archives_say_why(tmp_path):
    assert "Entry-Definitions" in from_path(packed(tmp_path, META)).errors[0].message
    assert (
        from_path(packed(tmp_path, {"main.yaml": main()})).errors[0].message.startswith("types/box.yaml: Cannot read")
    )
    assert "Cannot unpack" in from_path(saved(tmp_path, {"text.csar": "no zip"})).errors[0].message
