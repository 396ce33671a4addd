"""A template past a limit is refused no slower than a good one at the limit converts. Below, growth is linear."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from dataclasses import replace

from ..fuzz.properties import load_as_heat_does
from . import inputs
from .commands import convert
from .harness import Bench, Timing, times_as_long

#: The size of the largest public template that we know.
LARGEST_REAL = 351_000
MEMORY_CAP = ("sh", "-c", 'ulimit -v 1048576 && exec "$@"', "sh")
OUTPUT = "heat_template_version: 2018-08-31\noutputs:\n  result:\n    value: "


def aliases() -> str:
    """Each of nine levels repeats the one before ten times."""
    levels = (f"&a{level} [{', '.join([f'*a{level - 1}'] * 10)}]" for level in range(1, 10))
    return f"[&a0 x, {', '.join(levels)}]"


def repeat(placeholders: str, template: str = "x") -> str:
    lists = ", ".join(f"<{name}>: {[str(item) for item in range(100)]}" for name in placeholders)
    return f"{{repeat: {{for_each: {{{lists}}}, template: {template}}}}}"


def listed(*values: str) -> str:
    return f"[{', '.join(values)}]"


def yaql() -> str:
    loops = "range(100).select(" * 5 + "1" + ").sum()" * 5
    return f"{{yaql: {{data: {{}}, expression: '{loops}'}}}}"


def run(bench: Bench) -> None:
    nested_repeats = repeat("a", repeat("b", repeat("c", repeat("d"))))
    # The value of the output, and words that show that the refusal is for this limit.
    cases = {
        "a file of 17 MiB": ("x" * 17 * 2**20, "16 MiB"),
        "100,000 levels of nesting": ("[" * 100_000 + "]" * 100_000, "200 levels"),
        "3 million nodes, written out": ("[" + "1, " * 3_000_000 + "]", "2,000,000"),
        "a billion nodes through aliases": (aliases(), "2,000,000"),
        "ten billion nodes through `repeat`": (repeat("abcde"), "2,000,000"),
        "100 million nodes through four `repeat`s in each other": (nested_repeats, "2,000,000"),
        "30 `repeat`s of a million nodes each": (listed(*[repeat("abc")] * 30), "2,000,000"),
        "20 `yaql` expressions of ten billion steps": (listed(*[yaql()] * 20), "the limit"),
    }
    # Each record is rewritten, and together they are just below the limit of nodes.
    good = converting(bench, listed(*["{name: a, tags: {list_concat: [[a], [b]]}}"] * 120_000), status=0)
    bench.row("Converting a good file at the limit of nodes", str(good), "none", True)
    for work, (value, words) in cases.items():
        timing = converting(bench, value, status=1, words=words)
        bench.row(f"Refusing {work}", str(timing), "no slower than that, in 1 GiB", timing.seconds <= good.seconds)
    growth(bench, "YAML", str)
    growth(bench, "JSON", lambda text: json.dumps(load_as_heat_does(text), separators=(",", ":")))


def growth(bench: Bench, form: str, save: Callable[[str], str]) -> None:
    def template(units: int) -> str:
        return save(inputs.hot_template(random.Random(0), inputs.NEW, units))

    units = round(100 * LARGEST_REAL / len(template(100)))
    large, small = (bench.scratch / f"{name}.yaml" for name in ("large", "small"))
    large.write_text(template(10 * units), encoding="utf-8")
    small.write_text(template(units), encoding="utf-8")
    commands = (convert(bench, path, "--version", "2015-10-15") for path in (large, small))
    whole, tenth = bench.measure(*commands, runs=3, warm_up=False)
    bench.ratio_row(f"{large.stat().st_size / 1e6:.1f} MB of {form}", whole, "a tenth", tenth, times_as_long(11))


def converting(bench: Bench, value: str, status: int, words: str = "") -> Timing:
    template = bench.scratch / "limit.yaml"
    template.write_text(f"{OUTPUT}{value}\n", encoding="utf-8")
    command = bench.ours(
        "anneal",
        *("convert", template, "--version", "2014-10-16"),
        statuses=(status,),
        check=lambda printed: words in printed and "Traceback" not in printed,
    )
    # Only a refusal is held to the cap: a good file of this size takes more.
    capped = replace(command, argv=(*MEMORY_CAP, *command.argv)) if status else command
    (timing,) = bench.measure(capped, runs=1, warm_up=False)
    return timing
