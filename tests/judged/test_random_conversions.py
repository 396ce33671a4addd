"""Random templates go between random versions, and Heat confirms that each means what it meant.

ANNEAL_TEMPLATES sets how many are tried, and ANNEAL_SEED the number of the first.
"""

from __future__ import annotations

import os
import random
from collections import Counter
from pathlib import Path

import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_text
from ansible_collections.anneal.heat.plugins.module_utils._language import versions
from ansible_collections.anneal.heat.tests.judge import oracle
from ansible_collections.anneal.heat.tests.judged.random_templates import Templates, inputs

HERE = Path(__file__).parent
COUNT = int(os.environ.get("ANNEAL_TEMPLATES", "1200"))
FIRST_SEED = int(os.environ.get("ANNEAL_SEED", "0"))
INPUTS_PER_TEMPLATE = 3
# From each of these on, some function takes what it used to fail on. Raising is exact where the original works.
MORE_TOLERANT = (versions.JUNO, versions.LIBERTY, versions.NEWTON)


class Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def judge(seed):
    """What became of one template, and the fault if there is one."""
    rng = random.Random(seed)
    source, target = rng.sample(list(versions.HOT_VERSIONS), 2)
    template = Templates(rng, versions.HOT_VERSIONS[source]).template()
    before = yaml.dump(template, Dumper=Dumper, sort_keys=False, default_flow_style=rng.choice((None, False)))
    trials = [inputs(rng) for _trial in range(INPUTS_PER_TEMPLATE)]
    bound = trials[0][0] if rng.random() < 0.3 else {}
    options = Options(version=target, bind=bound, select_to_path=rng.random() < 0.2)

    result = convert_text(before, options).files[0]
    if result.status == "refused":
        return "refused", None
    after = result.after.decode()
    story = f"seed {seed}, {source} to {target}, bound {bound}\n{before}\n{after}"
    if convert_text(after, options).files[0].status != "unchanged":
        return "wrong", f"a second conversion changes or refuses it: {story}"

    compared = False
    for parameters, attributes in trials:
        old = oracle.resolve_text(before, parameters | bound, attributes, HERE)
        failed = not old["accepted"] or oracle.ERROR in str(old)
        if failed and any(source < date <= target for date in MORE_TOLERANT):
            continue
        passed = {name: value for name, value in (parameters | bound).items() if name not in result.removed_parameters}
        new = oracle.resolve_text(after, passed, attributes, HERE)
        if new["accepted"] and new["_version"] != target:
            return "wrong", f"written as {new['_version']}: {story}"
        if difference := oracle.difference(old, new):
            return "wrong", f"{difference} with {parameters} and {attributes}: {story}"
        compared = compared or not failed
    return "same" if compared else "failed either way", None


def test_heat_confirms_each_conversion():
    verdicts = [judge(seed) for seed in range(FIRST_SEED, FIRST_SEED + COUNT)]
    tally = Counter(verdict for verdict, _fault in verdicts)
    print(dict(tally))
    assert [fault for _verdict, fault in verdicts if fault][:3] == []
    assert tally["same"] > COUNT / 2
