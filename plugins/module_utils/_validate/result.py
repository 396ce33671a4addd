"""The result of a validation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from .._findings import Finding, has_error


class Validation(NamedTuple):
    #: Whether each file is valid, with all that it nests.
    files: dict[str, bool]
    findings: list[Finding]
    strict: bool = False

    @classmethod
    def of(cls, nests: Mapping[str, Collection[str]], findings: Iterable[Finding], *, strict: bool) -> Validation:
        """`nests` has each file with those on which its verdict rests."""
        order = {name: position for position, name in enumerate(nests)}
        ordered = sorted(
            dict.fromkeys(findings),
            key=lambda each: (order.get(each.file, len(order)), each.file, each.line or 0, each.column or 0),
        )
        users = defaultdict(list)
        for name, children in nests.items():
            for child in children:
                users[child].append(name)
        invalid = {finding.file for finding in ordered if finding.severity == "error"}
        pending = list(invalid)
        for name in pending:
            pending += [user for user in users[name] if user not in invalid]
            invalid.update(users[name])
        return cls({name: name not in invalid for name in nests}, ordered, strict)

    @property
    def failed(self) -> bool:
        return has_error(self.findings) or (self.strict and bool(self.number_of("warning")))

    def number_of(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def summary(self) -> str:
        valid = sum(self.files.values())
        errors, warnings = (f"{(n := self.number_of(kind))} {kind}{'s' * (n != 1)}" for kind in ("error", "warning"))
        text = f"{valid} valid, {len(self.files) - valid} invalid. {errors}, {warnings}."
        return f"{text} In a strict run, a warning fails too." if self.failed and not has_error(self.findings) else text

    def result(self) -> dict[str, Any]:
        """What the module returns, and the command prints as JSON."""
        return {
            "changed": False,
            "files": [{"src": name, "status": "valid" if valid else "invalid"} for name, valid in self.files.items()],
            "findings": [finding._asdict() for finding in self.findings],
            "summary": self.summary(),
        }
