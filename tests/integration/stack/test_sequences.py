"""Generated sequences of changes lose nothing unasked, and follow their plans.

ANNEAL_SEQUENCES=0-29 ANNEAL_STEPS=10 makes a longer run. With -s, each sequence prints its steps and counts.
"""

from __future__ import annotations

import json
import os

import pytest
from ansible_collections.anneal.heat.tests.integration.stack.sequences.sequence import Sequence

FIRST, LAST = map(int, os.environ.get("ANNEAL_SEQUENCES", "0-1").split("-"))
STEPS = int(os.environ.get("ANNEAL_STEPS", "5"))


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_a_generated_sequence(seed, lab, stack, tmp_path, other_image):
    sequence = Sequence(seed, lab, stack, tmp_path, other_image)
    try:
        sequence.run(STEPS)
    finally:
        print(*sequence.log, f"counts {json.dumps(sequence.counts)}", sep="\n")
        lab.delete(stack.name, wait=False)
