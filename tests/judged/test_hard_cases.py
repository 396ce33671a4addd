"""Each template in tests/judge/cases.yaml tempts a converter into a rewrite that Heat tells apart from it."""

from __future__ import annotations

import itertools
from pathlib import Path

import pytest
import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.tests.judge import oracle

CASES = yaml.load(Path(oracle.__file__).with_name("cases.yaml").read_bytes(), yaml.CSafeLoader)


def write(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "case.yaml"


def difference(case, before, after):
    for parameters, attributes in itertools.product(case.get("params", [{}]), case.get("attrs", [{}])):
        old, new = (oracle.resolve(path, parameters, attributes, case.get("boot", "")) for path in (before, after))
        if found := oracle.difference(old, new):
            return found
    return None


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_result_is_exact_where_the_tempting_one_is_not(case, tmp_path):
    children = case.get("files", {})
    before = write(tmp_path / "before", {"case.yaml": case["template"], **children})
    if "naive" in case:
        assert difference(case, before, write(tmp_path / "naive", {"case.yaml": case["naive"], **children}))

    target = {"select_to_path": True} if case["target"] == "select-to-path" else {"version": str(case["target"])}
    outcome = convert_path(str(before), Options(native_resources="boot" in case, **target))
    if outcome.refused:
        assert case["expect"] == "refuse-or-same", outcome.findings
    else:
        after = write(tmp_path / "after", {file.name: file.after.decode() for file in outcome.files})
        assert difference(case, before, after) is None
