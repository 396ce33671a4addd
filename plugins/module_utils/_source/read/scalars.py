"""What a scalar means to Heat: YAML 1.1, except that dates stay text."""

from __future__ import annotations

from typing import Any

from .libyaml import pyyaml
from .limits import MAX_NUMBER_LENGTH

CORE_TAG = "tag:yaml.org,2002:"


class Indicator(str):
    """A bare `<<` or `=`, which YAML 1.1 allows only as a key."""

    __slots__ = ()


MERGE = Indicator("<<")
EQUALS = Indicator("=")

_MEANINGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False, "null": None}
#: Apart from numbers, the only plain scalars that are not text.
WORDS: dict[str, Any] = {
    **{spelling: value for word, value in _MEANINGS.items() for spelling in (word, word.title(), word.upper())},
    **{"": None, "~": None, "<<": MERGE, "=": EQUALS},
}
#: Every number starts with a sign, a point or a digit, and so sorts before this.
AFTER_NUMBERS = ":"


def plain_value(text: str) -> Any:
    """The value of a scalar with no quotes and no tag. Raises ValueError with a reason for users."""
    if text in WORDS:
        return WORDS[text]
    if text < AFTER_NUMBERS:
        if len(text) < 10 and text.isdecimal() and (text[0] != "0" or text == "0") and text.isascii():
            return int(text)
        if text.count(":") > MAX_NUMBER_LENGTH:
            # PyYAML's pattern for base 60 would need memory for each colon.
            return text if text.strip("+-.0123456789_:") else tagged_value(CORE_TAG + "int", text)
        for tag, pattern in pyyaml().SafeLoader.yaml_implicit_resolvers.get(text[0], ()):
            if pattern.match(text):
                return tagged_value(tag, text)
    return text


def tagged_value(tag: str, text: str) -> Any:
    """The value of a scalar with one of YAML's own tags. Raises ValueError with a reason for users."""
    kind = tag.removeprefix(CORE_TAG)
    if kind in ("str", "timestamp"):
        return text
    if kind == "merge":
        return MERGE
    if kind not in ("int", "float", "bool", "null"):
        raise ValueError(unsupported_tag(tag))
    if len(text) > MAX_NUMBER_LENGTH:
        raise ValueError(f"This number is longer than the limit of {MAX_NUMBER_LENGTH} characters. Put it in quotes.")
    yaml = pyyaml()
    try:
        return getattr(yaml.constructor.SafeConstructor(), f"construct_yaml_{kind}")(yaml.ScalarNode(tag, text))
    except (ValueError, LookupError, OverflowError):
        raise ValueError(f"YAML takes this value for a !!{kind}, but it is not one. Put it in quotes.") from None


def unsupported_tag(tag: str) -> str:
    return (
        f"The tag {tag.replace(CORE_TAG, '!!')} does not give text, a number, a list or a map here, "
        "and Heat stores templates as JSON. Write the value without the tag."
    )


def is_short_tag(tag: str | None) -> bool:
    """Whether this is a tag such as CloudFormation's `!Ref`."""
    return tag is not None and tag.startswith("!") and tag != "!"


def function_of(short_tag: str) -> str:
    name = short_tag[1:]
    return name if name in ("Ref", "Condition") else f"Fn::{name}"


def scalar_value(event: Any) -> Any:
    """The value of any scalar event. Under a short tag, that is the function's argument."""
    if event.implicit[0]:
        return plain_value(event.value)
    if event.tag is None or is_short_tag(event.tag):
        return event.value
    return tagged_value(event.tag, event.value)
