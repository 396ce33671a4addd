"""The parts of a reason from Heat: those that are Heat's or a service's own words, and those that may quote a value."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..._stack.value import MASK
from ..live.history import resource_path

#: Heat cuts the reason of an event to this length.
_LONGEST = 255
_KIND = r"(?:(?:Property error|[A-Z][A-Za-z]*)? ?: )"
_PLACE = r"[Rr]esources[.\[](?:<[^>]*>|[^:<])*"
#: As in "Resource CREATE failed: BadRequest: resources.web.resources[0]: ".
_HEAD = re.compile(rf"(?:Resource \w+ failed: )?(?:(?:{_KIND}*{_PLACE}: )+|{_KIND}?)")
_NOT_A_NAME = re.compile(r"<[^>]*>|\.[Pp]roperties\b.*")
#: Phrases that tell the kind of an error and cannot hold a value.
_PHRASES = (
    r"^state changed$",
    r"Stack [A-Z]+ (?:started|completed successfully|cancelled)",
    r"\b(?:CREATE|UPDATE|DELETE|CHECK) aborted",
    r"(?:replace|update) is restricted for resource\.",
    r"\b(?:[Cc]reate |[Uu]pdate |[Dd]elete )?[Tt]imed out\b",
    r"\b\d+ of \d+ received\b",
    r"Went to status [A-Za-z_]+ due to",
    r"No valid host was found\.(?: There are not enough hosts available\.)?",
    r"Exceeded maximum number of retries\.",
    r"Quota exceeded for(?: resources| cores| ram| instances|,)*",
    r"exceeds allowed (?:gigabytes|volumes) quota",
    r"Maximum number of (?:volumes|ports) ",
    r"No more IP addresses available",
    r"Multiple possible networks found",
    r"Deployment exited with non-zero status code: \d+",
    r"Invalid input for(?: field/attribute)?",
    r"Error validating value",
    r"The (?:Flavor|Image|Key|Server|Volume|Network)\b",
    r"^The Parameter \([\w.-]+\) was not (?:provided|defined in template)\.",
    r"Unable to find",
    r"^Parameter '[\w.-]+' is invalid:",
    r"^Unknown Property \w+$",
    r"^Property \w+ not assigned",
    r"^The (?:Resource Type|Referenced Attribute|specified reference) .*(?:could not be found|is incorrect)\.$",
    r"\b(?:could not be found|already exists|already in use|already allocated)\b",
    r"\bis (?:too long|too short|invalid|out of range|not an allowed value|not of type|not a valid)\b",
    r"does not match (?:pattern|any of the regexes)",
    r"\(HTTP \d{3}\)",
    r"\breq-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
)
_END = re.compile(r"\S*.{0,4}\Z", re.DOTALL)
_QUOTATION = re.compile(r"""(?:(?<!\w)['"({\[]|(?<=Value: )).*""", re.DOTALL)
_PHRASE = re.compile(f"({'|'.join(_PHRASES)})")


class Reason(NamedTuple):
    #: The kind of error and the resource.
    head: str
    #: Free text and known phrases in turn.
    pieces: list[str]
    is_cut: bool

    @classmethod
    def of(cls, text: str) -> Reason:
        head = found[0] if (found := _HEAD.match(text)) else ""
        return cls(head, _PHRASE.split(text[len(head) :]), len(text) == _LONGEST)

    @property
    def has_free_text(self) -> bool:
        return any(piece.strip(" .") for piece in self.pieces[::2])

    @property
    def property_name(self) -> str | None:
        """The property that Heat found fault with."""
        found = re.search(r"\.[Pp]roperties\.(\w+)[^:]*: $", self.head)
        return found[1] if found and len(re.findall(_PLACE, self.head)) == 1 else None

    @property
    def parameter_name(self) -> str | None:
        """The parameter of the top template that Heat found fault with."""
        found = re.match(r"Parameter '(.+)' is invalid", self.head + "".join(self.pieces[:2]))
        return found[1] if found else None

    def origin(self, path: tuple[str, ...]) -> tuple[str, ...]:
        """The resource that failed, if this reason was given for the one at `path`, or for the stack."""
        places = [_NOT_A_NAME.sub("", place) for place in re.findall(_PLACE, self.head)]
        steps = resource_path(places[0]) if places else ()
        return (*path[:-1], *steps) if not path or steps[:1] == path[-1:] else path

    def masked(self, mask: Callable[[str], str]) -> str:
        """With the function applied to the free text."""
        return self.head + "".join(piece if at % 2 else mask(piece) for at, piece in enumerate(self.pieces))

    def without_cut_end(self) -> Reason:
        """The cut may leave too little of a secret to recognise."""
        *pieces, last = self.pieces
        return self._replace(pieces=[*pieces, _END.sub(MASK, last, count=1)]) if self.is_cut and last else self

    def withheld(self) -> str:
        """Without any free text."""
        pieces = (piece if at % 2 else MASK for at, piece in enumerate(self.pieces) if piece.strip(" .,()"))
        return self.head + " ".join(piece.strip() for piece in pieces)


def without_quotations(text: str) -> str:
    """Nothing tells where a quotation ends, since the value may have quotes in it."""
    return _QUOTATION.sub(MASK, text, count=1)


def without_long_words(text: str, shortest: int) -> str:
    """The text without any word that is long enough to be a generated secret, and without a key's lines."""
    return re.sub(rf"-----BEGIN.*|\S{{{max(shortest, 1)},}}", MASK, text, flags=re.DOTALL)
