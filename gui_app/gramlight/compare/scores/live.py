"""The scores of the texts on screen, and of the same texts as they were loaded."""

from dataclasses import replace

from PySide6.QtCore import QObject

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.scores.pair_scorer import ModelCache, PairScorer
from gramlight.state.document import Document
from gramlight.state.meanings import Meanings
from gramlight.state.pair import Pair
from gramlight.state.place import Place, View
from gramlight.state.updates import Topic, Update
from gramlight.workers.protocol import SentOnce
from gramlight.workers.worker import Workers
from gramlight_core.job.work import Output


class LiveScores(QObject):
    def __init__(
        self,
        document: Document,
        place: Place,
        highlight: HighlightChoice,
        meanings: Meanings,
        workers: Workers,
    ) -> None:
        super().__init__(document.updates)
        self._document, self._place, self._highlight = document, place, highlight
        cache: ModelCache = {}
        self.current = PairScorer(document.updates, workers, meanings, cache)
        self.baseline = PairScorer(document.updates, workers, meanings, cache)
        self._loaded = place.pair
        self.resources = SentOnce(document.resources)
        highlight.changed.connect(lambda: self.current.show(highlight.shown.keys))
        meanings.switched.connect(self._score_again)

    def follow(self, update: Update) -> None:
        pair = self._place.pair
        if self.resources.value is not self._document.resources:
            self.resources = SentOnce(self._document.resources)
        if update.concerns(Topic.POSITION):
            self._loaded = self._as_loaded(pair)
        subjects = Topic.PAIR, Topic.POSITION, Topic.MODELS, Topic.VIEW
        is_shown = self._place.view is View.COMPARE
        if update.concerns(Topic.JOB) or (is_shown and update.concerns(*subjects)):
            self._loaded = replace(self._loaded, settings=pair.settings)
            if self._loaded != pair:
                self.baseline.request(self._loaded, self.resources)
            self.current.request(pair, self.resources, self._highlight.shown.keys)

    def change(self, key: str) -> float | None:
        if self.current.pair == self._loaded:
            return None
        now, then = self.current.scores.get(key), self.baseline.scores.get(key)
        if now is None or then is None or now.value is None or then.value is None:
            return None
        return now.value - then.value

    def reset_baseline(self) -> None:
        """A scratch comparison has no originals, so changes count from the last pasted text."""
        if self._document.job.is_scratch:
            self._loaded = self._place.pair
            self.current.changed.emit()

    def _score_again(self) -> None:
        self.resources = SentOnce(self._document.resources)
        self.current.request(self._place.pair, self.resources, self._highlight.shown.keys)

    def _as_loaded(self, pair: Pair) -> Pair:
        job, system = self._document.job, self._place.system
        if job.is_scratch:
            return pair
        references = tuple(job.unedited_text(Output(pair.segment, n)) for n in job.references)
        return replace(
            pair, candidate=job.unedited_text(Output(pair.segment, system)), references=references
        )
