"""Each measurement runs in a new process, so that no cache of ours or of a peer is warm."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

import psutil

FOLDER = Path(__file__).parent
_CALL = "import harness, {0}; harness.reply({0}.{1}(*{2!r}))"


def megabytes(pid=None):
    """Of a process and its children. Pages that they share are counted once."""
    total, root = 0, psutil.Process(pid)
    for process in (root, *root.children(recursive=True)):
        try:
            info = process.memory_full_info()
        except psutil.Error:
            continue
        total += getattr(info, "pss", info.uss)
    return total / 1e6


def peak_megabytes():
    """Of this process alone."""
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    if sys.platform == "linux":
        # Here getrusage would never report less than the parent held.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def reply(result):
    print(json.dumps({"megabytes": peak_megabytes(), **result}))


def fresh(function, *arguments, one_core=False):
    """The dictionary that a module's function returns, with its process's peak memory."""
    threads = dict.fromkeys(("OMP_NUM_THREADS", "RAYON_NUM_THREADS"), "1") if one_core else {}
    code = _CALL.format(*function.split("."), arguments)
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=FOLDER,
        env=os.environ | threads,
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


def typical(runs, key="seconds"):
    return median(run[key] for run in runs)


def agree(what, ours, theirs, within=1e-6):
    if any(abs(a - b) > within for a, b in zip(ours, theirs, strict=True)):
        raise SystemExit(f"{what}: we have {ours}, and the peer has {theirs}")


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1e3:.0f} ms"


def row(work, ours, peer, theirs):
    """From each side's runs."""
    cells = [
        f"{duration(typical(runs))}, {typical(runs, 'megabytes'):.0f} MB" for runs in (ours, theirs)
    ]
    ratio = typical(theirs) / typical(ours)
    print(
        f"| {work} | {cells[0]} | {peer} | {cells[1]} | {ratio:.{2 if ratio < 3 else 1}f}× |",
        flush=True,
    )
