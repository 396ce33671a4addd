"""Fuzzes the reader, the splicer and the emitter with atheris. Arguments go to libFuzzer: -max_total_time=900."""

from __future__ import annotations

import json
import random
import sys
from pathlib import Path

import atheris

from ..unit.source.random_edits import random_map
from ..unit.source.random_styles import Printer

with atheris.instrument_imports(include=["ansible_collections"], enable_loader_override=False):
    from .properties import check

WORK = Path(__file__).resolve().parents[2] / ".build" / "fuzz"
WORDS = [
    *(": ", ":\n", "- ", "\n- ", "\n  ", "\r\n", "? ", " #c\n", "&a ", "*a", "&b ", "*b ", "<<: ", "<<: *a\n"),
    *(" |\n  ", " >-\n  ", " |+\n  ", " |2\n   ", "---\n", "\n...\n", "%TAG ! !x\n", "{}", "[]", "''", '""'),
    *("!Ref ", "!!str ", "!!int ", "!!map ", "!!merge ", "! ", "0x1F", "1:30", ".nan", "\\ud800", "\u2028", "\ufeff"),
    *("\n\ufeff\n", "\n\ufeff#c\n", "\x85", "\t#c\n", "\n\t\n"),
]


def write_seeds(corpus: Path) -> None:
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in range(200):
        chance = random.Random(seed)
        data = random_map(chance)
        text = Printer(chance).document(data) if seed % 10 else json.dumps(data, indent=chance.choice([None, "\t"]))
        (corpus / f"seed{seed}").write_bytes(text.encode("utf-8" if seed % 25 else "utf-16"))


def main() -> None:
    write_seeds(WORK / "corpus")
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (WORK / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    defaults = [f"-dict={WORK}/words", f"-artifact_prefix={WORK}/", "-max_len=400", "-timeout=10"]
    atheris.Setup([sys.argv[0], *defaults, *sys.argv[1:], str(WORK / "corpus")], check)
    atheris.Fuzz()


main()
