#!/usr/bin/env bash
# Runs Windows' own Python and wheels under Debian 12's Wine 8.
#
#   tools/wine.sh                          the tests without models, in over an hour on two cores
#   tools/wine.sh tests/core/store -q      the tests, with these arguments for pytest
#   tools/wine.sh --models -m models -n0   the tests of neural models, in about ten minutes
#   tools/wine.sh --installer              builds the installer in dist, and tries it
#
# Needs micromamba, and Debian's wine, wine64, binutils-mingw-w64-x86-64, fonts-noto-core and
# fonts-noto-cjk. The installer also needs nsis, and a screen or xvfb-run.
# The first run sets all up in $GRAMLIGHT_WINE, or else in ~/.cache/gramlight-wine.
set -euo pipefail
cd "$(dirname "$0")/.."
fail() { echo "$1" >&2 && exit 2; }
# With root's powers, Wine would write even to read-only files. Without them, root is a plain user.
if ((EUID == 0)) && ! grep -Eq '^CapEff:\s0+$' /proc/self/status; then
  exec setpriv --bounding-set=-all --inh-caps=-all tools/wine.sh "$@"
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
  # Qt's offscreen platform sees no other fonts. The tests of the layout count on these.
  local noto=/usr/share/fonts/truetype/noto/NotoSans fonts=$system/../Fonts
  cp "$noto"{,Arabic,Devanagari,Hebrew,Thai}-{Regular,Bold}.ttf "$fonts"
  cp /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc "$fonts/NotoSansCJK.otf" # it skips .ttc
  touch "$folder/ready"
}

# From outside, as pip under Wine takes minutes. This does nothing while the pins stay the same.
install_packages() {
  "$folder/uv/bin/uv" pip install -q --python-platform windows --python-version 3.11 \
    --target "$packages" --no-deps "$@"
}

# The pipe is there as Python dies if it writes to a file. Wine is ended after it, since the console
# of a killed worker can stay behind, and would keep the pipe open for ever.
python() {
  (
    trap 'wineserver -k || true' EXIT
    wine "$folder/python/python.exe" "$@"
  ) 2>&1 | cat
}

build_folder() {
  install_packages -r requirements/frozen.txt
  # Where PyInstaller finds the DLLs that this Python needs.
  WINEPATH="Z:$folder/python;Z:$folder/python/Library/bin" python packaging/build.py
  if grep -rlaE 'Wine (builtin|placeholder) DLL' dist/Gramlight ||
    find dist/Gramlight | grep -iE '/(icu\w*|mscms|bcryptprimitives)\.dll$'; then
    fail "These stand in for parts of Windows, and must not be shipped."
  fi
}

try_installer() {
  local installed=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Programs/Gramlight
  rm -rf "$installed"
  wine "$1" /S
  diff -rq -x uninstall.exe dist/Gramlight "$installed"
  python packaging/check.py "Z:$installed/gramlight.exe"
  touch "$installed/my.gramlight"
  wine "$installed/uninstall.exe" /S
  wineserver -w # as the uninstaller hands over to a copy of itself
  [[ $(ls -A "$installed") == my.gramlight ]] || fail "The uninstaller must leave a job, and no more."
  echo "ok: uninstalled"
}

[[ -e $folder/ready ]] || install_python
packages=$folder/python/Lib/site-packages
install_packages -r requirements/app.txt -r requirements/mecab.txt -r requirements/dev.txt -e .
if [[ " $* " == *" --models "* ]]; then
  install_packages -rrequirements/{models,dev-models}.txt
  export OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false # with threads, a test stalled under Wine
fi
cp -ru "$packages"/lib/site-packages/* "$packages" # MeCab's DLLs, which --target misplaces

unset PYTHONPATH
[[ -z ${GRAMLIGHT_DATA-} ]] || export GRAMLIGHT_DATA=Z:$GRAMLIGHT_DATA # Wine's drive for "/"
export PYTHONPYCACHEPREFIX='C:\pycache'
export HF_HUB_DISABLE_SYMLINKS=1 # Wine reports a link as made, but makes none
export HF_HUB_ETAG_TIMEOUT=300 # seconds; a far longer one from outside overflows Windows' sockets
export KMP_AFFINITY=disabled # or PyTorch aborts, as Wine cannot list a node's processors
if [[ ${1-} == --installer ]]; then
  command -v makensis >/dev/null || fail "The installer needs Debian's nsis."
  rm -f dist/Gramlight-*-setup.exe
  build_folder
  python3 packaging/installer.py # out here, where NSIS is
  try_installer dist/Gramlight-*-setup.exe
else
  # Qt warns that Wine has no precise timer.
  python -m pytest -p support.wine -n3 --dist worksteal --color=no -o 'cache_dir=C:\pytest-cache' \
    -o 'qt_log_ignore=This.plugin.does.not.support|.*precise.timer' "$@"
fi
