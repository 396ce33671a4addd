"""Properties that Heat's AWS types accept and do nothing with."""

from __future__ import annotations

from ..draft import Draft


def never_sent(draft: Draft, name: str, key: str) -> None:
    if key in draft.properties[name]:
        draft.differs(name, f"Heat never sent {key} to the cloud, so that is left out")
