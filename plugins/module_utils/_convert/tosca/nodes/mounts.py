"""The script with which cloud-init mounts attached volumes."""

from __future__ import annotations

from ...._language.calls import Node as Value
from ..build import Build
from ..values.parameters import parameter_name
from .attachment import Attachment
from .block_storage import is_shared, volume_id

# The id and the folder arrive as a quoted here-document, so that the shell takes nothing in them for code.
_SCRIPT = r"""#!/bin/sh
mount_volume() {
  read -r id && IFS= read -r folder || return
  # Heat attaches a volume after the server starts. Its serial is the start of its id.
  serial=$(printf %.20s "$id")
  [ ${#serial} = 20 ] || { echo "$id is not the id of a volume." >&2; return 1; }
  tries=0
  until disk=$(ls -d /dev/disk/by-id/*"$serial"* 2>/dev/null | head -n 1) && [ -e "$disk" ]; do
    tries=$((tries + 1))
    [ "$tries" -le 600 ] || { echo "The volume $id did not appear." >&2; return 1; }
    sleep 1
  done
  # blkid ends with 2 if it finds no signature of any kind, but also if it cannot read.
  dd if="$disk" of=/dev/null bs=1048576 count=1 2>/dev/null || return
  blkid -p "$disk" >/dev/null
  if [ $? = 2 ] && [ "$1" = format-if-blank ]; then
    mkfs.ext4 -q "$disk" || return
  fi
  mkdir -p "$folder" && mount "$disk" "$folder" || return
  escaped=$(printf %s "$folder" | sed 's/\\/\\134/g; s/ /\\040/g; s/\t/\\011/g')
  printf '%s %s auto defaults,nofail 0 2\n' "$disk" "$escaped" >>/etc/fstab
}
status=0
"""


def mount_script(build: Build, attachments: list[Attachment]) -> Value:
    """None if there is nothing to mount."""
    mounted = [attachment for attachment in attachments if attachment.folder is not None]
    # A folder inside another is mounted after it.
    mounted.sort(key=lambda attachment: str(build.parameters.preview(attachment.folder)).rstrip("/").count("/"))
    pieces: list[Value] = []
    for relationship, _device, folder in mounted:
        shared = is_shared(relationship.target)
        if shared:
            message = (
                f'Several servers attach "{relationship.target.name}", and an ordinary filesystem would be corrupted, '
                "so it is never formatted. Make it from a snapshot with a cluster filesystem."
            )
            build.notes.warning("tosca-attachment", relationship.target.part, message)
        mode = "never-format" if shared else "format-if-blank"
        pieces += [f"mount_volume {mode} <<'END' || status=1\n", volume_id(build, relationship.target)]
        pieces += ["\n", _on_one_line(folder), "\nEND\n"]
    return build.functions.concat([_SCRIPT, *pieces, "exit $status\n"]) if pieces else None


def _on_one_line(folder: Value) -> Value:
    """A further line could end the here-document. A constant was checked, and a whole input is constrained."""
    if isinstance(folder, str) or parameter_name(folder):
        return folder
    return {"str_replace": {"template": folder, "params": {"\n": " "}}}
