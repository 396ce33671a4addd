minor_changes:
  - Each finding has a ``column`` beside its ``line``.
