"""Heat shows the value of a parameter to anyone who may see the stack, unless the parameter is hidden."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..declarations import declared_parameters
from ..outline import Outline
from ..validator import Mistake, Sample, Validator

_SECRET = r"(pass(word|wd|phrase)|(^|[_.-])pass|secret([_-]?key)?|private[_-]?key|(api|auth|access)[_-]?token)$"


def find(outline: Outline) -> Iterator[Mistake]:
    setting = "hidden: true" if outline.version.is_hot else "NoEcho: true"
    for parameter in declared_parameters(outline):
        if parameter.type == "string" and not parameter.hidden and re.search(_SECRET, str(parameter.path[1]).lower()):
            yield Mistake(parameter.path, f"This looks like a secret, and Heat will show its value. Add {setting}.")


CHECK = Validator(
    "visible-password",
    "warning",
    find,
    Sample(
        """
        parameters:
          db_password: {type: string}
        """
    ),
)
