"""Convert for a release, and let that release's own engine judge what the product called done.

    check.py RELEASE[,RELEASE...] DIR|CASES.yaml... [--source RELEASE] [-- OPTIONS FOR THE PRODUCT]

A template counts if the source engine (default: hibiscus, Heat 27) accepts it. Its conversion is wrong if the
target engine rejects it or resolves it differently, with no warning about that place. Where the text itself
had to change (a renamed property, a function of a stub), the source engine's reading of the new text stands in.
ANNEAL names the command. Needs PyYAML for a file of cases. Exit status 1 if any is wrong or only warned of.
"""

import argparse
import functools
import itertools
import json
import os
import re
import runpy
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

HERE = Path(__file__).resolve().parent
ANNEAL = shlex.split(os.environ.get("ANNEAL", "anneal"))
VERSION_LINE = re.compile(r"heat_template_version|AWSTemplateFormatVersion|HeatTemplateFormatVersion")
ERROR = "~error"
#: Warnings that do not allow for a difference.
NO_EXCUSE = ("include-missing", "relies-on-shape")
# Where an engine rejects our stand-in for a required text parameter, the parameter gets a value that fits.
REAL_VALUES = {
    r"Value '~stub\((\w+)\)' is not an integer": "1",
    r"IP address .* is in invalid format.*~stub\((\w+)\)": "10.0.0.1",
}
build = runpy.run_path(str(HERE / "build.py"))["build"]


@functools.cache
def engine(release):
    return subprocess.Popen(
        [build(release), HERE / "resolve.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


@functools.cache
def resolve(release, path, inputs):
    print(json.dumps([str(path), *json.loads(inputs)]), file=engine(release).stdin, flush=True)
    return json.loads(engine(release).stdout.readline() or sys.exit(f"the {release} engine died on {path}"))


def as_shown(value):
    """A stub stands for a plain value, so it is the same stub in a URL that has encoded it."""
    text = "(absent)" if value is ... else re.sub("%(25)*7E", "~", json.dumps(value, sort_keys=True))
    return re.sub(r"~stub%28.*?%29", lambda stub: unquote(stub[0]), text)


def differences(a, b, path=()):
    """Yield (path, text) for each difference. Types count; the wording of errors does not."""
    if isinstance(a, dict) and ERROR in a:
        return  # the promise holds where the original works
    if isinstance(a, dict) and isinstance(b, dict) and ERROR not in b:
        if "_typed" in b:  # a property whose type converts both values to one is the same
            meant = {**a["properties"], **a.get("_typed", {})}
            same = {name: None for name, value in b["_typed"].items() if str(meant.get(name)) == str(value)}
            a, b = ({**side, "properties": {**side["properties"], **same}} for side in (a, b))
        if "_unmodelled" not in {*a, *b}:
            for key in sorted({*a, *b} - {"_unknown_types", "_typed"}):
                yield from differences(a.get(key, ...), b.get(key, ...), (*path, key))
    elif isinstance(a, list) and isinstance(b, list) and len(a) == len(b):
        for index, pair in enumerate(zip(a, b, strict=True)):
            yield from differences(*pair, (*path, str(index)))
    elif len(set(shown := [as_shown(a), as_shown(b)])) > 1:
        if isinstance(a, str) and re.search(r'\{"|\?.*&', a) and sorted(shown[0]) == sorted(shown[1]):
            return  # the keys of a JSON text or of a URL's query, in Python 2's order
        start = max(0, len(os.path.commonprefix(shown)) - 60)  # noqa: RUF071
        yield path, f"{'.'.join(path)}: {shown[0][start : start + 200]} != {shown[1][start : start + 200]}"


def works_on(release, path, inputs):
    """An engine takes a type that it lacks for a plugin. If the newest has the type, the template never ran there."""
    found = resolve(release, path, inputs)
    if not found["accepted"] or not found["_unknown_types"]:
        return found["accepted"]
    newest = resolve("hibiscus", path, inputs)
    return not newest["accepted"] or set(found["_unknown_types"]) <= set(newest["_unknown_types"])


def judge(source, target, before, after, inputs, warned):
    """One of ok, warned and wrong, with the reason."""
    wanted, got = resolve(source, before, inputs), resolve(target, after, inputs)
    for complaint, value in REAL_VALUES.items():
        if not got["accepted"] and (stub := re.search(complaint, got["_reason"])):
            params, attrs = json.loads(inputs)
            if stub[1] not in params:
                return judge(source, target, before, after, json.dumps([{**params, stub[1]: value}, attrs]), warned)
    if not got["accepted"]:
        return "wrong", f"rejected: {got['_reason'][:400]}"
    if lacking := set(got["_unknown_types"]) - set(wanted["_unknown_types"]):
        return "wrong", f"rejected: unknown type {sorted(lacking)}"
    if (found := list(differences(wanted, got))) and (rewritten := resolve(source, after, inputs))["accepted"]:
        found = list(differences(rewritten, got))
    # A nested stack that rejects one of our stand-ins is not created, so its outputs are stand-ins too.
    stubs = [f"~stub({name}." for name, view in got["resources"].items() if "_unmodelled" in view]
    found = [(path, text) for path, text in found if not any(stub in text for stub in stubs)]
    if silent := [text for path, text in found if not warned & set(path[1:])]:
        return "wrong", f"differs: {silent[0]}"
    return ("warned", found[0][1]) if found else ("ok", "")


def unpack(cases, folder):
    """Write each case to a folder, and return its combinations of parameters and attributes by path."""
    import yaml

    inputs = {}
    for case in yaml.safe_load(cases.read_text(encoding="utf-8")):
        (folder / case["id"]).mkdir(parents=True)
        for name, text in {"case.yaml": case["template"], **case.get("files", {})}.items():
            (folder / case["id"] / name).write_text(text, encoding="utf-8")
        inputs[folder / case["id"] / "case.yaml"] = list(
            itertools.product(case.get("params", [{}]), case.get("attrs", [{}]))
        )
    return inputs


def check(source, target, folder, inputs, out, options):
    run = subprocess.run(
        [
            *ANNEAL,
            "convert",
            folder,
            "--release",
            target,
            "--dest",
            f"{out}/",
            "--keep-going",
            "--json",
            *options,
            "--source-release",
            source,
        ],
        capture_output=True,
        text=True,
        check=False,
    )
    if not run.stdout:
        sys.exit(run.stderr)
    report = json.loads(run.stdout)
    # The names of the resources and outputs that a warning speaks of, in any file: a child's values reach its parent.
    warnings = [f for f in report["findings"] if f["severity"] == "warning" and f["rule"] not in NO_EXCUSE]
    tally = Counter()
    for file in report["files"]:
        before = Path(file["src"])
        if not VERSION_LINE.search(text := before.read_text(errors="replace")):
            continue
        usable = [i for i in map(json.dumps, inputs.get(before, [({}, {})])) if works_on(source, before, i)]
        tally["accepted"] += bool(usable)
        if not usable or file["status"] not in ("converted", "unchanged"):
            continue
        warned = {
            f["path"].split(".")[1]
            for f in warnings
            if "." in (f["path"] or "") and (f["file"] == file["src"] or Path(f["file"]).name in text)
        }
        verdicts = dict(judge(source, target, before, Path(file["dest"]), i, warned) for i in usable)
        verdict = next(v for v in ("wrong", "warned", "ok") if v in verdicts)
        tally.update(["claimed", verdict])
        if verdict != "ok":
            print(
                f"{verdict}: {target}: {before.relative_to(folder.parent)} ({file['status']}): "
                f"{' '.join(verdicts[verdict].splitlines())}",
                flush=True,
            )
    return tally


def summary(tally):
    return ", ".join(f"{tally[key]} {key}" for key in ("accepted", "claimed", "ok", "warned", "wrong"))


def main():
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("releases")
    cli.add_argument("sets", nargs="+", type=Path)
    cli.add_argument("--source", default="hibiscus")
    cut = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, total = cli.parse_args(sys.argv[1:cut]), Counter()
    with tempfile.TemporaryDirectory() as tmp:
        folders = [Path(tmp, f"{p.resolve().parent.name}-cases") if p.is_file() else p.resolve() for p in args.sets]
        inputs = [unpack(p, folder) if p.is_file() else {} for p, folder in zip(args.sets, folders, strict=True)]
        for target, (number, folder) in itertools.product(args.releases.split(","), enumerate(folders)):
            tally = check(
                args.source, target, folder, inputs[number], Path(tmp, f"{target}-{number}"), sys.argv[cut + 1 :]
            )
            print(f"{target}, {folder.name}: {summary(tally)}", flush=True)
            total += tally
    print(f"in all: {summary(total)}")
    return int(bool(total["wrong"] or total["warned"]) or not total["claimed"])


if __name__ == "__main__":
    sys.exit(main())
