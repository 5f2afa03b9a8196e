#!/usr/bin/env bash
# Rewrites the pins from pyproject.toml, for every platform and from Python 3.11 up. Needs uv.
# Pins that still fit stay as they are; pass --upgrade to move them.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }

pin pyproject.toml --group build -o requirements/app.txt "$@"
python3 -c 'import tomllib
extras = tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]
print(*extras["ja"], *extras["ko"], sep="\n")' | pin - -o requirements/mecab.txt "$@"
pin --group dev --constraint requirements/app.txt -o requirements/dev.txt "$@"
