"""Runs Gramlight and each peer in turn on the same input, and stops if their answers differ.

python3 run.py bench [PART ...]
"""

import compileall
import sys
from importlib import import_module

from harness import FOLDER

PARTS = (
    "keystrokes",
    "lanes",
    "scoring",
    "significance",
    "starting",
    "decoding",
    "large_job",
    "verdict",
    "review",
    "packages",
    "endurance",
    "repetition",
)
ON_REQUEST = ("quick", "million", "memory")


def main(parts):
    if unknown := set(parts) - set(known := (*PARTS, *ON_REQUEST)):
        raise SystemExit(f"There is no part {unknown.pop()}. Choose from: {' '.join(known)}")
    # The peers' installer did this for them.
    for root in ("core", "gui_app", "benchmarks"):
        compileall.compile_dir(FOLDER.parent / root, quiet=1)
    print("| Work | Gramlight | Peer | Its time and memory | Speed-up |\n|---|---|---|---|---|")
    for part in parts or PARTS:
        import_module(part).main()


if __name__ == "__main__":
    main(sys.argv[1:])
