"""Prints data as YAML in styles chosen at random, with comments everywhere. It shares no code with the product."""

from __future__ import annotations

import json
import re


class Printer:
    def __init__(self, random):
        self.random = random
        #: Every comment that was printed; no two are alike.
        self.comments = []
        self._anchors = []
        self._names = 0

    def document(self, data):
        pick = self.random.choice
        text = self._comment_lines(0) + pick(["", "", "---\n", "%YAML 1.1\n---\n"])
        if self._chance(0.1) or not data:
            # The comment keeps the text from being JSON.
            text += self._flow(data, 0, anchored=False) + self._comment() + "\n"
        else:
            indent = pick([0, 0, 0, 2])
            text += " " * indent + self._block(data, indent)
        text += pick(["", "", "...\n"])
        if self._chance(0.2) and not re.search(r"[|>]", text):
            text = text.rstrip("\n")
        return text.replace("\n", pick(["\n", "\n", "\r\n"]))

    def _block(self, collection, indent):
        if isinstance(collection, list):
            entries = ["-" + self._value(item, indent, in_list=True) for item in collection]
        else:
            merge, own = self._merge(collection)
            entries = [f"<<: {merge}{self._line_end()}"] if merge else []
            for key, value in own.items():
                if self._chance(0.02):
                    entries.append(f"{self._scalar(key)}: hidden{self._line_end()}")
                lead = f"? {self._scalar(key)}\n{' ' * indent}" if self._chance(0.005) else self._scalar(key)
                entries.append(f"{lead}:{self._value(value, indent, in_list=False)}")
        return "".join(
            (self._comment_lines(indent) + " " * indent if index else "") + entry for index, entry in enumerate(entries)
        )

    def _value(self, value, indent, in_list):
        """What follows a colon or a dash, up to and with the end of its last line."""
        inner = indent + self.random.choice([1, 2, 2, 4])
        if isinstance(value, str) and re.fullmatch(r"(\w[\w #:$]*\n)+", value) and self._chance(0.8):
            lines = "".join(" " * inner + line for line in value.splitlines(keepends=True))
            styles = ["|", f"|{inner - indent}"] + ([">"] if value.count("\n") == 1 else [])
            return f" {self.random.choice(styles)}{self._line_end()}{lines}"
        if value is None and self._chance(0.5):
            return self._line_end()
        if not isinstance(value, (dict, list)) or not value or self._chance(0.3):
            gap = self._line_end() + " " * inner if self._chance(0.1) else " "
            return gap + self._flow(value, inner) + self._line_end() + self._comment_lines(inner)
        if in_list and self._chance(0.7):
            return " " + self._block(value, indent + 2)
        if isinstance(value, list) and not in_list and self._chance(0.4):
            inner = indent
        name = self._new_name()
        head = (f" &{name}" if name else "") + self._line_end() + self._comment_lines(inner)
        text = head + " " * inner + self._block(value, inner)
        self._remember(name, value)
        return text

    def _flow(self, value, indent, anchored=True, in_list=False):
        known = [name for name, anchored_value in self._anchors if repr(anchored_value) == repr(value)]
        if known and self._chance(0.8):
            return f"*{self.random.choice(known)}"
        name = self._new_name() if anchored else None
        if isinstance(value, list):
            text = self._brackets("[", [self._flow(item, indent, in_list=True) for item in value], "]", indent)
        elif isinstance(value, dict):
            merge, own = self._merge(value)
            entries = [f"<<: {merge}"] if merge else []
            entries += [f"{self._scalar(key)}: {self._flow(child, indent)}" for key, child in own.items()]
            is_bare = in_list and len(entries) == 1 and not name and self._chance(0.3)
            text = entries[0] if is_bare else self._brackets("{", entries, "}", indent)
        else:
            text = self._scalar(value)
        self._remember(name, value)
        return f"&{name} {text}" if name else text

    def _brackets(self, opening, entries, closing, indent):
        def gap():
            return self._line_end() + " " * (indent + 1) if self._chance(0.15) else self.random.choice(["", " "])

        last_comma = "," if entries and self._chance(0.1) else ""
        return opening + ",".join(gap() + entry for entry in entries) + last_comma + gap() + closing

    def _merge(self, entries):
        """An alias that `<<` can take for the first keys of a map, and the entries that are still needed."""
        for name, value in self._anchors:
            if isinstance(value, dict) and value and list(value) == list(entries)[: len(value)] and self._chance(0.5):
                own = {
                    key: child for key, child in entries.items() if key not in value or repr(value[key]) != repr(child)
                }
                return self.random.choice([f"*{name}", f"[*{name}]"]), own
        return None, entries

    def _scalar(self, value):
        if value is None or isinstance(value, bool):
            return self.random.choice({None: ["~", "null"], True: ["true", "yes", "On"], False: ["false", "NO"]}[value])
        if not isinstance(value, str):
            return repr(value).replace("e+", ".0e+")
        spellings = [json.dumps(value, ensure_ascii=False).replace("\x85", "\\N")]
        if value.isprintable():
            spellings.append("'" + value.replace("'", "''") + "'")
        if re.fullmatch(r"[A-Za-z]\w*(?:(?:::| )\w+)*|\d{4}-\d\d-\d\d", value) and value not in ("yes", "no"):
            spellings += [value] * 4
        return self.random.choice(spellings)

    def _new_name(self):
        self._names += 1
        return f"a{self._names}" if self._chance(0.15) else None

    def _remember(self, name, value):
        if name:
            self._anchors.append((name, value))

    def _comment(self):
        self.comments.append(f"# note {len(self.comments)}: [it's] \u00e9")
        return " " + self.comments[-1]

    def _line_end(self):
        return (self._comment() if self._chance(0.25) else "") + "\n"

    def _comment_lines(self, indent):
        blank = "\n" if self._chance(0.15) else ""
        return blank + (
            " " * self.random.choice([0, indent]) + self._comment()[1:] + "\n" if self._chance(0.25) else ""
        )

    def _chance(self, probability):
        return self.random.random() < probability
