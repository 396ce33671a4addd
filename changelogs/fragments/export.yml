---
minor_changes:
  - The new module ``stack_export`` writes one stack, or every stack of a project, back to template files.
bugfixes:
  - stack - a nested template that another client sent in a different layout no longer counts as a change.
