#!/bin/sh
# Puts Gramlight, where it now lies, into this user's applications menu.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
  grep -v '^Exec=\|^Icon=' "$here/gramlight.desktop"
  printf 'Exec="%s/gramlight-window" %%F\nIcon=%s/gramlight.png\n' "$here" "$here"
} >"$menu/gramlight.desktop"
echo "Added $menu/gramlight.desktop"
