"""Scores for one pair of texts: the quick ones at once, the slow ones as they arrive."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from gramlight.compare.scores.tasks import score_in_worker, score_pair
from gramlight.process.pause import Pause
from gramlight.state.meanings import Meanings
from gramlight.state.pair import LONG_TEXT, LONG_TEXT_PAUSE_MS, Pair
from gramlight.state.updates import Updates
from gramlight.workers.protocol import SentOnce, Task, steps
from gramlight.workers.query import LiveQuery
from gramlight.workers.worker import STOPPED, Worker, Workers
from gramlight_core.meaning.location import NOT_HERE
from gramlight_core.messages import InputError, Message
from gramlight_core.models.choices import Resources
from gramlight_core.models.neural import hub
from gramlight_core.models.neural.geval import WHOLE_JOB_ONLY, GEval, Plan
from gramlight_core.scoring.catalog import (
    BUILT_IN_KEYS,
    MODEL_KEYS,
    MODEL_METRICS,
    perplexity_doubt,
)
from gramlight_core.scoring.comparison import Score

# Up to so many characters in all, the window works a score out itself. In a long text it shares
# the work with a worker, which has the other core.
_IN_WINDOW_UP_TO = {"bleu": 100_000, "rougeL": LONG_TEXT, "chrf": LONG_TEXT, "ter": 700}
_BEFORE_THE_LETTER_UP_TO = 20_000  # from there on, a second paint costs less than the wait
_ON_EVERY_KEY = ("bleu", "rougeL", "chrf")
_PERPLEXITY = "perplexity"
_MEANING = "meaning"
_NO_SOURCE = Message("There is no score without a source.")
_QUICK_KEYS = [key for key in BUILT_IN_KEYS if key != _PERPLEXITY]
_MODEL_SCORES_REMEMBERED = 600
_MODEL_PAUSE_MS = 400


ModelCache = dict[tuple[str, Pair, int], Score]


class PairScorer(QObject):
    """`scores` only ever holds results for the current pair. A key that is absent is pending."""

    changed = Signal()

    def __init__(
        self, updates: Updates, workers: Workers, meanings: Meanings, cache: ModelCache
    ) -> None:
        super().__init__(updates)
        self._updates, self._meanings = updates, meanings
        self.pair: Pair | None = None
        self.scores: dict[str, Score] = {}
        self.failures: dict[str, Message] = {}
        self._cache = cache
        self._resources = SentOnce(Resources())
        self._neural_keys: list[str] = []
        self._own_keys: list[str] = []  # those that the window works out
        self._shown: Sequence[str] = ()
        self.without_evidence: set[str] = set()  # the keys of such scores
        self._no_model = hub.NOT_CHOSEN if hub.is_installed() else hub.NOT_INSTALLED
        self._after_paint = Pause(self, self._score_in_window)
        self._quick_worker = workers.quick
        self._quick = self._query(workers.quick, self._quick_keys, needs_resources=False)
        self._slow = self._query(workers.slow, self._slow_keys, needs_resources=True)
        self._meaning = self._query(workers.meaning, lambda: [_MEANING], needs_resources=False)
        self._neural = self._query(workers.neural, lambda: self._neural_keys, needs_resources=True)

    def request(
        self, pair: Pair, resources: SentOnce[Resources], shown: Sequence[str] = ()
    ) -> None:
        self._shown = shown
        if pair == self.pair and resources is self._resources:
            return
        self.pair, self._resources, models = pair, resources, resources.value.models
        neural = [key for key in MODEL_METRICS if models.model_for(key)]
        self.failures = {key: self._no_model for key in MODEL_KEYS if key not in neural}
        if (plan := Plan.of(models)) and plan.served_model:
            self.failures[GEval.key] = WHOLE_JOB_ONLY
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
        self._own_keys = [key for key, most in _IN_WINDOW_UP_TO.items() if pair.size <= most]
        self.without_evidence.clear()
        self._neural_keys = neural
        pause = LONG_TEXT_PAUSE_MS if pair.is_long else 0
        pauses = {self._quick: 0, self._slow: pause, self._meaning: pause}
        pauses[self._neural] = _MODEL_PAUSE_MS if neural else 0
        for query, milliseconds in pauses.items():
            query.cancel()
            query.ask_soon(milliseconds)
        if pair.is_long:
            self._quick.ask()
            self._quick_worker.flush()
        if pair.size <= _BEFORE_THE_LETTER_UP_TO:
            self._score_in_window()
        else:
            self._after_paint.start()
            self._updates.notify(self.changed)

    def _score_in_window(self) -> None:
        assert self.pair
        self._after_paint.stop()
        try:
            self.scores |= {score.key: score for score in score_pair(self.pair, self._own_keys)}
        except InputError as error:
            self.failures |= dict.fromkeys(self._own_keys, error.message)
        if self.pair.is_long:
            self._quick_worker.read_before_painting()
        self._updates.notify(self.changed)

    def show(self, keys: Sequence[str]) -> None:
        """Orders the evidence of these scores, if they came without it."""
        self._shown = keys
        if self.without_evidence.intersection(keys):
            self._ask_for_evidence()

    def has_evidence(self, keys: Sequence[str]) -> bool:
        """A score that failed counts as having it, since there is nothing to wait for."""
        return (self.scores.keys() - self.without_evidence | self.failures.keys()).issuperset(keys)

    def _query(
        self, worker: Worker, keys: Callable[[], list[str]], needs_resources: bool
    ) -> LiveQuery[tuple[Score, bool], None]:
        """For those of the scores that are still pending."""

        def task() -> Task[tuple[Score, bool], None] | None:
            if not (self.pair and (pending := self._pending(keys()))):
                return None
            resources = self._resources if needs_resources else None
            with_evidence = self._shown if self.pair.is_long else pending
            return steps(score_in_worker, self.pair, pending, resources, with_evidence)

        def fail(reason: Message) -> None:
            """The first pending score is the one that failed. The others are asked for again."""
            pending = self._pending(keys())
            self.failures |= dict.fromkeys(pending if reason is STOPPED else pending[:1], reason)
            query.ask()
            self.changed.emit()

        query = LiveQuery(self, worker, task, on_step=self._arrived)
        query.failed.connect(fail)
        return query

    def _quick_keys(self) -> list[str]:
        """In a long text, one score can take a second, and the next key must not wait for that."""
        others = () if self.pair and self.pair.is_long else _QUICK_KEYS
        keys = dict.fromkeys((*self._shown, *_ON_EVERY_KEY, *others))
        return [key for key in keys if key in _QUICK_KEYS and key not in self._own_keys]

    def _slow_keys(self) -> list[str]:
        taken = *self._own_keys, *self._quick_keys(), *self._neural_keys
        return [key for key in (*_QUICK_KEYS, _PERPLEXITY) if key not in taken]

    def _ask_for_evidence(self) -> None:
        for query in (self._quick, self._slow, self._meaning):
            query.ask()

    def _pending(self, keys: list[str]) -> list[str]:
        incomplete = self.without_evidence.intersection(self._shown)
        done = (self.scores.keys() - incomplete) | self.failures.keys()
        return [key for key in keys if key not in done]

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
            self._ask_for_evidence()
        self.changed.emit()
