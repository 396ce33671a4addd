#!/bin/sh
# Heat passes each input of the operation as a variable.
set -eu
mkdir -p "/var/www/html/${folder:?}"
printf '%s\n' "${greeting:?}" >"/var/www/html/$folder/index.html"
