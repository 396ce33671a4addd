"""Convert a folder with assumptions or bindings, and compare each result with its original, value by value.

    python -m ansible_collections.anneal.heat.tests.engines.whole_trees TARGET[,TARGET...] DIR [OPTION...]

Heat 27 reads the originals. It also reads the results for a version, and a release reads its own. Unlike check.py, this
gives both sides plain values in place of stubs, and no warning excuses a difference. Exit status 1 if any is wrong.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from . import check, plain_values

SOURCE = "hibiscus"


def verdict(release, before, after, bound):
    """With the defaults, and with other values. The promise holds only where the original works."""
    found, why = "not compared", ""
    for varied in (False, True):
        defaults = plain_values.parameter_defaults(before, varied=varied, bound=bound)
        # The result may have pinned a required parameter to the value that its callers pass.
        pinned = plain_values.parameter_defaults(after, varied=False, bound=bound)
        defaults |= {name: value for name, value in pinned.items() if name in bound}
        inputs = json.dumps([{}, plain_values.attributes(before), defaults], default=str)
        if not (wanted := check.resolve(SOURCE, before, inputs))["accepted"]:
            why = why or wanted["_reason"][:200]
            continue
        if not (got := check.resolve(release, after, inputs))["accepted"]:
            return "wrong", f"rejected: {got['_reason'][:400]}"
        for path, text in check.differences(wanted, got):
            # A parameter that binding removed is no longer passed. The nested stack shows whether that matters.
            if not (path[-2] == "properties" and path[-1] in bound and text.endswith("!= (absent)")):
                return "wrong", f"differs{' with other values' * varied}: {text}"
        if not (gap := re.search(f"({check.ERROR}|opaque#).{{,100}}", json.dumps(wanted))):
            found = "same"
        elif found != "same":
            found, why = "same in part", gap[0]
    return found, why


def judge(target, folder, out, options):
    is_version = target[0].isdigit()
    command = ["convert", folder, "--version" if is_version else "--release", target, "--dest", f"{out}/", *options]
    run = subprocess.run(
        [*check.ANNEAL, *command, "--keep-going", "--json"], capture_output=True, text=True, check=False
    )
    if not run.stdout:
        sys.exit(run.stderr)
    report = json.loads(run.stdout)
    bound = {each["path"].partition(".")[2] for each in report["findings"] if each["rule"] == "bound-parameter"}
    tally = Counter()
    for file in report["files"]:
        before = Path(file["src"])
        if "heat_template_version" not in plain_values.load(before):
            continue
        found, why = "refused", ""
        if file["status"] != "refused":
            found, why = verdict(SOURCE if is_version else target, before, Path(file["dest"]), bound)
        tally[found] += 1
        if found not in ("same", "refused"):
            print(f"{found}: {before.relative_to(folder)} {why}".rstrip(), flush=True)
    kinds = ("same", "same in part", "not compared", "refused", "wrong")
    print(f"{target}: {', '.join(f'{tally[kind]} {kind}' for kind in kinds)}", flush=True)
    return tally["same"] and not tally["wrong"]


def main(targets, folder, *options):
    with tempfile.TemporaryDirectory() as tmp:
        passed = [judge(target, Path(folder).resolve(), Path(tmp, target), options) for target in targets.split(",")]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[2:] else __doc__)
