"""Random data in random styles, with comments everywhere. The seed is the test's parameter."""

from __future__ import annotations

import json
import re
from collections import Counter
from random import Random

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_text
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.tests.fuzz.properties import check, load_as_heat_does
from ansible_collections.anneal.heat.tests.unit.source.random_edits import SCALARS, comments_of, random_map
from ansible_collections.anneal.heat.tests.unit.source.random_styles import Printer

#: The source's version and its name for a join, and the target.
DIRECTIONS = [("2014-10-16", "list_join", "2013-05-23"), ("2013-05-23", "Fn::Join", "2014-10-16")]
#: The lines that such a conversion has a reason to touch.
TO_BE_CHANGED = re.compile(r"201[34]-|list_join|Fn::Join|<<:")


def random_template(random, version, join):
    made = []

    def text(depth):
        roll = random.random()
        if depth and roll < 0.5:
            return {join: [random.choice(["", ", "]), [text(depth - 1) for _item in range(random.randint(1, 3))]]}
        return {"get_param": "name"} if roll < 0.7 else random.choice(["word", "no", "a #b", "one\ntwo\n"])

    def value(depth):
        roll = random.random()
        if made and roll < 0.2:
            return random.choice(made)
        if roll < 0.5:
            made.append(text(2))
        elif depth and roll < 0.65:
            made.append([value(depth - 1) for _item in range(random.randrange(4))])
        elif depth and roll < 0.9:
            made.append({key: value(depth - 1) for key in ["a", "b c", "yes"][: random.randrange(4)]})
        else:
            return random.choice(SCALARS)
        return made[-1]

    return {
        "heat_template_version": version,
        "parameters": {"name": {"type": "string", "default": "x"}},
        "resources": {"box": {"type": "OS::Heat::None", "properties": {f"p{n}": value(3) for n in range(3)}}},
        "outputs": {"joined": {"value": {join: ["-", [text(1)]]}}},
    }


def converted(text, version):
    outcome = convert_text(text, Options(version=version))
    assert outcome.files[0].status == "converted", outcome.findings
    return outcome.files[0].after.decode()


@pytest.mark.parametrize("seeds", range(0, 300, 50))
def test_any_style_converts_like_the_plain_form(seeds):
    for seed in range(seeds, seeds + 50):
        random = Random(seed)
        version, join, target = DIRECTIONS[seed % 2]
        template, printer = random_template(random, version, join), Printer(random)
        before = printer.document(template)
        after = converted(before, target)

        assert repr(load_as_heat_does(after)) == repr(json.loads(converted(json.dumps(template), target))), seed
        assert [after.count(comment) for comment in printer.comments] == [1] * len(printer.comments), seed
        remaining = iter(after.splitlines(keepends=True))
        for line in before.splitlines(keepends=True):
            assert TO_BE_CHANGED.search(line) or line in remaining, (seed, line)


@pytest.mark.parametrize("seeds", range(0, 400, 50))
def test_any_edit_of_any_style_reads_back_with_its_comments(seeds):
    for seed in range(seeds, seeds + 50):
        random = Random(seed)
        data, printer = random_map(random), Printer(random)
        text = printer.document(data)
        document = parse_document(text, f"seed {seed}")
        assert repr(document.data) == repr(data), seed
        assert comments_of(document) == Counter(printer.comments), seed
        check(text.encode(), seeds=3)
