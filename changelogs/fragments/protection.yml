---
breaking_changes:
  - >-
    stack - with the default ``protect``, an update that rebuilds a server is now refused, because that erases its root
    disk. This covers a new ``image``, new ``user_data`` with the policy ``REBUILD``, and a volume's new ``backup_id``.
    To go on rebuilding servers, set ``protect: [OS::Cinder::Volume, AWS::EC2::Volume]`` in that task, or
    ``deploy_protect`` in the role.
  - >-
    stack - a resource that is erased in place is listed in the new ``plan.rebuilt``, and no longer in ``plan.updated``.
    Read both lists where you need every resource that keeps its ID.
  - >-
    stack - ``properties`` in an entry of ``plan`` is now a list of maps with ``name``, ``before`` and ``after``. For the
    names alone, use ``properties | map(attribute='name')``. A replaced resource lists every property that changes, and
    those that cause the replacement have ``forces``.
  - >-
    stack - an update is refused if Heat would shrink a scaling group of protected members back to a
    ``desired_capacity`` that the edit does not lower. Leave that property out of a group that has scaling policies, or
    set it to the group's present size.
bugfixes:
  - stack - Heat deleted a running member of a scaling group after a failed update. Such an update is now refused.
  - stack - a change to the ``Metadata`` of a launch configuration could delete servers in a rolling update.
  - stack - Nova could delete a volume that the template still declared, along with its server.
  - stack - after a replacement had failed, the old server or volume was no longer protected.
  - stack - a new region for an ``OS::Heat::Stack`` was planned as an update, though Heat replaces all that is in it.
  - stack - protection now follows the defaults of icehouse and juno, and covers nested resources on icehouse.
  - >-
    stack - check mode passed some updates that the module's own restrictions then stopped halfway. Both are now refused
    before anything is sent, also where a hidden value or a failed resource causes the replacement.
  - >-
    stack - an update that both lowers the desired size of a scaling group and starts a rolling update is refused if
    Heat would leave a member on its old definition.
  - >-
    stack - a resource group could lose a member that the edit did not name, after a failed update with
    ``removal_policies``, or in a rolling update that also lowered ``count`` while a member had failed.
  - stack - a server or a volume that came up after Heat had given up on creating it was not protected.
  - stack - removing one server while a group gains members is no longer refused as a rename.
