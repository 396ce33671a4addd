---
ancestor: null
releases:
  1.0.0:
    changes:
      release_summary: The first release. It converts HOT between any two versions,
        and CloudFormation and TOSCA to HOT, exactly or not at all. It deploys stacks,
        and verifies that their metadata and scheduler hints reached the servers.
    release_date: '2027-01-01'
  2.0.0:
    changes:
      breaking_changes:
        - A conversion with ``release`` now validates its result, and refuses a template
          that has an error on that release. ``template_info`` reports such a template
          as blocked. Common causes are a server without ``networks`` (rule ``server-network``)
          and a missing included file (rule ``include-missing``). Before you upgrade,
          run ``anneal validate SRC --release RELEASE``. Correct what it finds, or
          give the ``environment`` that the templates need. To convert a template
          anyway, name the rule in ``ignore``, such as ``ignore=server-network``.
          For files that are only parts of a template, use ``version``, which does
          not validate. ``stack`` does not validate first, so deployments are not
          affected.
        - '``anneal convert`` prints the severity after the line of each finding,
          as in ``web.yaml:41: error: ...``. A script that parses this text must allow
          for it, or use ``--json``.'
        - stack - ``converge`` now fails the task on a cloud older than pike, which
          ignored it. Leave the option out there.
        - stack - ``properties`` in an entry of ``plan`` is now a list of maps with
          ``name``, ``before`` and ``after``. For the names alone, use ``properties
          | map(attribute='name')``. A replaced resource lists every property that
          changes, and those that cause the replacement have ``forces``.
        - stack - a resource of a type that the cloud keeps only as a stub, such as
          ``OS::Neutron::LBaaS::LoadBalancer``, now fails the task before anything
          is sent. Use the type that the message names. To go on without the resource,
          map its type to ``OS::Heat::None`` in an environment.
        - stack - a resource that is erased in place is listed in the new ``plan.rebuilt``,
          and no longer in ``plan.updated``. Read both lists where you need every
          resource that keeps its ID.
        - stack - a stack with a resource that is marked unhealthy is now updated,
          so that Heat replaces the resource. If the resource is protected, the task
          fails. Take it out of ``protect``, or reset the mark.
        - stack - an update is refused if it would shrink a scaling group of protected
          servers, and your edit does not lower ``desired_capacity``. That happens
          after a policy has grown the group. Leave that property out of a group that
          has scaling policies, or set it to the group's present size.
        - 'stack - with the default ``protect``, an update that rebuilds a server
          is now refused, because that erases its root disk. This covers a new ``image``,
          new ``user_data`` with the policy ``REBUILD``, and a volume''s new ``backup_id``.
          To go on rebuilding servers, set ``protect: [OS::Cinder::Volume, AWS::EC2::Volume]``
          in that task, or ``deploy_protect`` in the role.'
        - stack_verify, stack, and the roles verify and deploy - verification now
          also runs the checks ``exists`` and ``properties``, so a stack fails if
          a resource was deleted, stopped or changed without Heat, or if a member
          of a group has an old launch configuration. With ``strict``, a property
          that depends on a hidden parameter needs that value. To run only the former
          checks, set ``kinds`` (``verify_kinds``, ``deploy_kinds``) to ``[metadata,
          hints, placement, volume, resource_metadata]``.
        - stacks inventory - outputs and metadata that read a hidden parameter or
          a generated credential are masked. Read a generated output with ``anneal.heat.stack_info``
          instead. A server whose name is a hidden value is named by its ID.
        - template_convert - with ``version``, a template is now refused if the oldest
          release with that version would misread it. For example, icehouse turns
          the outputs of a nested template into text. Give your cloud's ``release``
          instead, or do what the message says.
        - template_convert, stack - TOSCA's ``get_artifact`` now gives the path of
          the file on the server, as TOSCA specifies, and is refused outside an operation's
          inputs. A script that used the input as the file's text must read the file.
        - template_convert, stack - for a release before ussuri, more templates are
          rewritten or refused, so that they mean what they mean on the newest release.
          If yours were written for the old release, set ``source_release`` to it
          (``deploy_source_release`` in the role), and they keep the meaning that
          they have there.
        - template_convert, stack - more templates are refused for old
          releases. For icehouse and juno, it is a template that reads a list or json
          parameter, because they ignore an empty value for it. Before newton, it
          is a template that passes a value of unknown type to a nested template.
          So is any other call that an old engine reads differently for some values.
          If your values are not affected, add the new assumption ``safe_values``.
        - template_convert, stack - in a template written for AWS, an instance whose
          ``UserData`` is for cloud-init, such as ``#cloud-config``, becomes an ``OS::Nova::Server``,
          because that user data did nothing before. In a deployed stack this replaces
          the server; remove the ``UserData`` to keep it.
      bugfixes:
        - A conversion for a release accepted custom constraints that the release
          does not have. They are now refused, or removed with ``assume=valid_inputs``
          (rule ``custom-constraint``).
        - A conversion for a release accepted many properties that the release does
          not have. Such a property is now left out if it is empty or has the default
          value. Otherwise it is refused.
        - A conversion for ocata or pike rewrites an ``if`` that chooses null in a
          resource, which those releases reject.
        - An endpoint override without an API version, or without Heat's project,
          now works.
        - Threshold alarms (``OS::Aodh::Alarm``, ``OS::Ceilometer::Alarm`` and ``AWS::CloudWatch::Alarm``)
          are refused from queens to train and from xena on, where Aodh has none.
          Use a Gnocchi or Prometheus alarm, or map the type in an environment.
        - '``template_info`` and ``anneal info`` named an oldest release that rejects
          the template. Each release that they name is now validated, so a template
          with a mistake has none. This takes about twice the time.'
        - stack - Heat deleted a running member of a scaling group after a failed
          update. Such an update is now refused.
        - stack - Nova could delete a volume that the template still declared, along
          with its server.
        - stack - ``convert=auto`` now also converts CloudFormation that Heat cannot
          read because of a function in a condition, an attribute such as ``GroupId``,
          ``PropagateAtLaunch``, or a ``TemplateURL`` that is a file.
        - stack - a change to the ``Metadata`` of a launch configuration could delete
          servers in a rolling update.
        - stack - a nested template that another client sent in a different layout
          no longer counts as a change.
        - stack - a new region for an ``OS::Heat::Stack`` was planned as an update,
          though Heat replaces all that is in it.
        - stack - a resource group could lose a member that the edit did not name,
          after a failed update with ``removal_policies``, or in a rolling update
          that also lowered ``count`` while a member had failed.
        - stack - a server or a volume was not protected if it became active after
          Heat had timed out on creating it.
        - stack - a stack whose last update failed is no longer reported as ``ok``
          after a stack check, a snapshot or a resume.
        - stack - after a replacement had failed, the old server or volume was no
          longer protected.
        - stack - an update on icehouse or juno no longer waits for the whole timeout,
          and its events are only its own.
        - stack - an update that both lowers the desired size of a scaling group and
          starts a rolling update is refused if Heat would leave a member on its old
          definition.
        - stack - some updates passed check mode, and then stopped halfway to protect
          a resource. They are now refused before anything is sent, also if a hidden
          value or a failed resource causes the replacement.
        - stack - if two tasks update a stack at the same time, Heat keeps one update.
          The other task now fails.
        - stack - on a cloud older than liberty, ``tags`` gives a warning and no longer
          counts as a change on every run.
        - stack - protection now follows the defaults of icehouse and juno, and covers
          nested resources on icehouse.
        - stack - removing one server while a group gains members is no longer refused
          as a rename.
        - stack, stack_info - an output or a parameter that reads no secret is returned
          exactly, even if it has the same text as a secret.
        - stack - a smaller volume, or a change to ``external_id`` or to an immutable
          property, is refused before the update is sent, also in check mode. Heat
          failed the stack on these.
        - stack_verify, stack_signal - a short value in ``secret_parameters`` no longer
          blanks out parts of other words in the result.
        - stack_verify - a stack fails if its last update failed, even if a later
          stack check or resume succeeded.
        - stack_verify, stack_signal - a cloud whose policy refuses to show a stack's
          environment no longer fails the task.
        - stacks inventory - ``tags`` no longer selects every stack on a cloud older
          than liberty.
        - template_convert - the result for an ``Fn::FindInMap`` whose key may be
          missing now works on kilo and older releases.
        - template_convert - ``str_replace`` is no longer refused or warned about
          for old releases where it works as written.
        - template_convert - security rules written for AWS with port 0, or with ports
          on a protocol that has none, now deploy.
        - template_convert, template_info - a registry entry for one resource no longer
          applies to resources of the same name in nested templates. A stub type in
          such a resource was reported as ready.
        - template_convert, template_info - the template of an ``OS::Heat::Stack``
          is converted and checked like any nested template.
      major_changes:
        - The commands ``anneal plan``, ``deploy``, ``verify``, ``destroy`` and ``export``
          do the jobs of the modules without a playbook. They need the extra ``cloud``.
        - The module ``template_validate`` and the command ``anneal validate`` find
          the mistakes in templates and environments without a cloud, for any release,
          each with its line. The command also writes SARIF, JUnit and GitHub annotations,
          and runs as the pre-commit hook ``anneal-validate``.
      minor_changes:
        - A conversion now looks into nested templates, ``OS::Heat::Value`` resources
          and resource groups to fold a function such as ``list_concat`` or ``map_merge``.
          The warning ``relies-on-shape`` marks each such place.
        - A conversion with ``source_release`` writes out the old default of a property
          whose default has changed since, such as ``image_update_policy`` (rule ``changed-default``).
          So does a conversion for icehouse or juno, whose default would replace a
          server when its image changes.
        - A task on the controller starts faster, because its module runs from where
          it is installed. Remote hosts, ``become``, ``async`` and other interpreters
          get the packed module as before.
        - Each finding has a ``column`` beside its ``line``.
        - On a terminal, each finding shows its source line with a caret.
        - The assumption ``small_values`` lets ``yaql`` stand in for ``list_concat``,
          ``list_concat_unique``, ``contains``, ``filter``, ``permutations`` and newer
          conditions on newton and ocata. The assumption ``plain_urls`` lets a join
          stand in for ``make_url``. A refusal names the assumption that would lift
          it.
        - The command has shell completion for bash and zsh.
        - The new module ``stack_export`` writes one stack, or every stack of a project,
          back to template files.
        - The types, properties, attributes and custom constraints of each release
          now come from that release's own engine.
        - Verification checks Octavia's load balancers, listeners, pools, members
          and health monitors.
        - With ``migrate``, LBaaS v1 and v2 become Octavia (or v2, for a release without
          Octavia), Nova's floating IPs become Neutron's, ``OS::Neutron::RouterGateway``
          moves into its router, Designate's domains and records become zones and
          record sets, and threshold alarms become Gnocchi alarms. Each finding says
          what an update would do to a live stack.
        - '``anneal info`` cuts the long lists of a large folder short; ``--all``
          shows everything. With ``--version`` it says ``unchanged`` in place of ``ready``,
          which now means validated.'
        - cloud_info - returns ``mapping``, a draft that gives AWS's instance sizes
          the cloud's flavors.
        - convert filter - messages name options in the form that the filter takes.
        - stack - if an application credential may not create a stack, the message
          says why, and what to do.
        - stack - a task on the controller prints Heat's events while it waits, with
          secrets masked. It stays quiet with ``no_log`` and under a callback that
          prints JSON.
        - stack - an output that Heat could not evaluate gives a warning with Heat's
          reason.
        - stack - each update stores a random receipt in the stack's ``parameter_defaults``,
          as ``anneal.heat::receipt``.
        - stack - in diff mode, the message of a refused or failed update ends with
          the diff.
        - stack - in diff mode, the plan gives each changed property with its old
          and new value, marks those that force a replacement, and ends with a count.
        - stack - the diff of a create or a deletion lists only the resources. Add
          ``-v`` to see the files too.
        - stack - when Heat rejects a template, the message adds the errors that ``template_validate``
          finds, with their lines.
        - stack, stack_verify - with the new option ``variable_prefix``, messages
          name the variables of a role in place of the module's options. The roles
          use it.
        - stack_verify - ``coverage`` and the summary count the resources that were
          checked, and the others by type.
        - stack_verify - each mismatch says what would repair it, in ``checks[].repair``
          and in the summary and reports.
        - template_convert - ``bind_defaults`` merges the values of several environments
          by their ``parameter_merge_strategies``, as Heat does.
        - template_convert - a result is now exact on the engine of the target release,
          or on the first engine of the target version. Among other things, ``repeat``
          keeps its numbers and its order, and a string parameter's default is text.
        - template_convert - the work of evaluating functions is now limited for the
          whole template. A file above a limit is still refused, but that can take
          as long as converting a good file at the limit.
        - template_convert - warns of an instance size, an AMI or a zone that has
          its name from AWS.
        - template_convert, template_info, stack, the filter convert, the role deploy
          and the command - the new option ``migrate`` rewrites the types that the
          target lacks as its own, and lists what differs. It covers templates that
          were written for AWS (instances, volumes, VPCs, security groups, load balancers
          and scaling groups), and types that OpenStack has given up, such as LBaaS.
          ``mapping`` gives the cloud's flavors, images and zones, and ``drop`` names
          what may be left out.
        - template_convert, template_info, stack, the filters and the command - the
          new option ``source_release`` names the release on which the templates work
          today. The result keeps the meaning that they have there.
        - template_info - the result has ``remedy``, the assumptions and bindings
          with which blocked templates convert. ``anneal info`` prints them as a command.
        - With ``--json``, the commands ``convert`` and ``info`` also print a result,
          with ``failed`` and ``msg``, if the value of an option is wrong. A misspelt
          option gets a suggestion.
      release_summary: 'Templates can be validated offline, conversions are judged
        by the engine of each release, and AWS types and retired types can be migrated.
        Deployments refuse more ways to lose data, verification finds drift, and the
        command does the whole job. Read the breaking changes before you upgrade:
        each one gives the step to take.'
      security_fixes:
        - With ``-vvv``, the modules no longer print the value of an unknown option,
          which may be a misspelt secret one.
        - stack - a diff no longer shows the environment files that ``openstack stack
          create`` left in a stack.
        - stack - a task that fails masks the outputs that hold a random string, a
          private key or a signed URL.
        - stack - no part of a secret shows when Heat cuts a reason short, or when
          a service escapes or encodes the value.
        - stack, stack_info - the default of a hidden parameter is masked in the inline
          template of an ``OS::Heat::Stack`` too.
        - stack, stack_info - where the task does not know the hidden values, the
          reason of a resource that reads one keeps only the resource and the kind
          of error. Run ``openstack stack failures list NAME`` to read all of it.
        - stack_info - a secret that is handed to an ``OS::Heat::Stack`` is masked
          when that stack is listed.
    fragments:
      - commands.yml
      - converter.yml
      - deploying.yml
      - drift.yml
      - engines.yml
      - export.yml
      - migrate.yml
      - openstack-migrations.yml
      - protection.yml
      - release.yml
      - schemas.yml
      - secrets.yml
      - stand-ins.yml
      - validation.yml
    modules:
      - description: Write live Heat stacks back to template files
        name: stack_export
        namespace: ''
      - description: Find the mistakes in Heat templates, with their lines, without
          a cloud
        name: template_validate
        namespace: ''
    release_date: '2027-01-02'
