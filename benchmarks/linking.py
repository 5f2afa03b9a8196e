"""The meaning model in the real window: a key, the letter, the links, and a whole job.

.venv/bin/python benchmarks/linking.py
"""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from harness import duration, fresh, megabytes
from large_job import write_texts
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from waiting import wait

from gramlight.process.application import application
from gramlight.process.tuning import tune_process
from gramlight.shell.window import MainWindow
from gramlight.workers.worker import is_idle

_PAIRS, _SEGMENTS, _TYPED, _SECONDS_APART = 1_000, range(0, 1_000, 50), " noch so", 0.15


def in_window(with_model):
    tune_process()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
    application()
    with tempfile.TemporaryDirectory() as name:
        source, _, system, *_ = write_texts(_PAIRS, folder := Path(name).resolve())
        (window := MainWindow(folder / "home")).show()
        state, letters, links = window.state, [], []
        state.meanings.switch(with_model)
        window.importer.open([source, system], ask=False)
        wait(lambda: len(state.document.job) == _PAIRS and not state.corpus_scorer.pending())
        view = window.panels.review.part

        def type_into(segment, letters, links, is_ready):
            state.place.go_to(segment)
            view.editor.moveCursor(view.editor.textCursor().MoveOperation.End)
            wait(is_ready)
            for letter in _TYPED:
                start = time.perf_counter()
                QTest.keyClicks(view.editor, letter)
                QApplication.sendPostedEvents()
                letters.append(time.perf_counter() - start)
                wait(lambda: not state.meanings.is_reading)
                links += [time.perf_counter() - start] * (letter != " ")
                wait(lambda start=start: time.perf_counter() > start + _SECONDS_APART)

        for segment in _SEGMENTS:
            type_into(segment, letters, links, lambda: is_idle(window))
        start, links_meanwhile = time.perf_counter(), []
        state.place.set_query(replace(state.place.query, order="attention"))
        for segment in _SEGMENTS[:5] if with_model else ():
            type_into(segment, [], links_meanwhile, lambda: state.workers.checks.is_idle)
        wait(lambda: state.segment_filter.is_settled)
        process = state.workers.meaning._process
        results = {
            "letter": np.percentile(letters, 95),
            "links": list(np.percentile(links, (50, 95))),
            "meanwhile": list(np.percentile(links_meanwhile or [0], (50, 95))),
            "job": time.perf_counter() - start,
            "held": megabytes(process.processId()) if process else 0,
        }
        window.close()
    return results


if __name__ == "__main__":
    on, off = (fresh("linking.in_window", each) for each in (True, False))
    print("| | With the model | Without |\n|---|---|---|")
    print(f"| The letter, 95th percentile | {duration(on['letter'])} | {duration(off['letter'])} |")
    print(f"| The links, median and 95th percentile | {', '.join(map(duration, on['links']))} | |")
    print(f"| The same while the job is read | {', '.join(map(duration, on['meanwhile']))} | |")
    print(f"| Ordering {_PAIRS:,} pairs | {duration(on['job'])} | {duration(off['job'])} |")
    print(f"| The model's process | {on['held']:.0f} MB | |")
