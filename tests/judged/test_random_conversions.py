"""Random templates go between random versions, and Heat confirms that each means what it meant.

ANNEAL_TEMPLATES sets how many are tried, and ANNEAL_SEED the number of the first.
"""

from __future__ import annotations

import os
import random
import shutil
from collections import Counter
from pathlib import Path

import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._language import versions
from ansible_collections.anneal.heat.tests.judge import oracle
from ansible_collections.anneal.heat.tests.judged.random_templates import ASSUMED, Trees, inputs

HERE = Path(__file__).parent
COUNT = int(os.environ.get("ANNEAL_TEMPLATES", "1200"))
FIRST_SEED = int(os.environ.get("ANNEAL_SEED", "0"))
INPUTS_PER_TEMPLATE = 3
#: Seeds for shapes that only a long run meets.
RARE = (12983, 13710, 19067, 26415, 37691, 47679)
# From each of these on, some function takes what it used to fail on. Raising is exact where the original works.
MORE_TOLERANT = (versions.JUNO, versions.LIBERTY, versions.NEWTON)


class Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def convert(folder, options):
    """The result for each file by its name, or None for a refusal."""
    outcome = convert_path(str(folder / "top.yaml"), options)
    return None if outcome.refused else {file.name: file for file in outcome.files}


def comparable(old, new):
    """The child's outputs show what it gets, however that is spelled. A child or a value that fails ends the stack."""
    before, after = (view["resources"]["child"] for view in (old, new))
    del before["properties"], after["properties"]
    if oracle.ERROR in str(old["resources"].get("value")):
        before, after = (view["resources"]["value"] for view in (old, new))
    return (old, new) if "nested" in before else ({"accepted": True, **before}, {"accepted": True, **after})


def judge(seed, folder):
    """What became of one template, and the fault if there is one."""
    rng = random.Random(seed)
    source, target = rng.sample(list(versions.HOT_VERSIONS), 2)
    assume = ASSUMED if rng.random() < 0.3 else ()
    if assume and rng.random() < 0.5:
        source, target = rng.choice((versions.PIKE, versions.WALLABY)), rng.choice((versions.NEWTON, versions.OCATA))
    files = Trees(rng, versions.HOT_VERSIONS[source], has_plain_urls=bool(assume)).files(nested_share=0.15)
    style = {"Dumper": Dumper, "sort_keys": False, "default_flow_style": rng.choice((None, False))}
    before = {name: yaml.dump(data, **style) for name, data in files.items()}
    trials = [inputs(rng) for _trial in range(INPUTS_PER_TEMPLATE)]
    bound = trials[0][0] if rng.random() < 0.3 else {}
    keeps_defaults = "child.yaml" in files and rng.random() < 0.5
    options = Options(
        version=target, bind=bound, bind_defaults=keeps_defaults, assume=assume, select_to_path=rng.random() < 0.2
    )

    for name, text in before.items():
        (folder / "before" / name).write_text(text)
    if (results := convert(folder / "before", options)) is None:
        return "refused", None
    after = {name: results[name].after.decode() for name in before}
    for name, text in after.items():
        (folder / "after" / name).write_text(text)
    story = "\n".join([f"seed {seed}, {source} to {target}, bound {bound}", *before.values(), *after.values()])
    again = convert(folder / "after", options)
    if again is None or any(file.status != "unchanged" for file in again.values()):
        return "wrong", f"a second conversion changes or refuses it: {story}"

    compared = False
    for parameters, attributes in trials:
        given = bound if keeps_defaults else parameters | bound
        old = oracle.resolve_text(before["top.yaml"], given, attributes, folder / "before")
        failed = not old["accepted"] or oracle.ERROR in str(old)
        if failed and any(source < date <= target for date in MORE_TOLERANT):
            continue
        passed = {name: value for name, value in given.items() if name not in results["top.yaml"].removed_parameters}
        new = oracle.resolve_text(after["top.yaml"], passed, attributes, folder / "after")
        if new["accepted"] and new["_version"] != target:
            return "wrong", f"written as {new['_version']}: {story}"
        if "child.yaml" in files and old["accepted"] and new["accepted"]:
            old, new = comparable(old, new)
        if difference := oracle.difference(old, new):
            return "wrong", f"{difference} with {given} and {attributes}: {story}"
        compared = compared or not failed
    return "same" if compared else "failed either way", None


def test_heat_confirms_each_conversion(tmp_path):
    for side in ("before", "after"):
        (tmp_path / side).mkdir()
        shutil.copy(HERE / "included.txt", tmp_path / side)
    verdicts = [judge(seed, tmp_path) for seed in (*range(FIRST_SEED, FIRST_SEED + COUNT), *RARE)]
    tally = Counter(verdict for verdict, _fault in verdicts)
    print(dict(tally))
    assert [fault for _verdict, fault in verdicts if fault][:3] == []
    assert tally["same"] > COUNT / 2
