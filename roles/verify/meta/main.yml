---
galaxy_info:
  author: The anneal.heat contributors
  description: Verify what a Heat stack declares against the live cloud
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
  standalone: false
