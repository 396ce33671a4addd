---
major_changes:
  - >-
    The commands ``anneal plan``, ``deploy``, ``verify``, ``destroy`` and ``export`` do the jobs of the modules without a
    playbook. They need the extra ``cloud``.
minor_changes:
  - The command has shell completion for bash and zsh.
  - >-
    A task on the controller starts faster, because its module runs from where it is installed. Remote hosts, ``become``,
    ``async`` and other interpreters get the packed module as before.
  - >-
    stack - a task on the controller prints Heat's events while it waits, with secrets masked. It stays quiet with
    ``no_log`` and under a callback that prints JSON.
  - >-
    stack - in diff mode, the plan gives each changed property with its old and new value, marks those that force a
    replacement, and ends with a count.
  - stack - the diff of a create or a deletion lists only the resources. Add ``-v`` to see the files too.
