"""The processor time of `gramlight check`, beside that of another checkout, and their findings."""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from inputs import corpus

HERE = Path(__file__).parents[1]
SIZES = 1_000, 10_000
# WMT22 has 2,037 sentences, so the large job has five translations of them in a row.
TRANSLATIONS = "refA.de", "sys.Online-B.de", "refB.de", "sys.PROMT.de", "sys.OpenNMT.de"


def write_job(folder, size):
    sources = ["source.en"] * len(TRANSLATIONS)
    for name, parts in (("source.en", sources), ("output.de", TRANSLATIONS)):
        text = b"".join((corpus("wmt22/en-de") / part).read_bytes() for part in parts)
        (folder / name).write_bytes(b"".join(text.splitlines(keepends=True)[:size]))


def check(checkout, folder):
    """The seconds that a new process takes, and what it finds."""
    roots = (str(checkout.absolute() / name) for name in ("core", "gui_app", "resources"))
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(roots),
        "GRAMLIGHT_HOME": str(folder / "home"),
        # As in an installed program, modules are compiled only once.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "compiled"),
    }
    command = [sys.executable, "-m", "gramlight", "check", "-s", "source.en", "-c", "output.de"]
    before = os.times()
    printed = subprocess.check_output([*command, "--json"], cwd=folder, env=environment)
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    return seconds, {
        (segment["id"], each["check"], each["side"], each["start"], each["end"])
        for segment in json.loads(printed)["segments"]
        for each in segment["findings"]
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder of the other checkout")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if sys.platform == "win32":
        raise SystemExit("Windows does not tell the processor time of a child process.")
    checkouts = HERE, options.other
    print("| Segments | This | Other | Ratio | Findings in both | Only here | Only there |")
    print("|---" * 7 + "|")
    with TemporaryDirectory() as name:
        write_job(folder := Path(name), 100)
        for checkout in checkouts:
            check(checkout, folder)  # compiles the modules
        for size in SIZES:
            write_job(folder, size)
            rounds = [[check(each, folder) for each in checkouts] for _ in range(options.runs)]
            this, other = (median(run[0] for run in runs) for runs in zip(*rounds, strict=True))
            (_, ours), (_, theirs) = rounds[0]
            cells = [f"{size:,}", f"{this:.1f} s", f"{other:.1f} s", f"{this / other:.2f}"]
            cells += [f"{len(ours & theirs):,}", _by_check(ours - theirs), _by_check(theirs - ours)]
            print("|", " | ".join(cells), "|", flush=True)


def _by_check(findings):
    counts = Counter(key for _, key, *_ in findings)
    return ", ".join(f"{count} {key}" for key, count in counts.most_common()) or "none"


if __name__ == "__main__":
    main()
