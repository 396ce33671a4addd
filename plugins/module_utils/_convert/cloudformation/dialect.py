"""Telling a template written for AWS from one written for Heat.

The two read the same text differently: for AWS every scalar is a string, so `true` equals "true" and a number
can be joined. A template that Heat can read keeps Heat's meaning. Any other can only have run on AWS.
"""

from __future__ import annotations

import re
from typing import Any

from ..._language.calls import section
from ..._language.versions import HEAT_CFN_KEY
from ..._source.dialect import signs_of_aws
from ..._source.document import Document, parse_document
from ..._source.read.scalars import plain_value

_LIKE_A_NUMBER = r"[\s,:\[{]([-+]?\.?\d[\w.:+-]*)"


def is_aws_dialect(document: Document) -> bool:
    return any(signs_of_aws(document))


def may_be_for_aws(document: Document) -> bool:
    """Heat's own format and its own types show that a template ran on Heat, unless something else rules that out."""
    bodies = section(document.data, "Resources").values()
    has_own_types = any(str(body.get("Type")).startswith("OS::") for body in bodies if isinstance(body, dict))
    return HEAT_CFN_KEY not in document.data and (not has_own_types or is_aws_dialect(document))


def with_numbers_as_written(document: Document) -> dict[Any, Any]:
    """The data, in which a number that would print differently from its source is the text that its author wrote."""
    text = document.text
    words = () if document.is_json else {word.rstrip(":") for word in re.findall(_LIKE_A_NUMBER, text)}
    respelt = set(filter(_prints_differently, words))
    if not respelt:
        return document.data
    pieces, done = [], 0
    for span in document.spans.walk():
        written = text[span.body : span.end] if isinstance(span.value, (int, float)) and not span.tag else ""
        if written in respelt:
            pieces += [text[done : span.body], f"'{written}'"]
            done = span.end
    return parse_document("".join([*pieces, text[done:]]), document.name).data if pieces else document.data


def _prints_differently(word: str) -> bool:
    """As the file mode 000644, the version 1.10 and the time 12:30 do."""
    try:
        return str(plain_value(word)) != word
    except ValueError:
        return False
