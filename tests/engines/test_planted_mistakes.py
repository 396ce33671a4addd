"""A quick run of planted.py, and the generated schemas against the engines that they came from."""

import random

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.plugins.module_utils._language.types import history
from ansible_collections.anneal.heat.tests.engines import planted
from ansible_collections.anneal.heat.tests.engines.build import lacks
from ansible_collections.anneal.heat.tests.engines.generate import schemas_of

SECTIONS = ("type", "properties", "update_policy", "attributes", "aliases", "constraints")


@pytest.fixture(params=["mitaka", "train", "hibiscus"])
def release(request):
    if lacking := lacks(request.param):
        pytest.skip(f"needs {lacking}")
    return find_release(request.param)


def stored_parts(name, release):
    for where in SECTIONS:
        for path, facts in history.parts(name, where, release).items():
            yield f"{where} {path}", facts


def test_the_generated_schemas_are_those_of_the_engine(release):
    stored = {name: dict(stored_parts(name, release)) for name in history.texts()}
    assert {name: parts for name, parts in stored.items() if parts} == schemas_of(release.name)


def test_we_find_the_mistakes_that_the_engine_rejects(release, tmp_path):
    rng = random.Random(1)
    with planted.Engine(release.name) as engine:
        score = planted.score(engine, rng, planted.generated(rng, release, tmp_path, 100), copies=400)
    assert score.rejected > 200
    assert score.share >= planted.TARGET, "\n".join(score.missed)
