"""Lifting deeply bracketed collections out of a YAML text, so that libyaml can count its nodes quickly.

Each token costs libyaml time for every bracket that is open.
"""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from .limits import MAX_DEPTH

_MOST_OPEN = 8
_CLOSERS = {"[": "]", "{": "}"}
#: Quoted text and comments are matched only to be passed over.
_TOKEN = r"""[\[\]{}]|"[^"\n]*"|'[^'\n]*'|#.*"""
#: One node inside brackets, and a syntax error inside any scalar. So libyaml rejects a cut that was made in text.
_STAND_IN = '\n"\'"'
#: The start and the end of a second document, and of its list.
_EVENTS_AROUND_THE_LIFTED = 4


class Flattened(NamedTuple):
    text: str
    #: How many of its events the original lacks.
    added_events: int


def flatten(text: str, most_nodes: int) -> Flattened | None:
    """None if nothing lies deep. The text may be cut short once it is past `most_nodes`, or nested too deeply."""
    closers: list[str] = []
    # The pieces of the text, and of each collection that is being lifted.
    levels: list[list[str]] = [[]]
    lifted: list[str] = []
    done = end = 0
    # Every token but a comment is a node.
    for token in islice(re.finditer(_TOKEN, text), most_nodes + 1 + text.count("#")):
        source, end = token.group(), token.end()
        if source in _CLOSERS:
            if closers and not len(closers) % _MOST_OPEN:
                levels[-1] += text[done : end - 1], _STAND_IN
                levels.append([])
                done = end - 1
            closers.append(_CLOSERS[source])
            if len(closers) > MAX_DEPTH:
                break
        elif closers and source == closers[-1]:
            closers.pop()
            if closers and not len(closers) % _MOST_OPEN:
                lifted.append("".join([*levels.pop(), text[done:end]]))
                done = end

    levels[-1].append(text[done:end] + "\n" if closers else text[done:])
    for depth, pieces in enumerate(levels):
        pieces += reversed(closers[depth * _MOST_OPEN : (depth + 1) * _MOST_OPEN])
    outermost, *unfinished = map("".join, levels)
    if not (lifted := lifted + unfinished):
        return None
    return Flattened(f"{outermost}\n---\n[{','.join(lifted)}]", len(lifted) + _EVENTS_AROUND_THE_LIFTED)
