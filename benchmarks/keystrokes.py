"""From a key press to the painted window, beside the standard tools only computing."""

import gc
import time
from itertools import product

import numpy as np
from harness import agree, duration, fresh, megabytes, row, typical
from inputs import wmt24

TYPED = "und noch ein paar Worte mehr dazu, bitte, denn es fehlt am Ende etwas. So ist es gut"
SHOWN = {"bleu", "chrf", "rougeL"}
_KEY_GAP = 0.2  # 60 words a minute, whether or not the last key's slower work is done


def texts(words):
    """Paragraphs, up to so many words."""
    return [" ".join("\n".join(lines[1:]).split(" ")[:words]) for lines in wmt24()]


def typing_place(candidate, in_middle):
    return candidate.index(" ", len(candidate) // 2) if in_middle else len(candidate)


def note_paints(window):
    """The times at which each paint of the window has reached the screen, from now on."""
    from PySide6.QtCore import QEvent, QObject

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() != QEvent.Type.UpdateRequest:
                return False
            watched.event(event)
            ends.append(time.perf_counter())
            return True

    ends = []
    window.installEventFilter(Watcher(window))
    return ends


def in_window(words, in_middle):
    from PySide6.QtTest import QTest
    from waiting import wait

    import gramlight
    from gramlight.process.tuning import tune_process

    # As the command does.
    tune_process()
    window = gramlight.create_window()
    window.show()
    gc.freeze()
    reference, candidate = window.panels.comparison.editors
    for editor, text in zip((candidate, reference), texts(words), strict=True):
        editor.setPlainText(text)
    candidate.setFocus()
    candidate.select_span(*[typing_place(candidate.text, in_middle)] * 2)
    paints = note_paints(window)
    scorer, times, due = window.state.live.current, [], 0
    wait(lambda: "meteor" in scorer.scores and window.state.beam_search.result is not None)
    steps = [lambda: scorer.scores.keys() >= SHOWN]
    if words == 120:
        steps += [
            lambda: "ter" in scorer.scores,
            lambda: window.state.beam_search.result is not None,
        ]
    for letter in TYPED:
        wait(lambda due=due: time.perf_counter() >= due)
        paints.clear()
        start, own = time.perf_counter(), []
        QTest.keyClicks(candidate, letter)
        for step in steps:
            wait(step)
            own.append(time.perf_counter() - start)
        times.append([paints[0] - start, *own])
        due = start + _KEY_GAP
    letter, scored, *later = np.percentile(times, 95, axis=0)
    scores, memory = [scorer.scores[key].value for key in ("bleu", "chrf")], megabytes()
    window.close()
    return {
        "seconds": scored,
        "letter": letter,
        **dict(zip(("TER", "plot"), later, strict=False)),
        "scores": scores,
        "megabytes": memory,
    }


def by_peers(words, in_middle):
    import sacrebleu
    from rouge_score.rouge_scorer import RougeScorer

    candidate, reference = texts(words)
    place = typing_place(candidate, in_middle)
    candidate, start = candidate[:place] + TYPED + candidate[place:], time.perf_counter()
    scorers = [
        sacrebleu.sentence_bleu,
        sacrebleu.sentence_chrf,
        *[sacrebleu.sentence_ter] * (words == 120),
    ]
    scores = [each(candidate, [reference]).score for each in scorers]
    RougeScorer(["rouge1", "rouge2", "rougeL"]).score(reference, candidate)
    return {"seconds": time.perf_counter() - start, "scores": scores[:2]}


def main(sizes=(120, 1_000, 5_000), places=(False, True), turns=5):
    for in_middle, words in product(places, sizes):
        rounds = [
            [fresh(f"keystrokes.{name}", words, in_middle) for name in ("in_window", "by_peers")]
            for _ in range(turns)
        ]
        ours, theirs = zip(*rounds, strict=True)
        agree("BLEU and chrF", ours[0]["scores"], theirs[0]["scores"])
        parts = [name for name in ("letter", "TER", "plot") if name in ours[0]]
        detail = ", ".join(f"{name} {duration(typical(ours, name))}" for name in parts)
        place = "in the middle" if in_middle else "at the end"
        row(f"A key {place} of {words:,} words ({detail})", ours, "sacreBLEU, rouge-score", theirs)
