"""From a key press to the painted window, beside the standard tools only computing."""

import time

import numpy as np
import sacrebleu
from inputs import wmt24
from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from rouge_score.rouge_scorer import RougeScorer

import gramlight

TYPED = "und noch ein paar Worte mehr dazu, bitte "
SHOWN = {"bleu", "chrf", "rougeL"}


def opening(lines, words):
    """Paragraphs, up to so many words."""
    return " ".join("\n".join(lines[1:]).split(" ")[:words])


def wait(condition):
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()


def peer_seconds(candidate, reference, with_ter):
    start = time.perf_counter()
    bleu = sacrebleu.sentence_bleu(candidate, [reference]).score
    sacrebleu.sentence_chrf(candidate, [reference])
    RougeScorer(["rouge1", "rouge2", "rougeL"]).score(reference, candidate)
    if with_ter:
        sacrebleu.sentence_ter(candidate, [reference])
    return time.perf_counter() - start, bleu


def main():
    outputs, references = wmt24()
    window = gramlight.create_window()
    window.show()
    reference, candidate = window.comparison.editors
    candidate.setFocus()

    def idle():
        return window.explorer.result is not None and all(w.is_idle for w in window.workers)

    for words in (120, 1000, 5000):
        reference.setPlainText(opening(references, words))
        candidate.setPlainText(opening(outputs, words))
        letters, scores = [], []
        for letter in TYPED:
            wait(idle)
            start = time.perf_counter()
            QTest.keyClicks(candidate, letter)
            QApplication.processEvents()
            letters.append(time.perf_counter() - start)
            wait(lambda: window.live.current.scores.keys() >= SHOWN)
            scores.append(time.perf_counter() - start)
        peer, bleu = peer_seconds(candidate.text, reference.text, with_ter=words == 120)
        if abs(bleu - window.live.current.scores["bleu"].value) > 1e-6:
            raise SystemExit("BLEU differs from sacreBLEU's")
        letter, scored = np.percentile([letters, scores], 95, axis=1)
        print(
            f"{words:5} words: letter {letter * 1e3:4.0f} ms, scores {scored * 1e3:4.0f} ms, "
            f"peers {peer * 1e3:5.0f} ms  {peer / scored:5.1f}x"
        )
    window.close()


if __name__ == "__main__":
    main()
