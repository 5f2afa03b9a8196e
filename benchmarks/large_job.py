"""A job of 100,000 segments and 50,000 ratings, beside a tenth of it: does the window keep up?"""

import os
import random
import tempfile
import threading
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import psutil
from harness import duration, fresh, megabytes
from inputs import wmt22
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from waiting import longest_stall, wait

from gramlight.process.application import application
from gramlight.process.tuning import tune_process
from gramlight.shell.window import MainWindow
from gramlight.state.place import View
from gramlight_core.analysis.selection import Query
from gramlight_core.exporting.records import Export
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan, Method, Rating, set_ratings
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.saved_job import job_rows


def write_texts(count, folder):
    paths = []
    for name, lines in wmt22().items():
        paths.append(folder / name)
        with paths[-1].open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in islice(cycle(lines), count))
    return paths


def add_ratings(path):
    """Half as many as there are segments, and two for each rated output."""
    table, rng = read_job(Path(path)).table, random.Random(0)

    def rating(rater):
        starts = rng.sample(range(20), rng.randrange(3))
        marks = (
            ErrorSpan(rng.choice(["Minor", "Major"]), "Other", span=(n, n + 3)) for n in starts
        )
        return Rating(rater, Method.MQM, tuple(marks), seconds=9.0, at=1.0)

    outputs = (Output(n, system) for n in range(len(table.job)) for system in table.job.systems)
    rated = islice(outputs, len(table.job) // 4)
    table.job.apply(set_ratings({output: [rating("one"), rating("two")] for output in rated}))
    write_job(Path(path), job_rows(table, {}))
    return {}


def each(act, times=60):
    """The 95th percentile of its own time, and the longest pause, also in between."""
    seconds = []

    def run():
        for _ in range(times):
            start = time.perf_counter()
            act()
            QApplication.processEvents()
            seconds.append(time.perf_counter() - start)
            until = time.perf_counter() + 0.03
            wait(lambda until=until: time.perf_counter() > until)

    stall = longest_stall(run, lambda: True)[1]
    return np.percentile(seconds, 95), stall


def query(state, **fields):
    return longest_stall(
        lambda: state.place.set_query(Query(**fields)), lambda: state.segment_filter.is_settled
    )


def reviewing(window, count, folder):
    state, panels, paths = window.state, window.panels, write_texts(count, folder)
    bar, is_saved = panels.segments.table.verticalScrollBar(), lambda: not state.autosave.is_saving
    yield (
        "import and save",
        longest_stall(
            lambda: window.importer.open(paths, ask=False),
            lambda: len(state.document.job) == count and is_saved(),
        ),
    )
    panels.segment_list.unfold()
    yield "scroll a page", each(lambda: bar.setValue(bar.value() + 9))
    yield "next segment", each(window.commands["next"].trigger)
    yield "type", each(lambda: QTest.keyClicks(panels.comparison.candidate.editor, "a"))
    yield "confirm", each(window.commands["confirm"].trigger)
    # Another setting starts the scoring over, so that it is timed without those actions.
    settings, spent = replace(state.document.settings, lowercase=True), sum(psutil.cpu_times()[:3])
    seconds, stall = longest_stall(
        lambda: state.document.set_settings(settings), lambda: not state.corpus_scorer.pending()
    )
    yield "score all thirteen metrics", (seconds, stall)
    yield "cores", (sum(psutil.cpu_times()[:3]) - spent) / seconds
    yield "sort by chrF", query(state, order="least_first")
    yield "sort by BLEU", query(state, order="least_first", score="bleu")
    yield "filter by text", query(state, text="Haus")
    query(state)
    yield (
        "export as CSV",
        longest_stall(
            lambda: window.exporter.start(Export, "csv", folder / "out.csv"),
            lambda: not window.exporter.path,
        ),
    )
    yield (
        "Save As",
        longest_stall(
            lambda: window.files.save_to(folder / "job.gramlight"),
            lambda: state.autosave.is_named and state.autosave.file_thread.is_idle,
        ),
    )
    yield "close", longest_stall(window.files.new, lambda: state.autosave.file_thread.is_idle)


def rating(window, path):
    state, panels = window.state, window.panels
    yield (
        "reopen, with the ratings",
        longest_stall(
            lambda: window.files.reopen(path),
            lambda: state.autosave.path == path and state.segment_filter.is_settled,
        ),
    )
    assert not state.corpus_scorer.pending()

    def show(panel, is_ready):
        return longest_stall(lambda: panels.bring_up(panel), is_ready)

    def mark():
        state.session.set_marks([ErrorSpan("Minor", "Other", span=(0, 2))])
        state.session.conclude()

    yield "show the Ratings tab", show(panels.errors, panels.errors.part.table.model().rowCount)
    yield "show the Team tab", show(panels.raters, panels.raters.part.raters.model().rowCount)
    state.place.show_view(View.RATE)
    yield "mark an error", each(mark)
    yield "list what you have not rated", query(state, showing="unrated")
    query(state)
    # All of them would take longer than everything else here together.
    left = len(state.document.job) - 5_000
    yield "check 5,000 segments", show(panels.checks, lambda: state.job_checks.pending() <= left)
    yield (
        "close, with the ratings",
        longest_stall(window.files.new, lambda: state.autosave.file_thread.is_idle),
    )


def in_window(count):
    # Where the meaning model is installed, the checks would wait for it to read every segment.
    os.environ["GRAMLIGHT_MEANING_MODEL"] = ""
    tune_process()
    application()
    peak, done = [0], threading.Event()

    def watch():
        while not done.wait(2):
            peak.append(megabytes())

    threading.Thread(target=watch, daemon=True).start()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (window := MainWindow(folder / "home")).show()
        # The first plot and the first use of each panel cost the same for any job.
        wait(lambda: window.state.beam_search.result)
        _ = [
            each.part
            for each in (
                window.panels.errors,
                window.panels.raters,
                window.panels.rating,
            )
        ]
        results = dict(reviewing(window, count, folder))
        fresh("large_job.add_ratings", str(folder / "job.gramlight"))
        results |= rating(window, folder / "job.gramlight")
        window.close()
    done.set()
    return results | {"megabytes": max(peak)}


def main():
    small, large = (fresh("large_job.in_window", count) for count in (10_000, 100_000))
    print("\n| Three systems | 10,000 segments | 100,000 | Longest pause at 10,000 | At 100,000 |")
    print("|---" * 5 + "|")
    for name, unit in (
        ("megabytes", "Peak memory of all processes, MB"),
        ("cores", "Cores busy while scoring"),
    ):
        print(f"| {unit} | {small.pop(name):.4g} | {large.pop(name):.4g} | | |")
    for name, (seconds, stall) in large.items():
        figures = map(duration, (small[name][0], seconds, small[name][1], stall))
        print(f"| {name[0].upper()}{name[1:]} | {' | '.join(figures)} |")
