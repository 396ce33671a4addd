"""stored.json is what Heat held after release 9eb22b9 had created and updated a stack from the files beside it."""

from __future__ import annotations

import json
from pathlib import Path

from ansible_collections.anneal.heat.tests.integration.templates import planned

FOLDER = Path(__file__).with_name("earlier_release")
TOKEN = "s3cret-token"


def test_its_stack_is_taken_over_unchanged_with_its_secret_masked(stack, lab, proxy):
    stored = json.loads((FOLDER / "stored.json").read_text())
    lab.create(name=stack.name, tags="blue", disable_rollback=False, **stored)
    options = {"tags": ["blue"], "rollback": True, "protect": ["*/keep"], "diff": True}
    files = {"template": str(FOLDER / "top.yaml"), "environment": [str(FOLDER / "env.yaml")]}

    same = stack(**files, **options, parameters={"note": "hello"}, secret_parameters={"token": TOKEN})
    assert not same["changed"] and not proxy.writes
    assert same["outputs"] == {"plain": "hello", "secret": "******"}

    # This task is not told the secret, so only the stack's own marker can mask it.
    changed = stack(**options, existing=True, parameters={"note": "new"})
    assert changed["outputs"] == {"plain": "new", "secret": "******"} and TOKEN not in json.dumps(changed)
    assert planned(changed) == {"updated": ["two"]}
    assert len(proxy.writes) == 1, "its restrictions were not recognised"
