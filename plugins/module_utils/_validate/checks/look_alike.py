"""A character from a web page or a word processor only looks like a space, a quote or a letter. In the name of a
function it is an error, since Heat then reads the call as data. Elsewhere it is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.calls import Node, Path
from ..._nearest import nearest
from ..outline import Outline
from ..validator import Mistake, Sample, Validator
from ..wording import odd_character

_INVISIBLE = tuple("\xa0\u2002\u2003\u2009\u200b\u200c\u200d\u202f\u2060\u3000\ufeff")
_OPENING, _CLOSING = tuple("\u2018\u201c\u201e"), tuple("\u2019\u201c\u201d")
_DASHES = ("\u2013 ", "\u2014 ", "\u2212 ")


def find(outline: Outline) -> Iterator[Mistake]:
    broken = set()
    for call in outline.lone_keys:
        if isinstance(call.name, str) and (odd := odd_character(call.name)):
            meant = nearest(call.name, outline.functions)
            if meant and set(filter(str.isascii, call.name)) <= {*meant, " "}:
                broken.add(call.at)
                place = "before" if call.name.endswith(meant) else "after" if call.name.startswith(meant) else "in"
                message = f"There is {odd} {place} {meant}, so Heat reads this call as plain data. Type it again."
                yield Mistake(call.at, message)
    for title in map(outline.key, ("parameters", "resources", "outputs")):
        # Printing is far quicker than a walk, and nearly all templates are plain ASCII.
        printed = str(node := outline.data.get(title))
        if not printed.isascii() or "\\x" in printed or "\\u" in printed:
            yield from (mistake for mistake in _texts((title,), node) if mistake.path not in broken)


def _texts(path: Path, node: Node) -> Iterator[Mistake]:
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key in ("description", "Description", "label"):
            continue
        for text in (key, child):
            if isinstance(text, str) and not text.isascii() and (odd := _pasted(text)):
                message = f"YAML takes {odd_character(odd)} for a part of the text. Type a plain space, quote or dash."
                yield Mistake((*path, key), message, "warning")
        if isinstance(child, (dict, list)):
            yield from _texts((*path, key), child)


def _pasted(text: str) -> str | None:
    if text.startswith(_INVISIBLE + _DASHES) or (text.startswith(_OPENING) and text.endswith(_CLOSING)):
        return text[0]
    return text[-1] if text.endswith(_INVISIBLE) else None


CHECK = Validator(
    "look-alike",
    "error",
    find,
    Sample(
        """
        outputs:
          name:
            value: {\xa0get_param: OS::stack_name}
        """
    ),
)
