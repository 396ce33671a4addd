from __future__ import annotations

import re
from random import Random

from ansible_collections.anneal.heat.plugins.module_utils._cli.hunks import hunks


def patched(before, lines):
    """Apply the hunks as strictly as `patch` would, with no search for their places."""
    result, done = [], 0
    for line in lines:
        if header := re.fullmatch(r"@@ -(\d+),(\d+) \+(\d+),(\d+) @@\n", line):
            old_start, old_size, new_start, new_size = map(int, header.groups())
            result += before[done : old_start - bool(old_size)]
            done = old_start - bool(old_size)
            assert len(result) == new_start - bool(new_size)
            continue
        if line[0] != "+":
            assert before[done] == line[1:]
            done += 1
        if line[0] != "-":
            result.append(line[1:])
    return result + before[done:]


def test_the_hunks_turn_any_text_into_any_other():
    for seed in range(500):
        random = Random(seed)
        before = [f"{random.randrange(30)}\n" for _line in range(random.randrange(40))]
        after = list(before)
        for _edit in range(random.randrange(4)):
            start = random.randint(0, len(after))
            after[start : start + random.randrange(4)] = [f"{random.randrange(40)}\n"] * random.randrange(3)
        assert patched(before, hunks(before, after)) == after, seed


def test_a_long_file_with_a_change_in_every_resource_shows_only_those_lines():
    before, after = (
        [line for number in range(5000) for line in (f"r{number}:\n", "  type: T\n", f"  {join}: []\n")]
        for join in ("list_join", "Fn::Join")
    )
    changed = [line for line in hunks(before, after) if line[0] in "+-"]
    assert changed == ["-  list_join: []\n", "+  Fn::Join: []\n"] * 5000


def test_distant_changes_get_their_own_hunks():
    before = [f"{number}\n" for number in range(20)]
    headers = [line for line in hunks(before, ["first\n", *before[1:-1]]) if line.startswith("@")]
    assert headers == ["@@ -1,4 +1,4 @@\n", "@@ -17,4 +17,3 @@\n"]
