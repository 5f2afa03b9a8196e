"""Scores for one pair of texts: the quick ones at once, the slow ones as they arrive."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from gramlight.workers.protocol import Kept
from gramlight.workers.tasks import Pair, score_pair
from gramlight.workers.worker import Worker
from gramlight_core.messages import InputError, Message
from gramlight_core.scoring.catalog import ALL_KEYS
from gramlight_core.scoring.comparison import Score
from gramlight_core.text.tokens import Text

# Up to so many characters in all, a metric is quick enough to be worked out on the key press.
_AT_ONCE_UP_TO = {"bleu": 5_000, "rougeL": 5_000, "chrf": 5_000, "ter": 700}
_NEEDS_TRAINING = "perplexity"
_TEXTS_REMEMBERED = 8


class Scorer(QObject):
    """`scores` only ever holds results for the current pair. A key that is absent is pending."""

    changed = Signal()

    def __init__(self, parent: QObject, name: str, quick: Worker, patient: Worker) -> None:
        super().__init__(parent)
        self.pair: Pair | None = None
        self.scores: dict[str, Score] = {}
        self.failures: dict[str, Message] = {}
        self._name, self._quick, self._patient = name, quick, patient
        self._training: Kept | None = None
        self._prepare = lru_cache(_TEXTS_REMEMBERED)(Text)

    def request(self, pair: Pair, training: Kept, first: Sequence[str] = ()) -> None:
        if (pair, training) == (self.pair, self._training):
            return
        self.pair, self._training = pair, training
        self.scores, self.failures = {}, {}
        at_once = [key for key, limit in _AT_ONCE_UP_TO.items() if pair.size <= limit]
        try:
            for score in score_pair(pair, at_once, prepare=self._prepare):
                self.scores[score.key] = score
        except InputError as error:
            self.failures = dict.fromkeys(at_once, error.message)
        later = dict.fromkeys([*first, *ALL_KEYS])
        self._submit(self._quick, [key for key in later if key not in (*at_once, _NEEDS_TRAINING)])
        self._submit(self._patient, [_NEEDS_TRAINING], training)
        self.changed.emit()

    def _submit(self, worker: Worker, keys: list[str], *training: Kept) -> None:
        on_failure = partial(self._failed, worker, keys)
        worker.submit(
            self._name,
            score_pair,
            self.pair,
            keys,
            *training,
            on_result=self._arrived,
            on_failure=on_failure,
        )

    def _arrived(self, score: Score) -> None:
        self.scores[score.key] = score
        self.changed.emit()

    def _failed(self, worker: Worker, keys: list[str], reason: Message) -> None:
        """The first score still owed is the one that failed; the others get their turn."""
        owed = [key for key in keys if key not in self.scores]
        self.failures |= dict.fromkeys(owed[:1], reason)
        if owed[1:]:
            self._submit(worker, owed[1:])
        self.changed.emit()
