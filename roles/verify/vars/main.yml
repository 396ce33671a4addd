---
# The arguments of regex_replace that put verify_folder before a relative path, and leave other paths and URLs alone.
_verify_anchor:
  - '^(?![/~]|\w+://)'
  - "{{ [verify_folder, ''] | path_join | replace(_verify_backslash, _verify_backslash * 2) }}"
_verify_backslash: '\'
