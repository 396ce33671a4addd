---
security_fixes:
  - stack - no part of a secret shows when Heat cuts a reason short, or when a service escapes or encodes the value.
  - >-
    stack, stack_info - where the task does not know the hidden values, the reason of a resource that reads one keeps
    only the resource and the kind of error. Run ``openstack stack failures list NAME`` to read all of it.
  - stack - a task that fails masks the outputs that hold a random string, a private key or a signed URL.
  - stack - a diff no longer shows the environment files that ``openstack stack create`` left in a stack.
  - stack_info - a secret that is handed to an ``OS::Heat::Stack`` is masked when that stack is listed.
  - stack, stack_info - the default of a hidden parameter is masked in the inline template of an ``OS::Heat::Stack`` too.
  - With ``-vvv``, the modules no longer print the value of an unknown option, which may be a misspelt secret one.
breaking_changes:
  - >-
    stacks inventory - outputs and metadata that read a hidden parameter or a generated credential are masked. Read a
    generated output with ``anneal.heat.stack_info`` instead. A server whose name is a hidden value is named by its ID.
bugfixes:
  - >-
    stack, stack_info - an output or a parameter that reads no secret is returned exactly, even if it has the same text
    as a secret.
