---
minor_changes:
  - The types, properties, attributes and custom constraints of each release now come from that release's own engine.
  - >-
    A conversion with ``source_release`` writes out the old default of a property whose default has changed since,
    such as ``image_update_policy`` (rule ``changed-default``). So does a conversion for icehouse or juno, whose
    default would replace a server when its image changes.
bugfixes:
  - >-
    A conversion for a release passed many properties that the release lacks. Each one is now left out if it is empty
    or only states the default, and refused otherwise.
  - >-
    A conversion for a release passed custom constraints that the release lacks. They are now refused, or removed with
    ``assume=valid_inputs`` (rule ``custom-constraint``).
  - >-
    Threshold alarms (``OS::Aodh::Alarm``, ``OS::Ceilometer::Alarm`` and ``AWS::CloudWatch::Alarm``) are refused from
    queens to train and from xena on, where Aodh has none. Use a Gnocchi or Prometheus alarm, or map the type in an
    environment.
