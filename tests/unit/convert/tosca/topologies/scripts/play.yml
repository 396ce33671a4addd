---
- name: Do nothing
  hosts: localhost
