breaking_changes:
  - stack - a resource of a type that the cloud keeps only as a stub, such as ``OS::Neutron::LBaaS::LoadBalancer``, now
    fails the task before anything is sent. Use the type that the message names. To go on without the resource, map its
    type to ``OS::Heat::None`` in an environment.
  - stack - ``converge`` now fails the task on a cloud older than pike, which ignored it. Leave the option out there.
  - stack - a stack with a resource that is marked unhealthy is now updated, so that Heat replaces the resource. If
    ``protect`` holds the resource, the task fails. Allow the replacement, or reset the mark.
minor_changes:
  - stack - an output that Heat could not evaluate gives a warning with Heat's reason.
  - stack - in diff mode, the message of a refused or failed update ends with the diff.
  - stack, stack_verify - with the new option ``variable_prefix``, advice names a role's variables. The roles use it.
  - stack - when Heat rejects a template, the message adds the errors that ``template_validate`` finds, with their lines.
  - stack - each update stores a random receipt in the stack's ``parameter_defaults``, as ``anneal.heat::receipt``.
  - stack - a create that is refused to an application credential says why, and what to do.
  - convert filter - advice spells options as the filter's arguments.
bugfixes:
  - stack - ``convert=auto`` now also converts CloudFormation that Heat cannot read because of a function in a condition,
    an attribute such as ``GroupId``, ``PropagateAtLaunch``, or a ``TemplateURL`` that is a file.
  - stack - of two updates at once, the one whose input did not land now fails.
  - stack - a stack whose last update failed is no longer reported as ``ok`` after a stack check, a snapshot or a resume.
  - stack - an update on icehouse or juno no longer waits for the whole timeout, and its events are only its own.
  - stack - on a cloud older than liberty, ``tags`` gives a warning and no longer counts as a change on every run.
  - An endpoint override without an API version, or without Heat's project, now works.
