---
- name: Add a web server
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Signal the policy, and wait for the server
      anneal.heat.stack_signal:
        name: ported-shop
        resource: ScaleUp
      register: scaling

    - name: Summary
      ansible.builtin.debug:
        msg: "{{ scaling.msg }}"
