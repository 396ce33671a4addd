"""On random trees, the offline model of a stack and the converter agree with Heat.

ANNEAL_TREES sets how many are tried.
"""

from __future__ import annotations

import os
import random
from collections import Counter

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._rule_names import VALIDATIONS
from ansible_collections.anneal.heat.plugins.module_utils._stack.environment import Environment
from ansible_collections.anneal.heat.plugins.module_utils._stack.runtime import Runtime
from ansible_collections.anneal.heat.plugins.module_utils._stack.stack import Stack
from ansible_collections.anneal.heat.plugins.module_utils._stack.templates import TemplateSet
from ansible_collections.anneal.heat.tests.judge import oracle
from ansible_collections.anneal.heat.tests.judged.random_trees import FILES, STUB, write_tree

COUNT = int(os.environ.get("ANNEAL_TREES", "150"))


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    """Those that Heat can create, each with what it makes of every resource. The folder's name is the seed."""
    folder, found = tmp_path_factory.mktemp("trees"), []
    for seed in range(COUNT):
        top, environments = write_tree(random.Random(seed), folder / str(seed))
        verdict = oracle.resolve(top, environments=environments)
        views = dict(resources_in(verdict, ()))
        if verdict["accepted"] and not any("create" in view or "_unmodelled" in view for view in views.values()):
            found.append((top, environments, verdict, views))
    assert len(found) > COUNT / 2
    return found


def resources_in(view, path):
    below = view.get("nested", view).get("resources") or dict(enumerate(view.get("members", ())))
    for name, inner in below.items():
        yield (*path, str(name)), inner
        yield from resources_in(inner, (*path, str(name)))


def test_the_model_has_the_resources_and_values_that_heat_has(trees):
    compared = 0
    for top, environments, verdict, views in trees:
        files = TemplateSet()
        template = files.template(str(top))
        stack = Stack(template, Environment.read(files, environments, {}, template.parameters), Runtime())
        resources = {resource.path: resource for resource in stack.walk()}
        ours = {path: os.path.basename(resource.type) for path, resource in resources.items()}
        assert ours == {path: os.path.basename(view["type"]) for path, view in views.items()}, top
        inner = ((resources[path].nested, view["nested"]) for path, view in views.items() if "nested" in view)
        for each, heats in [(stack, verdict), *inner]:
            for name, expected in heats["outputs"].items():
                value = each.output(name)
                # The judge makes up what only a cloud decides, and the model may know that or not.
                is_made_up = any(sign in str(expected) for sign in (oracle.STUB, "id-of-", oracle.ERROR))
                assert is_made_up or value.data == expected, (top, each.path, name)
                compared += not is_made_up
    assert compared > 10 * len(trees)


def test_no_tree_is_converted_in_which_heat_would_create_a_stub(trees):
    tally = Counter()
    for top, environments, _verdict, views in trees:
        # The trees ignore the schemas of their types, as the judge does, so only stubs may count.
        options = Options(release="caracal", environment=environments, ignore=sorted({*VALIDATIONS} - {"stub-type"}))
        outcome = convert_path(str(top), options)
        has_stub = any(view.get("_stub") for view in views.values())
        assert outcome.refused or not has_stub, top
        # A group of another size can hold a stub, and so can a template that the registry names but nothing uses.
        is_used = any(view["type"].endswith(FILES[-1]) for view in views.values())
        if not any("members" in view for view in views.values()) and (
            is_used or STUB not in (top.parent / FILES[-1]).read_text()
        ):
            assert outcome.refused == has_stub, (top, outcome.findings)
        tally[has_stub, outcome.refused, STUB in top.read_text()] += 1
    assert tally[True, True, True] and tally[False, False, True]
