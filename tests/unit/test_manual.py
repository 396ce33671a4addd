"""The examples and the links in the README and in docs/ are true. The recipes are run by tests/integration."""

from __future__ import annotations

import ast
import re
import shlex
from functools import cache
from pathlib import Path

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._cli.arguments import parse_arguments
from ansible_collections.anneal.heat.plugins.module_utils._cli.cloud.arguments import CLOUD_COMMANDS
from ansible_collections.anneal.heat.plugins.module_utils._cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("roles/*/README.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, *languages):
    return [text for language, text in FENCE.findall(page.read_text("utf-8")) if language in languages]


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


TRANSCRIPTS = [block.removeprefix("$ ").split("\n", 1) for block in blocks(ROOT / "README.md", "console")]


@pytest.mark.parametrize(("command", "shown"), TRANSCRIPTS, ids=[command for command, _shown in TRANSCRIPTS])
def test_a_transcript_of_the_readme_is_real(command, shown, capsys, monkeypatch):
    arguments = shlex.split(command)[1:]
    if arguments[0] in CLOUD_COMMANDS:
        assert command in (ROOT / "examples/demo.sh").read_text()
        return
    monkeypatch.chdir(ROOT)
    main(arguments)
    pattern = "".join(r"(.*\n)+" if line == "...\n" else re.escape(line) for line in shown.splitlines(keepends=True))
    printed = "".join(capsys.readouterr())
    assert re.fullmatch(pattern, printed), printed


def commands(page):
    """Each command line in a block, and each whole one in the text. `anneal convert --check` only names an option."""
    for block in blocks(page, "sh", "console"):
        yield from re.findall(r"^(?:\$ )?anneal (.*)", block.replace("\\\n", " "), re.MULTILINE)
    yield from re.findall(r"`anneal ([a-z]+ [^-`][^`]*)`", prose(page))


@each_page
def test_commands_are_accepted(page, capsys):
    for command in commands(page):
        try:
            parse_arguments(shlex.split(re.split(r" [|<>&]", command)[0], comments=True))
        except SystemExit as stop:
            assert stop.code == 0, f"anneal {command}\n{capsys.readouterr().err}"


def documentation(path):
    assignments = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Assign))
    (text,) = (node.value.value for node in assignments if ast.unparse(node.targets[0]) == "DOCUMENTATION")
    return yaml.safe_load(text)


@cache
def options_of(name):
    """Of a module or the inventory plugin. The sanity tests compare a module's documentation with its code."""
    (path,) = (path for kind in ("modules", "inventory") for path in ROOT.glob(f"plugins/{kind}/{name}.py"))
    own = documentation(path)
    options = {}
    for fragment in own.get("extends_documentation_fragment", []):
        if fragment.startswith("anneal.heat."):
            options |= documentation(ROOT / f"plugins/doc_fragments/{fragment.split('.')[2]}.py")["options"]
    return options | own.get("options", {})


def wrong_options(given, options):
    known = {name: option for key, option in options.items() for name in (key, *option.get("aliases", []))}
    for name, value in given.items():
        if name not in known:
            yield name
        elif isinstance(value, dict) and "suboptions" in known[name]:
            yield from wrong_options(value, known[name]["suboptions"])


def wrong_names(data):
    """The options and role variables, at any depth of a playbook, that do not exist."""
    if isinstance(data, list):
        for item in data:
            yield from wrong_names(item)
    elif isinstance(data, dict):
        if role := re.fullmatch(r"anneal\.heat\.(\w+)", str(data.get("role"))):
            specs = yaml.safe_load((ROOT / f"roles/{role[1]}/meta/argument_specs.yml").read_text())
            yield from wrong_options(data, specs["argument_specs"]["main"]["options"] | {"role": {}})
        if data.get("plugin") == "anneal.heat.stacks":
            yield from wrong_options(data, options_of("stacks"))
        for key, value in data.items():
            if module := re.fullmatch(r"anneal\.heat\.(\w+)", str(key)):
                yield from wrong_options(value or {}, options_of(module[1]))
            else:
                yield from wrong_names(value)


@each_page
def test_tasks_use_real_options(page):
    for block in blocks(page, "yaml"):
        if "anneal.heat." in block:
            assert not list(wrong_names(yaml.safe_load(block))), block


def test_a_wrong_option_is_noticed():
    tasks = [
        {"anneal.heat.stack": {"name": "a", "tag": "b", "tempalte": "c", "conversion": {"relase": "d"}}},
        {"roles": [{"role": "anneal.heat.verify", "verify_name": "a", "verify_nmae": "b"}]},
    ]
    assert list(wrong_names(tasks)) == ["tempalte", "relase", "verify_nmae"]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _hash, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_to_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in ROOT.glob("docs/**/*.md") if f"({page.relative_to(ROOT)})" not in readme] == []
