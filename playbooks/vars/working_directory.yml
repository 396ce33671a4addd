---
# A task starts in the folder of its playbook, which here is inside the collection. Templating happens in the user's.
_working_directory: "{{ '.' | realpath }}"

# The SDK looks for these files in the working directory too. It passes over one that does not exist.
_cloud_files:
  OS_CLIENT_CONFIG_FILE: >-
    {{ [lookup('ansible.builtin.env', 'OS_CLIENT_CONFIG_FILE'), 'clouds.yaml', 'clouds.yml', 'clouds.json']
       | select('file') | first | default('clouds.yaml') | realpath }}
  OS_CLIENT_SECURE_FILE: >-
    {{ [lookup('ansible.builtin.env', 'OS_CLIENT_SECURE_FILE'), 'secure.yaml', 'secure.yml', 'secure.json']
       | select('file') | first | default('secure.yaml') | realpath }}
