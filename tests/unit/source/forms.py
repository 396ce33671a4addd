"""The ways in which people save a template. Each form takes its text and gives the bytes."""

from __future__ import annotations

import json
from random import Random

import yaml
from ansible_collections.anneal.heat.tests.fuzz.properties import load_as_heat_does
from ansible_collections.anneal.heat.tests.unit.source.random_styles import Printer


def as_yaml(text):
    return dumped(text) if text.startswith("{") else text


def dumped(text, **style):
    return yaml.safe_dump(load_as_heat_does(text), sort_keys=False, **style)


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "no final newline": lambda text: dumped(text).rstrip("\n").encode(),
    "scripts and emoji": lambda text: f"# \u706b \u043e\u0433\u043e\u043d\u044c \U0001f525\n{as_yaml(text)}".encode(),
    "markers": lambda text: dumped(text, explicit_start=True, explicit_end=True).encode(),
    "wide indentation": lambda text: dumped(text, indent=7, width=40).encode(),
    "flow": lambda text: dumped(text, default_flow_style=True).encode(),
    "all quoted": lambda text: dumped(text, default_style='"').encode(),
    "compact JSON": lambda text: json.dumps(load_as_heat_does(text), separators=(",", ":")).encode(),
    "JSON with tabs": lambda text: json.dumps(load_as_heat_does(text), indent="\t").encode(),
    "anchors, merges and a mix": lambda text: Printer(Random(1)).document(load_as_heat_does(text)).encode(),
}
