"""Write _language/types/generated.py from the schemas of every release's engine: make schemas"""

import json
import subprocess
import textwrap
from pathlib import Path

from .build import RELEASES, build

HERE = Path(__file__).resolve().parent
GENERATED = HERE.parents[1] / "plugins/module_utils/_language/types/generated.py"
HEADER = '''"""Written by `make schemas`; do not edit. history.py explains the format."""

from __future__ import annotations

'''
WIDTH = 120


def schemas_of(release):
    return json.loads(subprocess.check_output([build(release), HERE / "schemas.py"]))


def line(part, facts):
    words = [facts["kind"]] if "kind" in facts else []
    words += [name for name, value in facts.items() if value is True and name != "default"]
    rest = {name: value for name, value in facts.items() if name != "kind" and name not in words}
    text = " ".join([part, *words, *([json.dumps(rest)] if rest else [])])
    return textwrap.fill(text, WIDTH, subsequent_indent=" ", break_long_words=False, break_on_hyphens=False)


def changes(name, schemas):
    """The lines that lead from each release's parts to the next one's."""
    before = {}
    for release, schema in schemas.items():
        parts = schema.get(name, {})
        if parts != before:
            yield f"@{release}"
        yield from (f"-{part}" for part in before if part not in parts)
        yield from (line(part, facts) for part, facts in parts.items() if before.get(part) != facts)
        before = parts


def source(schemas):
    names = sorted({name for schema in schemas.values() for name in schema})
    entries = ['    "{}": r"""\n{}\n""",\n'.format(name, "\n".join(changes(name, schemas))) for name in names]
    return f"{HEADER}HISTORY = {{\n{''.join(entries)}}}\n"


if __name__ == "__main__":
    GENERATED.write_text(source({release: schemas_of(release) for release in RELEASES}), encoding="ascii")
