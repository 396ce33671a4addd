---
# ansible-playbook anneal.heat.convert -e convert_src=templates/ -e convert_release=mitaka -e convert_dest=out/
#
# Each option of anneal.heat.template_convert is the variable convert_<option>.
- name: Convert templates
  hosts: localhost
  connection: local
  gather_facts: false
  vars_files: [vars/working_directory.yml]
  vars:
    _convert_src: "{{ [_working_directory, convert_src | expanduser] | path_join }}"
    _convert_dest: "{{ [_working_directory, convert_dest | expanduser] | path_join }}"
    _convert_environment: >-
      {{ convert_environment.split(',') if convert_environment | default([]) is string
         else convert_environment | default([], true) }}
    _convert_writes: "{{ convert_dest | default('') is truthy or convert_in_place | default(false) | bool }}"
  tasks:
    - name: Convert
      anneal.heat.template_convert:
        src: "{{ _convert_src if convert_src | default('') else omit }}"
        dest: "{{ _convert_dest if convert_dest | default('') else omit }}"
        environment: >-
          {{ [_working_directory] | product(_convert_environment | select | map('expanduser'))
             | map('path_join') | list }}
        content: "{{ convert_content | default(omit) }}"
        in_place: "{{ convert_in_place | default(omit) }}"
        keep_going: "{{ convert_keep_going | default(omit) }}"
        backup: "{{ convert_backup | default(omit) }}"
        version: "{{ convert_version | default(omit) }}"
        release: "{{ convert_release | default(omit) }}"
        ignore: "{{ convert_ignore | default(omit) }}"
        source_release: "{{ convert_source_release | default(omit) }}"
        source_version: "{{ convert_source_version | default(omit) }}"
        select_to_path: "{{ convert_select_to_path | default(omit) }}"
        native_resources: "{{ convert_native_resources | default(omit) }}"
        migrate: "{{ convert_migrate | default(omit) }}"
        mapping: "{{ convert_mapping | default(omit) }}"
        drop: "{{ convert_drop | default(omit) }}"
        hint_tags: "{{ convert_hint_tags | default(omit) }}"
        replace_deprecated: "{{ convert_replace_deprecated | default(omit) }}"
        bind: "{{ convert_bind | default(omit) }}"
        bind_defaults: "{{ convert_bind_defaults | default(omit) }}"
        assume: "{{ convert_assume | default(omit) }}"
        flavors: "{{ convert_flavors | default(omit) }}"
        images: "{{ convert_images | default(omit) }}"
        url_imports: "{{ convert_url_imports | default(omit) }}"
      # Ansible shows a diff only for a change, and with nowhere to write only check mode reports one.
      check_mode: "{{ ansible_check_mode or (ansible_diff_mode and not _convert_writes) }}"
      register: convert_result

    - name: Show the outcome
      ansible.builtin.debug:
        msg: "{{ convert_result.content.splitlines() if 'content' in convert_result else convert_result.summary }}"
