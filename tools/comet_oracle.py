"""Compares our COMET with unbabel-comet, on the small checkpoints that the tests build.

python tools/comet_oracle.py FOLDER [--tokenizer FILE] [--samples FILE]

That package pins NumPy 1 and transformers 4, so it is installed in an environment of its own,
which borrows this one's PyTorch. Run this with the `models` extra installed.
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from gramlight_core.models.neural.comet_network import load_comet
from support.tiny_comet import CASES, ORACLE_SCORES, SAMPLES, build

ORACLE = "unbabel-comet==2.2.7"
TOLERANCE = 1e-5
# Only the buffers of its dropout may be missing, or it would score with weights of its own.
SCORING = """
import json, sys, torch
from comet import load_from_checkpoint
folders, samples, result = json.load(sys.stdin)
samples = [dict(zip(("src", "mt", "ref"), each)) for each in samples]
scores = {}
for case, folder in folders.items():
    file = folder + "/checkpoints/model.ckpt"
    model = load_from_checkpoint(file, local_files_only=True)
    missing = model.state_dict().keys() ^ torch.load(file)["state_dict"].keys()
    assert all("dropout" in key for key in missing), missing
    scores[case] = model.predict(samples, gpus=0, progress_bar=False).scores
with open(result, "w") as file:
    json.dump(scores, file)
"""


def run(*command: object, given: str = "") -> str:
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)), input=given, env=clean, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout.strip()


def oracle_python(folder: Path) -> Path:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
        own = run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
        Path(own, "outer.pth").write_text(sysconfig.get_path("purelib"))
    # It imports pkg_resources, which later setuptools lack.
    run(python, "-m", "pip", "install", ORACLE, "setuptools<81")
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environment", type=Path, help="a folder; it is made if need be")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--write", action="store_true", help="store its scores for the tests")
    choice.add_argument("--tokenizer", type=Path, help="a tokenizer.json, such as XLM-R's own")
    parser.add_argument("--samples", type=Path, help="JSON: more [source, candidate, reference]")
    flags = parser.parse_args()
    samples = SAMPLES + (json.loads(flags.samples.read_bytes()) if flags.samples else [])
    python = oracle_python(flags.environment)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folders = {
            case: build(Path(scratch, case), tokenizer=flags.tokenizer, **options)
            for case, options in CASES.items()
        }
        result = Path(scratch, "scores.json")
        run(python, "-c", SCORING, given=json.dumps([folders, samples, str(result)]))
        theirs, gaps = json.loads(result.read_text()), []
        for case, folder in folders.items():
            network = load_comet(folder)
            ours = [network.estimate(*each[: 2 + network.reads_reference]) for each in samples]
            gaps.append(max(abs(a - b) for a, b in zip(ours, theirs[case], strict=True)))
            print(f"{case:22} largest difference {gaps[-1]:.1e} in {len(samples)} segments")
    if flags.write:
        rows = (f"{json.dumps(case)}: {json.dumps(theirs[case][: len(SAMPLES)])}" for case in CASES)
        ORACLE_SCORES.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    sys.exit(not all(gap <= TOLERANCE for gap in gaps))


if __name__ == "__main__":
    main()
