"""1,000 resamples of BLEU, chrF and TER for WMT22's four systems: whole commands, by the clock."""

import json
import subprocess
import sys
import tempfile
import time

from harness import agree, megabytes, row
from inputs import corpus

# A shared machine changes speed from second to second, which one short run would not even out.
_ROUNDS, _SHORT_RUNS = 3, 9


def run(*arguments, watched=False):
    """Watching its memory takes time, so that has a run of its own."""
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        command = subprocess.Popen(
            [sys.executable, "-m", *arguments], stdout=output, stderr=subprocess.DEVNULL
        )
        while watched and command.poll() is None:
            peak = max(peak, megabytes(command.pid))
            time.sleep(watched)
        command.wait()
        seconds = time.perf_counter() - start
        output.seek(0)
        return {"seconds": seconds, "megabytes": peak, "output": output.read().decode()}


def main():
    folder = corpus("wmt22/en-de")
    reference, systems = folder / "refA.de", sorted(folder.glob("sys.*"))
    command = ["gramlight", "score", "-r", reference, *(f"-c{path}" for path in systems)]
    command += ["--metrics", "bleu,chrf,ter", "--paired", "bootstrap", "--json"]
    peer = ["sacrebleu", reference, "-i", *systems, "-m", "bleu", "chrf", "ter"]
    ours, theirs = [], []
    for _ in range(_ROUNDS):
        ours += [run(*command) for _ in range(_SHORT_RUNS)]
        theirs.append(run(*peer, "--paired-bs", "-f", "text", watched=0.5))
    peak = run(*command, watched=0.05)["megabytes"]
    found = [
        p
        for each in json.loads(ours[0]["output"])["systems"][1:]
        for p in each["p_values"].values()
    ]
    expected = [float(part[:6]) for part in theirs[0]["output"].split("(p = ")[1:]]
    agree("p-values", found, expected, within=0.02)
    ours = [each | {"megabytes": peak} for each in ours]
    row("Paired bootstrap, 4 systems, all cores", ours, "sacreBLEU", theirs)
