"""Finding secrets whose values are known in a text."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import quote, quote_plus

from ..._stack.value import MASK

#: A shorter secret, such as 1, occurs in any text by chance. It is masked where it stands alone or in quotes.
_SHORTEST_IN_TEXT = 4
#: So many characters in a row that a secret has too are taken for a part of it.
_RUN = 5
_WORD = re.compile(r"[^\W_]+")
_TOKEN = re.compile(r"[^\W_]+|.", re.DOTALL)
#: A digest, or base64 such as that of a server's user data, may have been made from anything.
_ENCODED = re.compile(r"[A-Za-z0-9+/]{32,}=*")
_MASKS = re.compile(f"(?:{re.escape(MASK)})+")


class Secrets:
    def __init__(self, values: Iterable[Any] = ()) -> None:
        self._texts = {text for value in values for text in _texts_in(value) if text.strip("* \n")}

    def mask(self, data: Any) -> Any:
        """A copy of the data in which no whole secret occurs."""
        if not self._texts:
            return data
        if isinstance(data, dict):
            return {key: self.mask(value) for key, value in data.items()}
        if isinstance(data, (list, tuple)):
            return [self.mask(item) for item in data]
        if isinstance(data, str):
            return self._whole.sub(MASK, data)
        is_number = type(data) in (int, float)
        return MASK if is_number and len(str(data)) >= _SHORTEST_IN_TEXT and str(data) in self._texts else data

    def mask_parts(self, text: str) -> str:
        """The text without any word that has a part of a secret in it, however that was cut, split or encoded."""
        if not self._texts:
            return text
        text = _ENCODED.sub(MASK, text)
        starts = [at for at in range(len(text)) if text[at : at + _RUN].lower() in self._runs]
        spans = [*((at, at + _RUN) for at in starts), *(found.span() for found in self._whole.finditer(text))]
        secret = {at for span in spans for at in range(*span)}

        def censor(token: re.Match[str]) -> str:
            return MASK if token[0].lower() in self._words or not secret.isdisjoint(range(*token.span())) else token[0]

        return _MASKS.sub(MASK, _TOKEN.sub(censor, text))

    @cached_property
    def _spellings(self) -> set[str]:
        return {spelling for text in self._texts for spelling in _spellings(text)}

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile("|".join(map(_pattern_for, sorted(self._spellings, key=len, reverse=True))))

    @cached_property
    def _runs(self) -> set[str]:
        return {text[at : at + _RUN].lower() for text in self._spellings for at in range(len(text) - _RUN + 1)}

    @cached_property
    def _words(self) -> set[str]:
        """A template may cut these out, as it does with the password of "user:password"."""
        return {word.lower() for text in self._texts for word in _WORD.findall(text)}


def _pattern_for(text: str) -> str:
    escaped = re.escape(text)
    return escaped if len(text) >= _SHORTEST_IN_TEXT else rf"""(?<![^'"]){escaped}(?![^'"])"""


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, (dict, list)):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(part)
    elif isinstance(value, str):
        yield from (value, value.strip())
        if value.lstrip().startswith(("{", "[")):
            with suppress(ValueError):
                yield from _texts_in(json.loads(value))
    elif type(value) in (int, float):
        yield str(value)


def _spellings(text: str) -> set[str]:
    """An error that passes through a service, its client and Heat may be escaped more than once."""
    raw = text.encode(errors="replace")
    escaped = {twice for once in _escapes(text) for twice in _escapes(once)}
    encoded = {quote(raw), quote(raw, safe=""), quote_plus(raw), repr(raw)[2:-1]}
    return escaped | encoded | ({base64.b64encode(raw).decode()} if len(raw) >= _SHORTEST_IN_TEXT else set())


def _escapes(text: str) -> set[str]:
    # Python escapes a single quote only in a text that has a double quote too.
    return {text, json.dumps(text)[1:-1], repr(text)[1:-1], repr(f'{text}"')[1:-2], ascii(text)[1:-1]}
