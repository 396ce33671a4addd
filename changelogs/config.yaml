---
title: anneal.heat
changes_file: changelog.yaml
changes_format: combined
changelog_nice_yaml: true
changelog_sort: version
notesdir: fragments
keep_fragments: false
mention_ancestor: false
use_fqcn: true
output:
  - file: CHANGELOG.rst
    format: rst
