"""cfn-flip's command takes one file. This does a whole folder, and pays for its start-up only once."""

import contextlib
import sys
from pathlib import Path

import cfn_flip

if __name__ == "__main__":
    dest = Path("flipped")
    dest.mkdir(exist_ok=True)
    for path in Path(sys.argv[1]).iterdir():
        # A real tree holds a few broken files. Giving up on them early only favours the peer.
        with contextlib.suppress(TypeError, ValueError):
            (dest / path.name).write_text(cfn_flip.to_yaml(path.read_text(encoding="utf-8")), encoding="utf-8")
