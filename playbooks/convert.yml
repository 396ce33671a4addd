---
# ansible-playbook anneal.heat.convert -e convert_src=templates/ -e convert_release=mitaka -e convert_dest=out/
#
# Each option of anneal.heat.template_convert is the variable convert_<option>.
- name: Convert templates
  hosts: localhost
  connection: local
  gather_facts: false
  vars:
    # A task starts in the folder of its playbook, which here is inside the collection.
    _convert_folder: "{{ '.' | realpath }}"
    _convert_environment: >-
      {{ [_convert_folder]
         | product([convert_environment | default([])] | flatten | map('expanduser'))
         | map('path_join') | list }}
  tasks:
    - name: Convert
      anneal.heat.template_convert:
        src: "{{ [_convert_folder, convert_src | expanduser] | path_join if convert_src | default('') else omit }}"
        dest: "{{ [_convert_folder, convert_dest | expanduser] | path_join if convert_dest | default('') else omit }}"
        environment: "{{ _convert_environment }}"
        content: "{{ convert_content | default(omit) }}"
        in_place: "{{ convert_in_place | default(omit) }}"
        keep_going: "{{ convert_keep_going | default(omit) }}"
        backup: "{{ convert_backup | default(omit) }}"
        version: "{{ convert_version | default(omit) }}"
        release: "{{ convert_release | default(omit) }}"
        source_version: "{{ convert_source_version | default(omit) }}"
        select_to_path: "{{ convert_select_to_path | default(omit) }}"
        native_resources: "{{ convert_native_resources | default(omit) }}"
        hint_tags: "{{ convert_hint_tags | default(omit) }}"
        replace_deprecated: "{{ convert_replace_deprecated | default(omit) }}"
        bind: "{{ convert_bind | default(omit) }}"
        bind_defaults: "{{ convert_bind_defaults | default(omit) }}"
        assume: "{{ convert_assume | default(omit) }}"
        flavors: "{{ convert_flavors | default(omit) }}"
        images: "{{ convert_images | default(omit) }}"
        url_imports: "{{ convert_url_imports | default(omit) }}"
      register: convert_result

    - name: Show the outcome
      ansible.builtin.debug:
        msg: "{{ convert_result.content.splitlines() if 'content' in convert_result else convert_result.summary }}"
