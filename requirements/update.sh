#!/usr/bin/env bash
# Rewrites the pins from pyproject.toml, for every platform and from Python 3.11 up. Needs uv.
# Pins that still fit stay as they are; pass --upgrade to move them.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }
extras() {
  python3 -c 'import sys, tomllib
extras = tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]
print(*(each for name in sys.argv[1:] for each in extras[name]), sep="\n")' "$@"
}
# What PyTorch needs for a GPU differs by build, so pip is left to choose it.
without_gpu_libraries() { sed -i.old -E '/^(nvidia-|cuda-|triton)/d' "$1" && rm "$1.old"; }

pin pyproject.toml --group build -o requirements/app.txt "$@"
extras ja ko | pin - -o requirements/mecab.txt "$@"
pin --group dev -c requirements/app.txt -o requirements/dev.txt "$@"
(extras models; echo torch==2.13.0) | pin - -c requirements/app.txt -o requirements/models.txt "$@"
without_gpu_libraries requirements/models.txt
pin --group dev-models -c requirements/dev.txt -c requirements/models.txt \
  -o requirements/dev-models.txt "$@"
without_gpu_libraries requirements/dev-models.txt
pin --group bench -c requirements/app.txt -c requirements/models.txt -o requirements/bench.txt "$@"
pin --group frozen -c requirements/app.txt -o requirements/frozen.txt "$@"
