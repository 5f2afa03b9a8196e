#!/usr/bin/env bash
# Runs tests on Windows' own Python and wheels, under Debian 12's Wine 8. Arguments go to pytest:
#
#   tools/wine.sh tests/core/store -q
#
# Needs micromamba, and Debian's wine, wine64, binutils-mingw-w64-x86-64 and fonts-dejavu-core.
# The first run sets all up in $GRAMLIGHT_WINE, or else in ~/.cache/gramlight-wine.
set -euo pipefail
cd "$(dirname "$0")/.."
if ((EUID == 0)); then
  echo "Run this as a plain user: as root, Wine writes even to read-only files." >&2
  exit 2
fi

folder=$(realpath -m "${GRAMLIGHT_WINE:-$HOME/.cache/gramlight-wine}")
export WINEPREFIX=$folder/prefix WINEDEBUG=-all LANG=C.UTF-8
system=$WINEPREFIX/drive_c/windows/system32
# Disabled: offers to install Mono and Gecko, desktop entries, a crash dialog that nobody would
# answer, and the mount manager, which slows every stat. Preferred to Wine's: two DLLs from below.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe,mountmgr.sys=d;ucrtbase,mscms=n,b'

# Builds the DLL $1 from lines of "function = other_dll.function", or of "function = zero".
forwarding_dll() {
  { echo EXPORTS && cat; } >"$folder/dll.def"
  printf '.globl zero\nzero: xor %%eax, %%eax\nret\n' | x86_64-w64-mingw32-as -o "$folder/dll.o"
  x86_64-w64-mingw32-ld --shared -e 0 -o "$system/$1.dll" "$folder"/dll.{def,o}
}

install_python() {
  mkdir -p "$folder"
  local create=(micromamba create -qy -r "$folder/mamba" -c conda-forge)
  "${create[@]}" -p "$folder/uv" uv
  # Python 3.12 calls functions that Wine 8 does not have.
  "${create[@]}" -p "$folder/python" --platform win-64 python=3.11 icu
  rm -rf "$folder/python/lib" # Wine would take it for Lib
  wine winecfg -v win10 &>/dev/null
  wineserver -w

  cp "$folder"/python/Library/bin/icu{uc,dt}[0-9]*.dll "$folder/python/ucrtbase.dll" "$system"
  # Qt calls ICU by names without a version, as Windows ships it.
  x86_64-w64-mingw32-objdump -p "$system"/icuuc[0-9]*.dll | grep -oiE '\bucnv_\w+_[0-9]+$' |
    sort -u | sed -E 's/(.*)_([0-9]+)/\1 = icuuc\2.&/' | forwarding_dll icuuc
  # Wine aborts when Qt asks for the screen's colour profile.
  printf '%s = zero\n' OpenColorProfileW CloseColorProfile WcsCreateIccProfile \
    GetColorProfileFromHandle | forwarding_dll mscms
  # Rust's source of random numbers.
  echo 'ProcessPrng = advapi32.SystemFunction036' | forwarding_dll bcryptprimitives
  # Qt's offscreen platform sees no other fonts.
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$system/../Fonts"
  touch "$folder/ready"
}

[[ -e $folder/ready ]] || install_python
# From outside, as pip under Wine takes minutes. This does nothing while the pins stay the same.
packages=$folder/python/Lib/site-packages
"$folder/uv/bin/uv" pip install -q --python-platform windows --python-version 3.11 \
  --target "$packages" --no-deps -r requirements/app.txt -r requirements/dev.txt
printf 'Z:%s\n' "$PWD"/{core,gui_app,resources} >"$packages/gramlight.pth"

unset PYTHONPATH
export PYTHONPYCACHEPREFIX='C:\pycache'
export HF_HUB_DISABLE_SYMLINKS=1 # Wine reports a link as made, but makes none
# Qt warns that Wine has no precise timer. The pipe is there as Python dies if it writes to a file.
wine "$folder/python/python.exe" -m pytest -n0 -o 'cache_dir=C:\pytest-cache' \
  -o 'qt_log_ignore=This.plugin.does.not.support|.*precise.timer' "$@" 2>&1 | cat
