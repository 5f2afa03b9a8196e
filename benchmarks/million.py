"""1,000,000 segments and three systems, imported and exported with 4 GB for each process.

It takes about 10 minutes, most of it for scoring, so it runs only when it is named.
"""

import os
import resource
import tempfile
import threading
from pathlib import Path

from harness import duration, fresh, megabytes
from large_job import write_texts
from waiting import longest_stall

from gramlight.process.application import application
from gramlight.process.tuning import tune_process
from gramlight.shell.window import MainWindow
from gramlight_core.exporting.records import Export

_CAP = 4 * 1000**3


def in_window(count):
    tune_process()
    resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP))
    application()
    peak, done = [0], threading.Event()

    def watch():
        while not done.wait(1):
            peak.append(megabytes())

    threading.Thread(target=watch, daemon=True).start()
    with tempfile.TemporaryDirectory() as name:
        paths = write_texts(count, folder := Path(name))
        (window := MainWindow(folder / "home")).show()
        state, exporter = window.state, window.exporter

        def is_imported():
            return len(state.document.job) == count and not state.autosave.is_saving

        results = {
            "Import and save": longest_stall(
                lambda: window.importer.open(paths, ask=False), is_imported
            )
        }
        results["Score"] = longest_stall(lambda: None, lambda: not state.corpus_scorer.pending())
        for kind in ("txt", "csv"):
            path = folder / f"out.{kind}"
            results[f"Export as {kind.upper()}"] = longest_stall(
                lambda kind=kind, path=path: exporter.start(Export, kind, path),
                lambda: not exporter.path,
            )
            with path.open("rb") as file:
                assert sum(1 for _ in file) >= count, window.notice.label.text()
            path.unlink()
        window.close()
    done.set()
    return results | {"megabytes": max(peak)}


def main():
    # As the command does. Each thread of NumPy's would reserve memory.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # A meaning model that happens to be installed would add its memory.
    os.environ["GRAMLIGHT_MEANING_MODEL"] = ""
    small, large = (fresh("million.in_window", count) for count in (100_000, 1_000_000))
    print("\n| Three systems | 100,000 segments | 1,000,000 | Longest pause at 1,000,000 |")
    print("|---" * 4 + "|")
    peaks = (f"{each.pop('megabytes'):.0f}" for each in (small, large))
    print(f"| Peak MB, all processes | {' | '.join(peaks)} | |")
    for name, (seconds, stall) in large.items():
        print(f"| {name} | {duration(small[name][0])} | {duration(seconds)} | {duration(stall)} |")
