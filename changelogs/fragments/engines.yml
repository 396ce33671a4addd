---
minor_changes:
  - >-
    template_convert, template_info, stack, the filters and the command - the new option ``source_release`` names the
    release on which the templates work today. The result keeps the meaning that they have there.
  - >-
    template_convert - a result is now exact on the engine of the target release, or on the first engine of the target
    version. Among other things, ``repeat`` keeps its numbers and its order, and a string parameter's default is text.
bugfixes:
  - template_convert - ``str_replace`` is no longer refused or warned about for old releases where it works as written.
  - template_convert - ``Fn::FindInMap`` with a key that can miss now becomes something that engines up to kilo accept.
  - template_convert - security rules written for AWS with port 0, or with ports on a protocol that has none, now deploy.
breaking_changes:
  - >-
    template_convert, stack - icehouse and juno ignore an empty value for a list or json parameter, so a template that
    reads one is refused for them. So is passing a value of unknown type to a nested template, where an engine before
    newton is strict about it. If your values are not affected, add the new assumption ``safe_values``.
  - >-
    template_convert, stack - for a release before ussuri, more templates are rewritten or refused, so that they mean
    what they mean on the newest release. If yours were written for the old release, set ``source_release`` to it
    (``deploy_source_release`` in the role), and they keep the meaning that they have there.
  - >-
    template_convert, stack - TOSCA's ``get_artifact`` now gives the path of the file on the server, as TOSCA specifies,
    and is refused outside an operation's inputs. A script that used the input as the file's text must read the file.
  - >-
    template_convert, stack - in a template written for AWS, an instance whose ``UserData`` is for cloud-init, such as
    ``#cloud-config``, becomes an ``OS::Nova::Server``, because that user data did nothing before. In a deployed stack
    this replaces the server; remove the ``UserData`` to keep it.
