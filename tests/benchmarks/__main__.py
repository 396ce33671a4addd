"""Run benchmark topics, and print their rows as a Markdown table. `make bench` installs what they need."""

from __future__ import annotations

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from .harness import Bench, BenchmarkError


def absolute_path(text: str) -> Path:
    return Path(text).absolute()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="+", metavar="TOPIC", help="a module of this package")
    parser.add_argument("--ours", type=absolute_path, default=".build/venv/installed", help="the wheel's environment")
    parser.add_argument("--peers", type=absolute_path, default=".build/venv/peers", help="the peers' environment")
    parser.add_argument("--folder", type=absolute_path, help="real templates, in place of generated ones")
    args = parser.parse_args()

    print("\n| Work | Measured | Goal | |\n|---|---|---|---|", flush=True)
    outcomes, failures = [], []
    for topic in args.topics:
        with tempfile.TemporaryDirectory(prefix=f"anneal-{topic}-") as scratch:
            bench = Bench(args.ours, args.peers, Path(scratch), args.folder)
            try:
                importlib.import_module(f"{__package__}.{topic}").run(bench)
            except BenchmarkError as error:
                failures.append(f"{topic}: {error}")
        outcomes += bench.outcomes
    print(f"\n{sum(outcomes)} of {len(outcomes)} goals met")
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
