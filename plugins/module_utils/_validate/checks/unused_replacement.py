"""A key in the `params` of `str_replace` is not in its `template`. For the strict forms this is an error."""

from __future__ import annotations

from collections.abc import Iterator

from ..._language import engines
from ..._language.calls import STR_REPLACE_FORMS
from ..._language.evaluator import stored_key
from ..outline import Outline
from ..validator import Mistake, Sample, Validator


def find(outline: Outline) -> Iterator[Mistake]:
    for call in outline.calls:
        if call.name not in STR_REPLACE_FORMS or not isinstance(call.args, dict):
            continue
        text, params = call.args.get("template"), call.args.get("params")
        if not isinstance(text, str) or not isinstance(params, dict) or outline.function_of(params):
            continue
        for key in params:
            # Before newton, Heat also searches the text that it has put in.
            if stored_key(key) not in text and (
                engines.SINGLE_PASS.is_in(outline.release) or str(key) not in str([*params.values()])
            ):
                message = f'The template of this {call.name} does not hold "{key}". Correct the key, or remove it.'
                yield Mistake((*call.at, "params", key), message, None if call.name == "str_replace" else "error")


CHECK = Validator(
    "unused-replacement",
    "warning",
    find,
    Sample(
        """
        outputs:
          url:
            value:
              str_replace:
                template: http://$host/
                params: {$hots: example.org}
        """
    ),
)
