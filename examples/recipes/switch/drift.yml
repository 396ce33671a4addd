---
- name: Look for drift, and change nothing
  hosts: localhost
  gather_facts: false
  module_defaults:
    group/anneal.heat.openstack:
      cloud: "{{ cloud }}"
  tasks:
    - name: Compare the stack with the repository
      ansible.builtin.import_tasks: tasks/stack.yml
      check_mode: true
      diff: true

    - name: Compare the servers and volumes with the stack
      anneal.heat.stack_verify:
        name: "{{ stack_name }}"

    - name: Fail if a deployment would change something
      ansible.builtin.assert:
        that: shop is not changed
        fail_msg: The stack is not what the repository says. The diff above shows how.
