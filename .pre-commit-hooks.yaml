---
- id: anneal-validate
  name: anneal validate
  description: Find the mistakes in Heat templates and environment files, without a cloud
  entry: anneal validate --skip-other-files
  language: python
  types: [text]
  files: (?i)\.(ya?ml|json|template|hot)$
  # In one run, a nested template that several files share is reported once.
  require_serial: true

# These two take a folder, in which anneal tells templates from other YAML by their content:
#   args: [templates, --release, wallaby]
- id: anneal-check
  name: anneal convert --check
  description: Fail if a template needs a conversion, or cannot have one
  entry: anneal convert --check
  args: [.]
  language: python
  files: (?i)\.(json|template|ya?ml)$
  pass_filenames: false

- id: anneal-convert
  name: anneal convert --in-place
  description: Convert HOT templates in place
  entry: anneal convert --in-place
  args: [.]
  language: python
  files: (?i)\.(json|template|ya?ml)$
  pass_filenames: false
