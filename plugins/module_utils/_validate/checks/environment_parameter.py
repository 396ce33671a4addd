"""The top template declares each name under `parameters` in an environment, or Heat rejects the stack. A name under
`parameter_defaults` that no template of the tree declares is ignored, and is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.evaluator import stored_key
from ..subjects import CheckedEnvironment
from ..validator import Mistake, Sample, Validator
from ..wording import advice


def find(checked: CheckedEnvironment) -> Iterator[Mistake]:
    top, anywhere, is_whole = checked.names
    if top is None:
        return
    for path, _value in checked.entries("parameters"):
        if (name := stored_key(path[1])) not in top:
            step = "Move it to parameter_defaults." if name in anywhere else advice(name, top, "Remove it.")
            yield Mistake(path, f'The top template has no parameter "{name}". {step}')
    for path, _value in checked.entries("parameter_defaults") if is_whole else ():
        # An export has marks of our own here, such as those of secrets.
        if (name := stored_key(path[1])) not in anywhere and not name.startswith("anneal.heat::"):
            yield Mistake(
                path, f'No template has a parameter "{name}". {advice(name, anywhere, "Remove it.")}', "warning"
            )


CHECK = Validator(
    "environment-parameter",
    "error",
    find,
    Sample(
        """
        parameters:
          flavor: {type: string}
        """,
        files={"env.yaml": "parameters:\n  flavour: m1.small\n"},
    ),
)
