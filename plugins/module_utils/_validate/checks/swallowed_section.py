"""A section that is indented below a `description` is part of that text, so Heat never sees it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..outline import Outline
from ..validator import Mistake, Sample, Validator

#: A title, and below it an indented key. Folding turns the line break before the title into a space.
_SECTION = r"(?:^|\s)({})[ \t]*:[ \t]*\n+[ \t]+[\w.-]+:"


def find(outline: Outline) -> Iterator[Mistake]:
    key = outline.key
    description = outline.data.get(key("description"))
    absent = [key(title) for title in ("parameters", "resources", "outputs") if key(title) not in outline.data]
    if isinstance(description, str) and absent and ":" in description:
        for title in dict.fromkeys(re.findall(_SECTION.format("|".join(absent)), description)):
            message = f"The section {title} is indented, so it is part of the description. Move it to the left margin."
            yield Mistake((key("description"),), message)


CHECK = Validator(
    "swallowed-section",
    "warning",
    find,
    Sample(
        """
        description: >
          One token
          resources:
            token:
              type: OS::Heat::RandomString
        """
    ),
)
