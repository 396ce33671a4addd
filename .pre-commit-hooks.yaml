---
- id: anneal-validate
  name: Validate Heat templates
  description: Find the mistakes in Heat templates and environment files, without a cloud.
  entry: anneal validate --skip-other-files
  language: python
  types: [text]
  files: (?i)\.(ya?ml|json|template|hot)$
  # In one run, a nested template that several files share is reported once.
  require_serial: true
