---
- name: Configure the servers of the store
  hosts: stack_store
  become: true
  gather_facts: false
  tasks:
    - name: Wait for the server to boot
      ansible.builtin.wait_for_connection:

    # cloud-init mounts the volume once Heat has attached it. Anything written earlier would end up hidden below it.
    - name: Wait for the volume's filesystem
      ansible.builtin.wait_for:
        path: "{{ heat_outputs.data_folder }}/lost+found"

    - name: Tell each server of its peer
      ansible.builtin.copy:
        dest: "{{ heat_outputs.data_folder }}/{{ heat_resource }}.conf"
        mode: "0644"
        content: |
          listen = {{ heat_outputs.members[heat_resource] }}
          {% for name, address in heat_outputs.members.items() if name != heat_resource %}
          peer = {{ address }}
          {% endfor %}
