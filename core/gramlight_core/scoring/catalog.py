"""The metrics on offer, by key."""

import re
from collections.abc import Iterable

from gramlight_core.messages import InputError
from gramlight_core.metrics.accuracy import Accuracy
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.bleu import Bleu
from gramlight_core.metrics.chrf import Chrf, ChrfPlusPlus
from gramlight_core.metrics.meteor import Meteor
from gramlight_core.metrics.perplexity import Perplexity
from gramlight_core.metrics.rouge import RougeL, RougeLsum, RougeN
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.ter import Ter
from gramlight_core.metrics.words import F1, Precision, Recall
from gramlight_core.models.ngram_lm import NgramModel, TrainingText

_PLAIN = (Bleu, Chrf, ChrfPlusPlus, Ter, RougeL, RougeLsum, Meteor, Precision, Recall, F1, Accuracy)
_BY_KEY = {metric.key.lower(): metric for metric in _PLAIN}

LEADING_KEYS = ("bleu", "chrf", "ter", "rougeL")
DEFAULT_KEYS = (
    *LEADING_KEYS,
    *("precision", "recall", "f1", "accuracy", "meteor", "rouge1", "rouge2", "rougeLsum"),
)
ALL_KEYS = (*DEFAULT_KEYS, "chrf++", "perplexity")


def make_metric(key: str, settings: Settings, training: TrainingText | None = None) -> Metric:
    folded = key.lower()
    if folded in _BY_KEY:
        return _BY_KEY[folded](settings)
    if order := re.fullmatch("rouge([1-9][0-9]?)", folded):
        return RougeN(settings, int(order[1]))
    if folded == Perplexity.key:
        return Perplexity(settings, NgramModel(settings, training))
    raise InputError(
        "There is no metric called {key!r}. Choose from: {keys}, or rouge3 and up.",
        key=key,
        keys=", ".join(ALL_KEYS),
    )


def make_metrics(
    keys: Iterable[str], settings: Settings, training: TrainingText | None = None
) -> list[Metric]:
    metrics = (make_metric(key, settings, training) for key in keys)
    return list({metric.key: metric for metric in metrics}.values())
