minor_changes:
  - Each finding has a ``column`` beside its ``line``.
  - template_convert - ``bind_defaults`` merges the values of several environments by their ``parameter_merge_strategies``, as Heat does.
  - template_convert - one budget of work now bounds all the folding in a template. A file past a limit is still refused, but that can take as long as converting a good file at the limit.
bugfixes:
  - template_convert, template_info - a registry entry for one resource no longer holds for resources of the same name in nested templates. A stub type there was passed as ready.
  - template_convert, template_info - the template of an ``OS::Heat::Stack`` is converted and checked like any nested template.
