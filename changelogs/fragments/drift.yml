breaking_changes:
  - >-
    stack_verify, stack, and the roles verify and deploy - verification now also runs the checks ``exists`` and
    ``properties``, so a stack fails if a resource was deleted, stopped or changed without Heat, or if a member of a
    group has an old launch configuration. With ``strict``, a property that depends on a hidden parameter needs that
    value. To run only the former checks, set ``kinds`` (``verify_kinds``, ``deploy_kinds``) to
    ``[metadata, hints, placement, volume, resource_metadata]``.
minor_changes:
  - stack_verify - each mismatch says what would repair it, in ``checks[].repair`` and in the summary and reports.
  - stack_verify - ``coverage`` and the summary count the resources that were checked, and the others by type.
bugfixes:
  - stack_verify, stack_signal - a cloud whose policy refuses to show a stack's environment no longer fails the task.
  - stack_verify - a stack fails if its last update failed, even if a later stack check or resume succeeded.
  - stacks inventory - ``tags`` no longer selects every stack on a cloud older than liberty.
