"""Convert random templates for releases, and let their engines judge. Exit status 1 if any is wrong."""

from __future__ import annotations

import argparse
import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from ansible_collections.anneal.heat.plugins.module_utils._convert.options import Options
from ansible_collections.anneal.heat.plugins.module_utils._convert.tree.pipeline import convert_path
from ansible_collections.anneal.heat.plugins.module_utils._language import versions
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.tests.engines import check
from ansible_collections.anneal.heat.tests.judged.random_templates import ASSUMED, Trees, inputs

#: The one rule that only warns of a difference: the order of the keys of a map that is passed at deployment.
RISK = "repeat-order"
#: The child's outputs show what its arguments came to, a port may get a default written out, and a dependency that a
#: fold would lose is written out too.
RESPELLED = (
    ("child", "properties"),
    ("port", "properties"),
    ("subject", "depends_on"),
    ("value", "depends_on"),
    ("child", "depends_on"),
)
NULL_OUTPUT = "outputs.o: (absent) != null"
DEFAULTS = {
    "s": (80, True, 1.5),
    "n": (1.0, "2"),
    "l": ([1, "a"], "", ["a", None]),
    "j": (["a", "b"], {"0": "x", "b": 1, "a": 2}),
}


def random_files(rng, version, *, has_plain_urls):
    """Adds what engines differ in besides functions: defaults of other types."""
    files = Trees(rng, version, has_plain_urls=has_plain_urls).files(nested_share=0.25)
    top = files["top.yaml"]
    top["resources"]["port"]["properties"] = {"network_id": "private"}
    for name, others in DEFAULTS.items():
        if rng.random() < 0.1:
            top["parameters"][name] = {**top["parameters"][name], "default": rng.choice(others)}
    # An unused boolean parameter would have every template refused for icehouse.
    for name in "bc":
        if repr({"get_param": name}) not in repr(top) and repr({"Ref": name}) not in repr(top):
            del top["parameters"][name]
    return files


def assumptions(seed):
    return ASSUMED if seed % 2 else ()


class Unaliased(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True


def original_fails(source, target, top, inputs, reason):
    """Whether the trial shows nothing, because the promise holds only where the original works."""
    reading = check.resolve(source, top, inputs)
    if reason.startswith("rejected"):  # An engine may reject the whole stack where the original fails in one place.
        parameters, attributes = json.loads(inputs)
        without_stubs = check.resolve(source, top, json.dumps([parameters, {"*": None, **attributes}]))
        is_hidden = "~stub(opaque#" in json.dumps(reading) and check.ERROR in json.dumps(without_stubs)
        return is_hidden or check.ERROR in json.dumps(reading)
    # A call that fails on a stub gives an opaque one. An upgrade may well work where its source failed.
    is_opaque = ': "~stub(opaque#' in reason
    is_uncreated = any("create" in view for view in reading["resources"].values())
    return find_release(source) < find_release(target) and (is_opaque or is_uncreated)


def changed_value(source, target, before, after, inputs):
    """`check.judge` takes the source's reading of a rewritten text on trust, so it cannot see a wrong rewrite."""
    wanted, got = check.resolve(source, before, inputs), check.resolve(target, after, inputs)
    stubs = ["~stub(opaque#", *(f"~stub({name}." for name, view in got["resources"].items() if "_unmodelled" in view)]
    found = (text for path, text in check.differences(wanted, got) if path[1:3] not in RESPELLED)
    # resolve.py leaves out an output whose two-argument `if` is false. Heat shows null.
    return next((text for text in found if not any(each in text for each in (*stubs, NULL_OUTPUT))), None)


def judge(source, target, top, trials, assume):
    """One of invalid, refused, ok, warned and wrong, with the reason."""
    if not (trials := [text for text in trials if check.resolve(source, top, text)["accepted"]]):
        return "invalid", ""
    outcome = convert_path(str(top), Options(release=target, source_release=source, assume=assume))
    if outcome.refused:
        return "refused", ""
    (folder := top.parent / target).mkdir()
    for file in outcome.files:
        (folder / file.name).write_bytes(file.after)
    risks = [finding for finding in outcome.findings if finding.severity == "warning" and finding.rule == RISK]
    warned = {finding.path.split(".")[1] for finding in risks}
    if "child" in warned or any(finding.file.endswith("child.yaml") for finding in risks):
        warned |= {"child", "subject", "o"}

    verdicts = {"invalid": ""}
    for text in trials:
        verdict, reason = check.judge(source, target, top, folder / top.name, text, warned)
        if verdict == "ok" and (changed := changed_value(source, target, top, folder / top.name, text)):
            verdict, reason = "wrong", f"differs from the original: {changed}"
        if not reason or not original_fails(source, target, top, text, reason):
            verdicts.setdefault(verdict, f"{reason}, with {text}")
    return next((verdict, verdicts[verdict]) for verdict in ("wrong", "warned", "ok", "invalid") if verdict in verdicts)


def write_tree(seed, source, folder):
    """Gives the path of the top template, and the inputs to try it with: its defaults, and random ones."""
    rng = random.Random(seed)
    dates = [date for date in versions.HOT_VERSIONS if date <= find_release(source).newest_version]
    files = random_files(rng, versions.HOT_VERSIONS[rng.choice(dates)], has_plain_urls=bool(assumptions(seed)))
    folder.mkdir(parents=True)
    (folder / "included.txt").write_text("a X")
    for name, data in files.items():
        (folder / name).write_text(yaml.dump(data, Dumper=Unaliased, sort_keys=False, default_flow_style=None))
    parameters, attributes = inputs(rng)
    # Icehouse takes a list for a json parameter only as text, which is how the command line passes it.
    parameters = {
        name: json.dumps(value) if isinstance(value, list) else value
        for name, value in parameters.items()
        if name in files["top.yaml"]["parameters"]
    }
    attributes = {name.replace(".", "/"): value for name, value in attributes.items()}
    return folder / "top.yaml", ["[{}, {}]", json.dumps([parameters, attributes])]


def run(source, targets, seeds, folder):
    """Counts the verdicts for each target, and prints those that differ."""
    tallies = {target: Counter() for target in targets}
    for seed in seeds:
        top, trials = write_tree(seed, source, folder / str(seed))
        for target in targets:
            verdict, reason = judge(source, target, top, trials, assumptions(seed))
            tallies[target][verdict] += 1
            if verdict in ("wrong", "warned"):
                print(f"{verdict}: {source} to {target}, seed {seed}: {reason}", flush=True)
        check.resolve.cache_clear()
    return tallies


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("releases", help="separated by commas")
    cli.add_argument("--source", default="hibiscus")
    cli.add_argument("--count", type=int, default=500)
    cli.add_argument("--first-seed", type=int, default=0)
    cli.add_argument("--keep", type=Path, metavar="DIR", help="leave the templates here")
    args = cli.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        seeds = range(args.first_seed, args.first_seed + args.count)
        tallies = run(args.source, args.releases.split(","), seeds, args.keep or Path(scratch))
    for target, tally in tallies.items():
        counts = ", ".join(f"{tally[key]} {key}" for key in ("ok", "warned", "wrong", "refused", "invalid"))
        print(f"{args.source} to {target}: {counts}")
    return int(any(tally["wrong"] for tally in tallies.values()))


if __name__ == "__main__":
    sys.exit(main())
