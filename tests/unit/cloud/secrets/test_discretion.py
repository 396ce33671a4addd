"""What is shown of reasons, outputs, servers and diffs."""

from __future__ import annotations

import base64
import hashlib
import json
import random
import string
from urllib.parse import quote

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.content.bundle import Bundle
from ansible_collections.anneal.heat.plugins.module_utils._cloud.deploy.diff import diff
from ansible_collections.anneal.heat.plugins.module_utils._cloud.live.history import Event
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.discretion import Discretion
from ansible_collections.anneal.heat.plugins.module_utils._cloud.secrets.masking import Secrets
from ansible_collections.anneal.heat.plugins.module_utils._stack.value import MASK

WORD, RANDOM = {"get_param": "word"}, {"get_attr": ["random", "value"]}
OUTPUTS = {"url": "postgres://db:5432/shop", "port": 5432, "word": WORD, "random": RANDOM}
HEAD = "BadRequest: resources.web: "


def server(**properties):
    return {"type": "OS::Nova::Server", "properties": properties}


def bundle(word, **resources):
    template = {
        "heat_template_version": "2018-08-31",
        "parameters": {
            "word": {"type": "json" if isinstance(word, dict) else "string", "hidden": True},
            "size": {"type": "number", "default": 1},
        },
        "resources": {
            "random": {"type": "OS::Heat::RandomString"},
            "web": server(metadata={"token": WORD, "made": "here"}, key_name=WORD, flavor="m1.tny"),
            "seeded": server(metadata={"seed": RANDOM}, name=RANDOM),
            "plain": server(),
            **resources,
        },
        "outputs": {name: {"value": value} for name, value in OUTPUTS.items()},
    }
    return Bundle(template, {}, {"parameters": {"word": word}})


@pytest.mark.parametrize(
    ("secret", "text", "masked"),
    [
        ("hunter2", "user:hunter2@db", f"user:{MASK}@db"),
        ('a"b\nc', json.dumps('a"b\nc'), f'"{MASK}"'),
        ({"login": ["hunter2"]}, "bad value hunter2", f"bad value {MASK}"),
        ('{"login": "hunter2"}', "bad value hunter2", f"bad value {MASK}"),
        ("a.c+", "abcc a.c+", f"abcc {MASK}"),
        (1, "web/1 rejects '1'", f"web/1 rejects '{MASK}'"),
        ("", "nothing", "nothing"),
    ],
)
def test_a_whole_secret_is_masked_in_any_text(secret, text, masked):
    assert Secrets([secret]).mask({"key": [text]}) == {"key": [masked]}


SPELLINGS = {
    "plain": str,
    "repr": repr,
    "bytes": lambda text: repr(text.encode()),
    "json in a repr": lambda text: repr({"key": json.dumps(text)}),
    "repr in json": lambda text: json.dumps(repr(text)),
    "url": quote,
    "upper case": str.upper,
    "a piece": lambda text: max(text.split(":"), key=len),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "user data": lambda text: base64.b64encode(f"#!/bin/sh\nlog-in --password {text}\n".encode()).decode(),
    "digest": lambda text: hashlib.sha256(text.encode()).hexdigest(),
}


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_no_part_of_a_secret_shows_however_it_is_spelt_and_cut(spell):
    chance = random.Random(1)
    for _trial in range(150):
        secret = "Q" + "".join(chance.choices(string.ascii_letters * 2 + "0123'\"\\ :/\né€", k=chance.randint(7, 60)))
        head = f"{HEAD}{'=' * chance.randint(150, 225)} "
        shown = Discretion(wanted=bundle(secret)).reason(("web",), f"{head}{spell(secret)}"[:255])
        # Only the quotes and the words around the value may be left.
        left = shown.removeprefix(HEAD).replace("key", "").replace("b'", "").replace('b"', "")
        assert shown.startswith(HEAD) and not any(map(str.isalnum, left)), (secret, shown)


def test_a_known_secret_leaves_the_rest_of_the_reason():
    text = f"{HEAD}Invalid input for metadata. Value: {{'token': 'hunter2', 'a+b': 'c'}} (HTTP 400)"
    assert Discretion(wanted=bundle("hunter2")).reason(("web",), text) == text.replace("hunter2", MASK)


@pytest.mark.parametrize(
    ("path", "text", "shown"),
    [
        ("web", f"{HEAD}Invalid input for 'SECRET' (HTTP 400)", f"{HEAD}Invalid input for {MASK} (HTTP 400)"),
        ("web", f"{HEAD}Secret: unquoted", f"{HEAD}{MASK}"),
        ("", f"Resource CREATE failed: {HEAD}SECRET", f"Resource CREATE failed: {HEAD}{MASK}"),
        ("web", "state changed", "state changed"),
        ("plain", "BadRequest: resources.plain: Value: 'a'", "BadRequest: resources.plain: Value: 'a'"),
        ("", "Error: resources.plain: 'a'", "Error: resources.plain: 'a'"),
    ],
)  # fmt: skip
def test_where_the_values_are_not_known_a_reason_keeps_the_resource_and_the_kind(path, text, shown):
    assert Discretion(bundle(MASK)).reason((path,) if path else (), text) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Parameter 'word' is invalid: SECRET", f"Parameter 'word' is invalid: {MASK}"),
        ("Property error: resources.web.properties.key_name: The Key (SECRET) could not be found.",
         f"Property error: resources.web.properties.key_name: The Key {MASK} could not be found"),
        ("Property error: resources.web.properties.flavor: The Flavor (m1.tny) could not be found.", None),
        ("Property error: resources.web.properties: Unknown Property flavour", None),
        ("Parameter 'size' is invalid: 'many' is no number", None),
        ("The Parameter (size) was not provided.", None),
    ],
)  # fmt: skip
def test_a_rejection_is_withheld_only_where_it_may_quote_a_secret(text, shown):
    assert Discretion(bundle(MASK)).rejection(text) == (shown or text)


@pytest.mark.parametrize(("length", "made"), [(None, "x" * 32), (8, "abcdefgh"), (None, "-----BEGIN KEY-----\nx")])
def test_a_word_that_heat_may_have_generated_is_masked(length, made):
    sources = bundle(MASK, random={"type": "OS::Heat::RandomString", "properties": {"length": length}})
    shown = Discretion(wanted=sources).reason(("seeded",), f"Error: The disk is too small for {made}")
    assert shown == f"Error: The disk is too small for {MASK}"


def test_values_that_the_task_does_not_give_are_withheld_from_its_events():
    statuses = [("web", "UPDATE_FAILED"), ("web", "DELETE_FAILED")]
    statuses += [("", "ROLLBACK_IN_PROGRESS"), ("web", "UPDATE_FAILED")]
    events = [Event("", (name,) if name else (), status, "Error: other") for name, status in statuses]
    shown = Discretion(bundle(MASK), bundle("hunter2")).events(events)
    assert [event.reason for event in shown] == ["Error: other", *[f"Error: {MASK}"] * 3]


def test_an_earlier_template_may_have_given_any_resource_a_secret():
    text = "BadRequest: resources.plain: Bad metadata. Value: SECRET (HTTP 400)"
    assert Discretion(bundle(MASK)).outdated_reason(text) == f"BadRequest: resources.plain: {MASK} (HTTP 400)"
    assert Discretion().outdated_reason(text) == text.replace("SECRET ", MASK)


@pytest.mark.parametrize("failed", [False, True])
def test_an_output_is_exact_or_masked_whole(failed):
    values = OUTPUTS | {"word": "hunter2", "random": "made"}
    outputs = [{"output_key": name, "output_value": value} for name, value in values.items()]
    stack = {"name": "shop", "status_reason": None, "parameters": {"OS::stack_name": "shop"}, "outputs": outputs}
    result = {"stack": stack, "failed": failed, "plan": {}, "findings": [], "events": [], "failures": []}
    shown = Discretion(wanted=bundle({"user": "shop", "port": 5432})).result(result)
    assert shown["outputs"] == values | {"word": MASK, "random": MASK if failed else "made"}
    assert shown["stack"]["parameters"] == stack["parameters"]


def test_a_server_shows_no_secret():
    tags = [{"Key": "token", "Value": WORD}, {"Key": "made", "Value": "here"}]
    instance = {"type": "AWS::EC2::Instance", "properties": {"Tags": tags}}
    discretion = Discretion(bundle(MASK, instance=instance))
    live = {"name": "n", "key_name": "k", "metadata": {"token": "t", "made": "here", "seed": "s"}}

    def masked(name):
        shown = discretion.server((name,), live)
        return [key for key, value in (shown | shown["metadata"]).items() if value == MASK]

    assert masked("web") == ["key_name", "token"]
    assert (masked("seeded"), masked("instance"), masked("plain")) == (["seed"], ["token"], [])


def test_a_diff_shows_no_secret():
    child = {"heat_template_version": "2018-08-31", "parameters": {"pin": {"hidden": True, "default": "SECRET-1"}}}
    files = {"child.yaml": json.dumps(child), "file:///env.yaml": json.dumps({"parameters": {"word": "SECRET-2"}})}
    top = bundle(MASK, child={"type": "child.yaml", "properties": {"pin": "S3"}})
    before, after = Bundle(top.template, files, top.environment), bundle("SECRET-4")
    shown = json.dumps(diff(before, after, Discretion(before, after)))
    assert "file child.yaml" in shown and "SECRET" not in shown and "S3" not in shown


def test_a_plan_masks_what_a_template_writes_out_for_a_hidden_parameter():
    child = {"heat_template_version": "2018-08-31", "parameters": {"pin": {"type": "number", "hidden": True}}}
    top = bundle("hunter2", child={"type": "child.yaml", "properties": {"pin": 5432, "port": 5432}})
    changes = [{"name": name, "before": None, "after": 5432} for name in ("pin", "port")]
    result = {"stack": None, "plan": {"updated": [{"properties": changes}]}, "findings": []}
    shown = Discretion(Bundle(top.template, {"child.yaml": json.dumps(child)})).result(result)
    assert [each["after"] for each in shown["plan"]["updated"][0]["properties"]] == [MASK, 5432]
