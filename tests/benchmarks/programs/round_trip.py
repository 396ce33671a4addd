"""Load and dump each file of a JSON list with ruamel.yaml, which is the least that a converter built on it does."""

import contextlib
import json
import sys
from pathlib import Path

from ruamel.yaml import YAML, YAMLError

if __name__ == "__main__":
    dest = Path("round-trip")
    dest.mkdir(exist_ok=True)
    for index, name in enumerate(json.loads(Path(sys.argv[1]).read_bytes())):
        yaml = YAML()
        yaml.preserve_quotes = yaml.allow_duplicate_keys = True
        # A real tree holds a few broken files. Giving up on them early only favours the peer.
        with contextlib.suppress(YAMLError):
            yaml.dump(yaml.load(Path(name)), dest / f"{index}.yaml")
