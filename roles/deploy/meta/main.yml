---
galaxy_info:
  author: The anneal.heat contributors
  description: Convert a template, deploy it and verify what landed
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
  standalone: false
