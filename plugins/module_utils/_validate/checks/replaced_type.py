"""A template that an environment puts in the place of one of Heat's types can stand in for that type.

It takes each required property, with the same kind, requires no other, and has an output for each attribute.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._language.types.lookup import find_type
from ..resources.definition import Definition
from ..validator import Mistake, Sample, Validator


def find(definition: Definition) -> Iterator[Mistake]:
    name, template = definition.resource.written_type, definition.schema
    if not template or not definition.resource.is_template or not (original := find_type(name, definition.release)):
        return
    theirs, ours = original.properties, template.properties
    kinds = {key: "number" if schema.kind == "integer" else schema.kind for key, schema in theirs.items()}
    flaws = {
        "Add the parameters": [key for key, schema in theirs.items() if schema.required and key not in ours],
        "Change the type of": [key for key in theirs if key in ours and ours[key].kind not in (kinds[key], "any")],
        "Give a default to": [key for key, schema in ours.items() if schema.required and key not in theirs],
        "Add the outputs": [key for key in original.attributes if key not in template.attributes],
    }
    if steps := " ".join(f"{step} {', '.join(keys)}." for step, keys in flaws.items() if keys):
        yield Mistake(definition.type_path, f"The template that replaces {name} cannot stand in for it. {steps}")


CHECK = Validator(
    "replaced-type",
    "error",
    find,
    Sample(
        """
        resources:
          token: {type: OS::Heat::RandomString}
        """,
        files={
            "env.yaml": "resource_registry:\n  OS::Heat::RandomString: token.yaml\n",
            "token.yaml": "heat_template_version: 2021-04-16\noutputs:\n  text: {value: fixed}\n",
        },
    ),
)
