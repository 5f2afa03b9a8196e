"""The metrics on offer, by key."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from gramlight_core.messages import InputError
from gramlight_core.metrics.accuracy import Accuracy
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.bleu import Bleu
from gramlight_core.metrics.chrf import Chrf, ChrfPlusPlus
from gramlight_core.metrics.meteor import Meteor
from gramlight_core.metrics.model_choices import ModelChoices
from gramlight_core.metrics.perplexity import LanguageModel, Perplexity
from gramlight_core.metrics.rouge import RougeL, RougeLsum, RougeN
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.ter import Ter
from gramlight_core.metrics.words import F1, Precision, Recall
from gramlight_core.models.neural.bertscore import BertScore
from gramlight_core.models.neural.bleurt import Bleurt
from gramlight_core.models.neural.causal_lm import CausalModel
from gramlight_core.models.neural.geval import GEval
from gramlight_core.models.ngram_lm import NgramModel, TrainingText

_PLAIN = (Bleu, Chrf, ChrfPlusPlus, Ter, RougeL, RougeLsum, Meteor, Precision, Recall, F1, Accuracy)
_BY_KEY = {metric.key.lower(): metric for metric in _PLAIN}

LEADING_KEYS = ("bleu", "chrf", "ter", "rougeL")
DEFAULT_KEYS = (
    *LEADING_KEYS,
    *("precision", "recall", "f1", "accuracy", "meteor", "rouge1", "rouge2", "rougeLsum"),
)
MODEL_KEYS = ("bertscore", "bleurt", "geval")
BUILT_IN_KEYS = (*DEFAULT_KEYS, "chrf++", "perplexity")
ALL_KEYS = (*BUILT_IN_KEYS, *MODEL_KEYS)


@dataclass(frozen=True)
class Resources:
    """What some metrics need besides the texts that they score."""

    models: ModelChoices = field(default_factory=ModelChoices)
    references: TrainingText | None = None  # those of the whole job
    chosen_text: TrainingText | None = None  # for the built-in language model

    def language_model(self, settings: Settings) -> LanguageModel:
        if self.models.perplexity:
            return CausalModel(self.models.perplexity)
        return NgramModel(settings, self.chosen_text or self.references)


def make_metric(key: str, settings: Settings, resources: Resources | None = None) -> Metric:
    resources = resources or Resources()
    models = resources.models
    folded = key.lower()
    if folded in _BY_KEY:
        return _BY_KEY[folded](settings)
    if order := re.fullmatch("rouge([1-9][0-9]?)", folded):
        return RougeN(settings, int(order[1]))
    if folded == Perplexity.key:
        return Perplexity(settings, resources.language_model(settings))
    if folded == BertScore.key:
        return BertScore(settings, models, resources.references)
    if folded == Bleurt.key:
        return Bleurt(settings, models.bleurt)
    if folded == GEval.key:
        return GEval(settings, models.geval, models.criterion)
    raise InputError(
        "There is no metric called {key!r}. Choose from: {keys}, or rouge3 and up.",
        key=key,
        keys=", ".join(ALL_KEYS),
    )


def make_metrics(
    keys: Iterable[str], settings: Settings, resources: Resources | None = None
) -> list[Metric]:
    metrics = (make_metric(key, settings, resources) for key in keys)
    return list({metric.key: metric for metric in metrics}.values())
