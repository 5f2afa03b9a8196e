"""How soon the verdict's sentence is on screen at 100,000 segments, beside what follows it.

It does not wait for Worth knowing, which reads every output.
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from harness import duration, fresh
from large_job import write_texts
from waiting import wait

from gramlight.process.application import application
from gramlight.process.tuning import tune_process
from gramlight.shell.window import MainWindow
from gramlight.workers.worker import is_idle
from gramlight_core.formats.table import Upload
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.corpus import SystemCounts
from gramlight_core.scoring.lexical_scores import count_chunk
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.files import write_job
from gramlight_core.store.saved_job import job_rows

SEGMENTS = 100_000


def write_scored_job(path):
    """The test set is repeated to size, so each of its segments is counted only once."""
    files = write_texts(SEGMENTS, Path(path).parent)
    job = assemble(guessed_parts([Upload(each.name, each.read_bytes()) for each in files])).job()
    table, known = ScoreTable(job, Settings()), {}
    for chunk in table.lexical.chunks():
        texts = {row.number: (*row.references, *row.candidates.values()) for row in chunk.rows}
        if not all(each in known for each in texts.values()):
            for column, counted in count_chunk(chunk).items():
                for number, counts in zip(counted.numbers, counted.counts, strict=True):
                    known.setdefault(texts[number], {})[column] = counts
        counts = {n: np.array([known[each][n] for each in texts.values()]) for n in job.systems}
        table.lexical.take(
            chunk, {n: SystemCounts([*texts], [1] * len(texts), counts[n]) for n in counts}
        )
    write_job(Path(path), job_rows(table, {}))
    return {}


def clocks():
    """The time on the clock, and the processor time of the window and its workers."""
    processes = psutil.Process(), *psutil.Process().children(recursive=True)
    return np.array([time.perf_counter(), sum(sum(each.cpu_times()[:2]) for each in processes)])


def in_window(name):
    os.environ["GRAMLIGHT_MEANING_MODEL"] = ""
    tune_process()
    application()
    (window := MainWindow((path := Path(name)).parent / "home")).show()
    state, comparer = window.state, window.state.comparer
    window.files.reopen(path)
    wait(lambda: state.autosave.path == path and is_idle(window))
    start, times = clocks(), {}
    window.panels.bring_up(window.panels.systems)
    for part, is_there in (
        ("The sentence and the systems", lambda: comparer.decision),
        ("With the breakdown and the losses", lambda: comparer.decision.losses is not None),
    ):
        wait(is_there)
        times[part] = (clocks() - start).tolist()
    window.close()
    return {"times": times}


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder).resolve() / "job.gramlight")
        fresh("verdict.write_scored_job", path)
        by_metric = fresh("verdict.in_window", path)["times"]
        fresh("large_job.add_ratings", path)
        by_raters = fresh("verdict.in_window", path)["times"]
    print("\n| Until | By chrF | Processor time | By MQM | Processor time |")
    print("|---" * 5 + "|")
    for part, seconds in by_metric.items():
        print(f"| {part} | {' | '.join(map(duration, seconds + by_raters[part]))} |")
