"""How large a template may be, as read and as folded. Heat's own default is far lower: 524,288 characters."""

from __future__ import annotations

MAX_BYTES = 16 * 1024 * 1024
#: In a file, a key or a scalar counts as one node, and a map or a list as two: its start and its end.
MAX_NODES = 2_000_000
