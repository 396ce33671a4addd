---
major_changes:
  - >-
    The module ``template_validate`` and the command ``anneal validate`` find the mistakes in templates and
    environments without a cloud, for any release, each with its line. The command also writes SARIF, JUnit and GitHub
    annotations, and runs as the pre-commit hook ``anneal-validate``.
breaking_changes:
  - >-
    A conversion with ``release`` now refuses a template whose result does not validate on that release, also for a
    file that a named template includes and that is missing, and ``template_info`` reports it as blocked. Before you upgrade, run
    ``anneal validate SRC --release RELEASE`` and correct what it finds, or give the ``environment`` that the templates
    need. To convert such a template anyway, name the check in ``ignore``, such as ``ignore=include-missing``. For
    fragments, use ``version``, which does not validate. ``stack`` still leaves the verdict to the cloud.
  - >-
    ``anneal convert`` prints the severity after the line of each finding, as in ``web.yaml:41: error: ...``. A script
    that parses this text must allow for it, or use ``--json``.
minor_changes:
  - >-
    ``anneal info`` cuts the long lists of a large folder short; ``--all`` shows everything. With ``--version`` it
    says ``unchanged`` in place of ``ready``, which now means validated.
  - On a terminal, each finding shows its source line with a caret.
bugfixes:
  - >-
    ``template_info`` and ``anneal info`` named an oldest release that rejects the template. Each release that they name
    is now validated, so a template with a mistake has none. This takes about twice the time.
