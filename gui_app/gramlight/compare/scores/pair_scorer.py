"""Scores for one pair of texts: the quick ones at once, the slow ones as they arrive."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gramlight.compare.scores.tasks import score_in_worker, score_pair
from gramlight.state.meanings import Meanings
from gramlight.state.pair import LONG_TEXT_PAUSE_MS, Pair
from gramlight.state.updates import Updates
from gramlight.workers.protocol import Kept
from gramlight.workers.worker import STOPPED, Worker, Workers
from gramlight_core.meaning.location import NOT_HERE
from gramlight_core.messages import InputError, Message
from gramlight_core.models.choices import Resources
from gramlight_core.models.neural import hub
from gramlight_core.scoring.catalog import (
    BUILT_IN_KEYS,
    MODEL_KEYS,
    MODEL_METRICS,
    perplexity_doubt,
)
from gramlight_core.scoring.comparison import Score

# Up to so many characters in all, a metric is quick enough to be worked out on the key press.
_AT_ONCE_UP_TO = {"bleu": 16_000, "rougeL": 16_000, "chrf": 16_000, "ter": 700}
_ON_EVERY_KEY = ("bleu", "rougeL", "chrf")
_PERPLEXITY, _MEANING = "perplexity", "meaning"
_NO_SOURCE = Message("There is no score without a source.")
_QUICK_KEYS = [key for key in BUILT_IN_KEYS if key != _PERPLEXITY]
_MODEL_SCORES_REMEMBERED = 600
_MODEL_PAUSE_MS = 400


ModelCache = dict[tuple[str, Pair, int], Score]


class PairScorer(QObject):
    """`scores` only ever holds results for the current pair. A key that is absent is pending."""

    changed = Signal()

    def __init__(
        self, updates: Updates, name: str, workers: Workers, meanings: Meanings, cache: ModelCache
    ) -> None:
        super().__init__(updates)
        self._updates, self._meanings = updates, meanings
        self.pair: Pair | None = None
        self.scores: dict[str, Score] = {}
        self.failures: dict[str, Message] = {}
        self._name, self._workers, self._cache = name, workers, cache
        self._resources = Kept(None)
        self._neural_keys: list[str] = []
        self._shown: Sequence[str] = ()
        self.without_evidence: set[str] = set()  # the keys of such scores
        self._rest_pause = QTimer(self, singleShot=True)
        self._rest_pause.timeout.connect(self._submit_the_rest)
        self._no_model = hub.NOT_CHOSEN if hub.is_installed() else hub.NOT_INSTALLED
        self._model_pause = QTimer(self, singleShot=True, interval=_MODEL_PAUSE_MS)
        self._model_pause.timeout.connect(lambda: self._submit(workers.neural, self._neural_keys))

    def request(self, pair: Pair, resources: Kept, shown: Sequence[str] = ()) -> None:
        self._shown = shown
        if pair == self.pair and resources is self._resources:
            return
        assert isinstance(resources.value, Resources)
        self.pair, self._resources, models = pair, resources, resources.value.models
        neural = [key for key in MODEL_METRICS if models.model_for(key)]
        self.failures = {key: self._no_model for key in MODEL_KEYS if key not in neural}
        if self._meanings.is_on:
            del self.failures[_MEANING]
        elif self._meanings.objection:
            self.failures[_MEANING] = self._meanings.objection
        else:
            self.failures[_MEANING] = NOT_HERE if self._meanings.could_help else _NO_SOURCE
        if doubt := perplexity_doubt(resources.value):
            self.failures[_PERPLEXITY] = doubt
        known = ((key, self._cache.get((key, pair, resources.number))) for key in neural)
        self.scores = {key: score for key, score in known if score}
        at_once = [key for key, limit in _AT_ONCE_UP_TO.items() if pair.size <= limit]
        try:
            for score in score_pair(pair, at_once):
                self.scores[score.key] = score
        except InputError as error:
            self.failures |= dict.fromkeys(at_once, error.message)
        self.without_evidence.clear()
        for worker in self._workers:
            worker.cancel(self._name)
        if pair.is_long:
            self._submit(self._workers.quick, self._urgent_keys())
        self._rest_pause.start(LONG_TEXT_PAUSE_MS if pair.is_long else 0)
        self._neural_keys = neural
        self._model_pause.start()
        self._updates.notify(self.changed)

    def show(self, keys: Sequence[str]) -> None:
        """Orders the evidence of these scores, if they came without it."""
        self._shown = keys
        if self.without_evidence.intersection(keys):
            self._submit_the_rest()

    def has_evidence(self, keys: Sequence[str]) -> bool:
        """A score that failed counts as having it, since there is nothing to wait for."""
        return (self.scores.keys() - self.without_evidence | self.failures.keys()).issuperset(keys)

    def _urgent_keys(self) -> list[str]:
        return [key for key in dict.fromkeys((*self._shown, *_ON_EVERY_KEY)) if key in _QUICK_KEYS]

    def _submit_the_rest(self) -> None:
        quick = self._urgent_keys()
        slow = [key for key in _QUICK_KEYS if key not in quick]
        # In a long text, one score can take a second, and the next key must not wait for that.
        if not (self.pair and self.pair.is_long):
            quick, slow = quick + slow, []
        if _PERPLEXITY not in self._neural_keys:
            slow.append(_PERPLEXITY)
        self._submit(self._workers.quick, quick)
        self._submit(self._workers.slow, slow)
        self._submit(self._workers.meaning, [_MEANING])

    def _pending(self, keys: list[str]) -> list[str]:
        incomplete = self.without_evidence.intersection(self._shown)
        done = (self.scores.keys() - incomplete) | self.failures.keys()
        return [key for key in keys if key not in done]

    def _submit(self, worker: Worker, keys: list[str]) -> None:
        pending = self._pending(keys)
        if not pending:
            worker.cancel(self._name)
            return
        resources = (
            None if worker in (self._workers.quick, self._workers.meaning) else self._resources
        )
        worker.submit(
            self._name,
            score_in_worker,
            self.pair,
            pending,
            resources,
            self._shown if self.pair and self.pair.is_long else pending,
            on_result=self._arrived,
            on_failure=partial(self._failed, worker, pending),
            repeatable=True,
        )

    def _arrived(self, result: tuple[Score, bool]) -> None:
        score, lacks_evidence = result
        self.scores[score.key] = score
        if lacks_evidence:
            self.without_evidence.add(score.key)
        else:
            self.without_evidence.discard(score.key)
        if self.pair and score.key in self._neural_keys:
            self._cache[score.key, self.pair, self._resources.number] = score
            if len(self._cache) > _MODEL_SCORES_REMEMBERED:
                del self._cache[next(iter(self._cache))]
        if lacks_evidence and score.key in self._shown:
            self._submit_the_rest()
        self.changed.emit()

    def _failed(self, worker: Worker, keys: list[str], reason: Message) -> None:
        """The first pending score is the one that failed. The others are submitted again."""
        pending = self._pending(keys)
        self.failures |= dict.fromkeys(pending if reason is STOPPED else pending[:1], reason)
        self._submit(worker, pending)
        self.changed.emit()
