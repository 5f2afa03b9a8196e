"""The metrics on offer, by key."""

import re
from collections.abc import Iterable

from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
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
from gramlight_core.models.choices import ModelChoices, Resources
from gramlight_core.models.neural.bertscore import BertScore
from gramlight_core.models.neural.bleurt import Bleurt
from gramlight_core.models.neural.causal_lm import CausalPerplexity
from gramlight_core.models.neural.comet import Comet, CometQe
from gramlight_core.models.neural.geval import GEval
from gramlight_core.models.neural.meaning_overlap import MeaningOverlap
from gramlight_core.models.neural.metric import ModelMetric
from gramlight_core.models.ngram_lm import NgramModel, TrainingText, too_little_text

_PLAIN = (Bleu, Chrf, ChrfPlusPlus, Ter, RougeL, RougeLsum, Meteor, Precision, Recall, F1, Accuracy)
_BY_KEY = {metric.key.lower(): metric for metric in _PLAIN}
_NEURAL: tuple[type[ModelMetric], ...] = (
    MeaningOverlap,
    CausalPerplexity,
    Comet,
    CometQe,
    BertScore,
    Bleurt,
    GEval,
)
MODEL_METRICS = {metric.key: metric for metric in _NEURAL}
WITH_CHOSEN_MODEL = {key: metric for key, metric in MODEL_METRICS.items() if not metric.fixed_model}

LEADING_KEYS = ("bleu", "chrf", "ter", "rougeL")
DEFAULT_KEYS = (
    *LEADING_KEYS,
    *("precision", "recall", "f1", "accuracy", "meteor", "rouge1", "rouge2", "rougeLsum"),
)
CORPUS_KEYS = (*DEFAULT_KEYS, "chrf++")  # every job is scored by these
BUILT_IN_KEYS = (*CORPUS_KEYS, "perplexity")
# Metrics that have no score until a model is chosen.
MODEL_KEYS = tuple(key for key in MODEL_METRICS if key not in BUILT_IN_KEYS)
ALL_KEYS = (*BUILT_IN_KEYS, *MODEL_KEYS)
# Files often bring these scores along. Such a column keeps the key until a model is chosen for it.
OFTEN_IMPORTED = (Comet.key, CometQe.key)


def resources_for(
    job: Job, models: ModelChoices, chosen_text: TrainingText | None = None
) -> Resources:
    """With the references as imported, so that a correction changes no other segment's score."""
    columns: Iterable[Iterable[str]] = (job.columns[column].texts for column in job.references)
    if any(map(job.cleaning, job.references)):
        columns = (
            [job.unedited_text(Output(s, n)) for s in range(len(job))] for n in job.references
        )
    return Resources(models, TrainingText.of_references(zip(*columns, strict=True)), chosen_text)


def perplexity_doubt(resources: Resources) -> Message | None:
    """Why perplexity would mislead with these resources, if it would."""
    is_neural = resources.models.model_for(Perplexity.key)
    return None if is_neural else too_little_text(resources.chosen_text or resources.references)


def model_metrics(settings: Settings, resources: Resources) -> dict[str, ModelMetric]:
    """By key, whether or not a model is chosen for them."""
    metrics = (kind(settings, resources) for kind in MODEL_METRICS.values())
    return {each.key: each for metric in metrics for each in metric.with_further_scores()}


def make_metric(key: str, settings: Settings, resources: Resources | None = None) -> Metric:
    resources = resources or Resources()
    folded = key.lower()
    if folded in _BY_KEY:
        return _BY_KEY[folded](settings)
    if order := re.fullmatch("rouge([1-9][0-9]?)", folded):
        return RougeN(settings, int(order[1]))
    if folded == Perplexity.key and not resources.models.model_for(folded):
        training = resources.chosen_text or resources.references
        return Perplexity(settings, NgramModel(settings, training))
    if metric := model_metrics(settings, resources).get(folded):
        return metric
    raise InputError(
        "There is no metric called {key!r}. Choose from: {keys}, or rouge3 and up.",
        key=key,
        keys=", ".join(ALL_KEYS),
    )


def make_metrics(
    keys: Iterable[str], settings: Settings, resources: Resources | None = None
) -> list[Metric]:
    keys = [keys] if isinstance(keys, str) else keys
    metrics = (make_metric(key, settings, resources) for key in keys)
    return list({metric.key: metric for metric in metrics}.values())
