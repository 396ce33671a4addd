---
# ansible-playbook audit.yml -e release=2026.1
- name: Find the stacks that a new release would break
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Export every stack of the project
      anneal.heat.stack_export:
        dest: "{{ playbook_dir }}/exported"
      register: export

    - name: Validate each one for the new release
      anneal.heat.template_validate:
        src: "{{ item.template }}"
        environment: ["{{ item.environment }}"]
        release: "{{ release }}"
      loop: "{{ export.stacks }}"
      loop_control:
        label: "{{ item.name }}"
      register: validation
      ignore_errors: true

    - name: Summary
      ansible.builtin.debug:
        msg: >-
          {{ broken | length }} of {{ export.stacks | length }} stacks would break on {{ release }}:
          {{ broken | join(', ') or 'none' }}
      vars:
        broken: "{{ validation.results | select('failed') | map(attribute='item.name') | list }}"
      failed_when: broken | length > 0
