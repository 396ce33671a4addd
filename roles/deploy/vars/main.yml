---
# The arguments of regex_replace that put deploy_folder before a relative path, and leave other paths and URLs alone.
_deploy_anchor:
  - '^(?![/~]|\w+://)'
  - "{{ [deploy_folder, ''] | path_join | replace(_deploy_backslash, _deploy_backslash * 2) }}"
_deploy_backslash: '\'

_deploy_checks:
  allow_empty: true
  timeout: "{{ deploy_verify_timeout | default(0) }}"
  kinds: "{{ deploy_kinds | default(omit) }}"
  expect: "{{ deploy_expect | default({}) }}"
  strict: "{{ deploy_strict | default(false) }}"
  markdown_report: >-
    {{ deploy_markdown_report | regex_replace(*_deploy_anchor) if deploy_markdown_report | default('') else omit }}
  junit_report: >-
    {{ deploy_junit_report | regex_replace(*_deploy_anchor) if deploy_junit_report | default('') else omit }}

# Only a real change has events. ansible_check_mode does not see the keyword check_mode.
_deploy_headline: >-
  Stack {{ deploy_result.stack.name | default(deploy_name) }}
  {{ ('is ' ~ deploy_result.stack.status if deploy_result.events else 'would change')
     if deploy_result is changed else 'is unchanged' }}
  {%- for action, resources in deploy_result.plan.items() if resources -%}
  {{ ': ' if loop.first else ', ' }}{{ resources | length }} {{ action }}
  {%- endfor %}.{{ ' The template was converted.' if deploy_result.converted else '' }}
