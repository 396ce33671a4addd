---
- name: Deploy
  hosts: localhost
  gather_facts: false
  module_defaults:
    group/anneal.heat.openstack:  # was group/openstack.cloud.openstack
      cloud: "{{ cloud }}"
  tasks:
    - name: Bring the stack up to date
      ansible.builtin.import_tasks: tasks/stack.yml
