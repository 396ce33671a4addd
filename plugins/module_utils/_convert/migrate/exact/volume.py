"""AWS::EC2::Volume and AWS::EC2::VolumeAttachment as Cinder's types."""

from __future__ import annotations

from ..migration import Migration
from ..tags import as_metadata

VOLUME = Migration(
    "AWS::EC2::Volume",
    "OS::Cinder::Volume",
    # Heat takes SnapshotId for the id of a backup, which it restores.
    {"AvailabilityZone": "availability_zone", "Size": "size", "SnapshotId": "backup_id", "Tags": "metadata"},
    lambda draft, name: {"metadata": as_metadata(draft, name)},
    differences=["The new volume has none of the old one's data, and its description no longer repeats its name"],
)

ATTACHMENT = Migration(
    "AWS::EC2::VolumeAttachment",
    "OS::Cinder::VolumeAttachment",
    {"InstanceId": "instance_uuid", "VolumeId": "volume_id", "Device": "mountpoint"},
)
