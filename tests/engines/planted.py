"""Plant one mistake in each of many copies of templates, and count those that an engine rejects and we find.

    python -m ansible_collections.anneal.heat.tests.engines.planted mitaka,train,hibiscus [DIR...]

Without a folder, the templates are generated. Exit status 1 if fewer than 99% are found. With --unshared, it lists our
errors in the untouched templates that the engine accepts: each must be something that Heat accepts and then fails on.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from ansible_collections.anneal.heat.plugins.module_utils._errors import AnnealError
from ansible_collections.anneal.heat.plugins.module_utils._info.validation import validate_paths
from ansible_collections.anneal.heat.plugins.module_utils._language.releases import find_release
from ansible_collections.anneal.heat.plugins.module_utils._language.versions import HOT_VERSIONS, version_of
from ansible_collections.anneal.heat.plugins.module_utils._source.document import parse_document
from ansible_collections.anneal.heat.plugins.module_utils._validate.options import ValidateOptions

from ..judged.random_templates import Templates
from .build import build
from .mistakes import plant
from .typed_templates import TypedTemplates

TARGET = 0.99


class Engine:
    """One process, which stays warm."""

    def __init__(self, release):
        self.release = find_release(release)
        command = [build(self.release.name), Path(__file__).with_name("verdict.py")]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def objection(self, path):
        print(json.dumps(str(path)), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def our_errors(self, path):
        findings = validate_paths([str(path)], ValidateOptions(release=self.release.name)).findings
        return [finding for finding in findings if finding.severity == "error"]


@dataclass
class Score:
    copies: int = 0
    rejected: int = 0
    missed: list = field(default_factory=list)

    @property
    def share(self):
        return 1 - len(self.missed) / self.rejected

    def __str__(self):
        found = self.rejected - len(self.missed)
        return f"{self.copies} copies, {self.rejected} rejected, {found} found ({self.share:.2%})"


def write(path, template):
    path.write_text(yaml.dump(template, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    return path


def generated(rng, release, folder, count):
    """Of every three, two use types and one uses functions."""
    typed = TypedTemplates(rng, release)
    for number in range(count):
        source = typed if number % 3 else Templates(rng, HOT_VERSIONS[release.newest_version])
        yield write(folder / f"generated{number}.yaml", json.loads(json.dumps(source.template())))


def copied(folders, scratch):
    """The copies with mistakes go beside their originals, so that they find what those include."""
    for number, folder in enumerate(folders):
        paths = Path(shutil.copytree(folder, scratch / str(number), copy_function=shutil.copyfile)).rglob("*")
        for path in sorted(paths):
            path.parent.chmod(0o755)
            if path.suffix in (".yaml", ".yml", ".template", ".json") and path.is_file() and read(path):
                yield path


def read(path):
    """None for what is not a template."""
    try:
        data = parse_document(path.read_text(encoding="utf-8"), str(path)).data
        return json.loads(json.dumps(data)) if isinstance(data, dict) and version_of(data) else None
    except (AnnealError, ValueError):
        return None


def score(engine, rng, originals, copies):
    """A mistake is found if the copy gets an error that the original does not have."""

    def errors(path):
        return {(finding.rule, finding.path, finding.message) for finding in engine.our_errors(path)}

    valid = [(path, read(path), errors(path)) for path in originals if engine.objection(path) is None]
    total = Score(copies)
    for _number in range(copies):
        path, template, before = rng.choice(valid)
        changed, what = plant(rng, template)
        copy = write(path.with_name("planted.yaml"), changed)
        # A reason that quotes a stub is about our stand-in for a missing input, and not about the template.
        if (reason := engine.objection(copy)) and "~stub" not in reason:
            total.rejected += 1
            if not errors(copy) - before:
                total.missed.append(f"{path.name}: {what}: {' '.join(reason.split())[:250]}")
    return total


def main():
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    cli.add_argument("releases")
    cli.add_argument("folders", nargs="*", type=Path)
    cli.add_argument("--copies", type=int, default=3000)
    cli.add_argument("--seed", type=int, default=1)
    cli.add_argument("--unshared", action="store_true")
    args, shares = cli.parse_args(), []
    for release in args.releases.split(","):
        with tempfile.TemporaryDirectory() as tmp, Engine(release) as engine:
            rng = random.Random(args.seed)
            paths = list(copied(args.folders, Path(tmp))) or generated(rng, engine.release, Path(tmp), args.copies // 4)
            if args.unshared:
                for found in (each for path in paths if not engine.objection(path) for each in engine.our_errors(path)):
                    print(f"{release}: {found.file.removeprefix(tmp)}:{found.line}: {found.message} [{found.rule}]")
                continue
            total = score(engine, rng, paths, args.copies)
            print(*(f"missed: {line}" for line in total.missed), f"{release}: {total}", sep="\n", flush=True)
            shares.append(total.share)
    return int(min(shares, default=1) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
