"""From a search's answer to painted lanes, and what the lanes add to a key."""

import time

import numpy as np
from harness import duration, fresh, megabytes, row, typical
from inputs import corpus
from keystrokes import TYPED

_SYSTEMS = "ONLINE-B", "Claude-3.5", "Occiglot", "TSU-HITs"
_SEGMENTS = range(1, 41)
_PARAGRAPH = 4  # of about 130 words
_KEY_GAP = 0.2


def in_window(systems, shows_lanes):
    from PySide6.QtTest import QTest
    from waiting import wait

    import gramlight
    from gramlight.process.tuning import tune_process
    from gramlight.workers.worker import is_idle

    tune_process()
    names = ["refA.de", *(f"sys.{each}.de" for each in _SYSTEMS[:systems])]
    window = gramlight.create_window([corpus("wmt24/en-de") / name for name in names])
    window.show()
    state, plot, delays = window.state, window.panels.search.lanes.plot, []
    wait(lambda: len(state.document.job) > 1 and is_idle(window))
    window.panels.docks.details.setVisible(shows_lanes)
    arrived = state.beam_search._search._on_step

    def timed(found):
        start = time.perf_counter()
        arrived(found)
        if getattr(found, "lanes", None):
            plot.viewport().repaint()
            delays.append(time.perf_counter() - start)

    state.beam_search._search._on_step = timed
    for segment in (*_SEGMENTS, _PARAGRAPH):
        state.place.go_to(segment)
        wait(lambda: is_idle(window))
    candidate, keys, due = window.panels.comparison.candidate.editor, [], 0
    candidate.setFocus()
    for letter in TYPED:
        wait(lambda due=due: time.perf_counter() >= due)
        # From when the key was due, so that a key that had to wait for the lanes counts so.
        start = due or time.perf_counter()
        QTest.keyClicks(candidate, letter)
        wait(lambda: True)
        keys.append(time.perf_counter() - start)
        due = time.perf_counter() + _KEY_GAP
    memory = megabytes()
    window.shut_down()
    key, lanes = (np.percentile(each, 95) for each in (keys, delays))
    return {"seconds": key, "lanes": lanes, "megabytes": memory}


def main(turns=3):
    for systems, name in ((1, "edits"), (4, "the mix")):
        rounds = [
            [fresh("lanes.in_window", systems, is_shown) for is_shown in (True, False)]
            for _ in range(turns)
        ]
        shown, hidden = zip(*rounds, strict=True)
        work = f"A key, with lanes of {name} (painted {duration(typical(shown, 'lanes'))} after)"
        row(work, shown, "With the panel closed", hidden)
