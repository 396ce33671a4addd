minor_changes:
  - >-
    A conversion now looks into nested templates, ``OS::Heat::Value`` resources and resource groups to fold a function
    such as ``list_concat`` or ``map_merge``. The warning ``relies-on-shape`` marks each such place.
  - >-
    The assumption ``small_values`` lets ``yaql`` stand in for ``list_concat``, ``list_concat_unique``, ``contains``,
    ``filter``, ``permutations`` and newer conditions on newton and ocata. The assumption ``plain_urls`` lets a join stand
    in for ``make_url``. A refusal names the assumption that would lift it.
  - >-
    template_info - the result has ``remedy``, the assumptions and bindings that take blocked templates to the target.
    ``anneal info`` prints them as a command.
bugfixes:
  - A conversion for ocata or pike rewrites an ``if`` that chooses null in a resource, which those releases reject.
