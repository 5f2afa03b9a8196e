"""BERTScore: each token is matched with the one closest to it in meaning."""

import csv
import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gramlight_core.arrays import NOWHERE, Floats, Spans
from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.base import Explanation, yes_no
from gramlight_core.metrics.batch import Batch, Segment
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.working import Step, Working, harmonic_mean
from gramlight_core.models.neural.loading import LoadedModel, load
from gramlight_core.models.neural.metric import ModelMetric, Option
from gramlight_core.models.ngram_lm import TrainingText
from gramlight_core.text.tokenizing.tokens import Text, is_blank

# The layers that BERTScore's authors tuned. Any other model gets three quarters of its depth.
_TUNED_LAYERS = {
    "bert-base-multilingual-cased": 9,
    "bert-base-uncased": 9,
    "distilbert-base-uncased": 5,
    "distilbert-base-multilingual-cased": 5,
    "roberta-base": 10,
    "roberta-large": 17,
    "xlm-roberta-base": 9,
    "xlm-roberta-large": 17,
}
# Where each deeper shade begins, on a scale from the median pair of tokens (0) to equal ones (1).
_SHADES = (0.3, 0.5, 0.7, 0.85)
_LAYER = Option("bertscore_layer", Message("Layer"), int, metavar="N")
_IDF = Option("bertscore_idf", Message("Weigh rare words more (IDF)"), bool, False)
_BASELINE = Option(
    "bertscore_baseline", Message("File with a baseline to rescale by"), str, "", "FILE"
)


class _Embedded(NamedTuple):
    tokens: list[int]
    vectors: Floats
    spans: Spans  # NOWHERE for the marks at either end
    unread: Spans


class _Matching(NamedTuple):
    scores: tuple[float, float, float]  # F, precision, recall
    similarity: Floats
    ours: _Embedded
    theirs: _Embedded


class BertScore(ModelMetric):
    key = "bertscore"
    name = Message("BERTScore")
    about = Message("Words matched by their meaning in context, so that a synonym counts.")
    parts = ("precision", "recall")
    options = (_LAYER, _IDF, _BASELINE)
    evidence_label = Message("BERTScore's soft matches")

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        roberta = "roberta-large" if target_language == "en" else "xlm-roberta-base"
        return ["google-bert/bert-base-multilingual-cased", f"FacebookAI/{roberta}"]

    @property
    def _model(self) -> LoadedModel:
        return load(self.model_name, "encoder")

    @cached_property
    def _layer(self) -> int:
        depth, layer = self._model.network.config.num_hidden_layers, self.option(_LAYER)
        if layer is None:
            layer = _TUNED_LAYERS.get(Path(self.model_name).name, max(depth * 3 // 4, 1))
        if not 0 <= layer <= depth:
            raise InputError("{name} has layers 0 to {depth}.", name=self._model.name, depth=depth)
        return int(layer)

    @cached_property
    def _baseline(self) -> Floats:
        """For F, precision and recall, from a table in bert-score's form: LAYER,P,R,F."""
        if not (file := self.option(_BASELINE)):
            return np.zeros(3)
        try:
            rows = csv.DictReader(Path(file).read_text("utf-8-sig").splitlines())
            (row,) = (each for each in rows if int(each["LAYER"]) == self._layer)
            return np.array([float(row[name]) for name in "FPR"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                "{file} is not a readable table of LAYER,P,R,F with a row for layer {layer}.",
                file=file,
                layer=self._layer,
            ) from error

    def count(self, batch: Batch) -> Floats:
        return as_mean(np.array([self._rescaled(self._match_each(s)) for s in batch.segments]))

    def explain(self, batch: Batch) -> Explanation:
        each = self._match_each(batch.segments[0])
        best = max(each, key=lambda index: each[index].scores[0])
        found, scores = each[best], self._rescaled(each).tolist()
        f_score, precision, recall = (100 * value for value in found.scores)
        steps = [
            Step(Message("Precision: each translation token's best match"), f"{precision:.1f}"),
            Step(Message("Recall: each reference token's best match"), f"{recall:.1f}"),
            Step(Message("F, their harmonic mean"), f"{f_score:.1f}"),
        ]
        if floor := 100 * float(self._baseline[0]):
            rescaling = f"({f_score:.1f} − {floor:.1f}) / (100 − {floor:.1f}) = {scores[0]:.1f}"
            steps.append(Step(Message("Rescaled from the baseline"), rescaling))
        cut = Message(
            "The model reads {limit} tokens. The struck-out rest does not count.",
            limit=self._model.max_tokens,
        )
        working = Working(
            steps,
            oddities=[cut] if len(found.ours.unread) or len(found.theirs.unread) else [],
            asides=[
                Message("Model: {name}, layer {layer}.", name=self._model.name, layer=self._layer)
            ],
        )
        return Explanation([*scores, 1], Evidence(_layers(found, best), best), working)

    def fields(self, corpus: bool) -> dict[str, str]:
        return {
            "model": self.model_name,
            "layer": str(self._layer),
            "idf": yes_no(self.option(_IDF)),
            "baseline": Path(self.option(_BASELINE)).name or "no",
        }

    def _rescaled(self, each: dict[int, _Matching]) -> Floats:
        """As in bert-score, each of the three takes its own best reference."""
        best: Floats = np.max([matching.scores for matching in each.values()], axis=0)
        return 100 * (best - self._baseline) / (1 - self._baseline)

    def _match_each(self, segment: Segment) -> dict[int, _Matching]:
        ours, matchings = self._embed(segment.candidate), {}
        for index, reference in segment.present_references.items():
            theirs = self._embed(reference)
            similarity = ours.vectors @ theirs.vectors.T
            precision = _mean(similarity.max(axis=1), self._weights(ours, segment))
            recall = _mean(similarity.max(axis=0), self._weights(theirs, segment))
            if is_blank(segment.candidate.original):
                precision = recall = 0.0
            scores = harmonic_mean(precision, recall), precision, recall
            matchings[index] = _Matching(scores, similarity, ours, theirs)
        return matchings

    def _weights(self, text: _Embedded, segment: Segment) -> Floats:
        if not self.option(_IDF):
            return np.where(text.spans[:, 0] == NOWHERE, 0.0, 1.0)
        if (references := self.resources.references) is None:
            raise InputError("IDF weights need the references of more than one segment.")
        documents, holders = _document_counts(self._model, references, self.settings.nfc)
        return np.array([math.log((documents + 1) / (holders[token] + 1)) for token in text.tokens])

    def _embed(self, text: Text) -> _Embedded:
        model, source = self._model, text.normalized
        if model.network.config.is_encoder_decoder:
            raise InputError(
                "BERTScore needs an encoder such as BERT, and {name} is not one.", name=model.name
            )
        tokens, offsets = _tokenized(model, source.text)
        with model.running():
            states = model.network(input_ids=model.tensor([tokens]), output_hidden_states=True)
            vectors = states.hidden_states[self._layer][0].float().cpu().numpy().astype(np.float64)
        placed = offsets[:, 1] > offsets[:, 0]
        spans = np.full_like(offsets, NOWHERE)
        spans[placed] = source.in_original(offsets[placed])
        read_to, end = int(spans.max()), len(text.original.rstrip())
        unread = np.array(
            [[read_to, end]] if len(tokens) == model.max_tokens and read_to < end else [], np.int64
        )
        return _Embedded(
            tokens, vectors / np.linalg.norm(vectors, axis=1)[:, None], spans, unread.reshape(-1, 2)
        )


def _tokenized(model: LoadedModel, text: str) -> tuple[list[int], Spans]:
    # RoBERTa's first word would otherwise differ from the same word after a space.
    space = " " if model.network.config.model_type in ("roberta", "gpt2") and text.strip() else ""
    encoded = model.tokenizer(
        space + text.strip(),
        truncation=True,
        max_length=model.max_tokens,
        return_offsets_mapping=True,
    )
    offsets = np.array(encoded.offset_mapping, np.int64).reshape(-1, 2)
    return encoded.input_ids, np.maximum(offsets - len(space), 0) + len(text) - len(text.lstrip())


@lru_cache(1)
def _document_counts(
    model: LoadedModel, references: TrainingText, nfc: bool
) -> tuple[int, Counter[int]]:
    texts = [
        Text(text, nfc).normalized.text
        for each in references.segments
        for text in each
        if not is_blank(text)
    ]
    return len(texts), Counter(token for text in texts for token in set(_tokenized(model, text)[0]))


def _mean(values: Floats, weights: Floats) -> float:
    return float(values @ weights / weights.sum()) if weights.sum() else 0.0


def _layers(found: _Matching, index: int) -> tuple[Layer, ...]:
    """Pairs in which either token is the other's best match, by how close they are."""
    candidate, reference, similarity = found.ours, found.theirs, found.similarity
    best: Sequence[tuple[int, int]] = sorted(
        {*enumerate(similarity.argmax(axis=1).tolist())}
        | {(row, column) for column, row in enumerate(similarity.argmax(axis=0).tolist())}
    )
    rows, columns = np.array(best).T
    values, floor = similarity[rows, columns], min(float(np.median(similarity)), 0.999)
    shades = np.searchsorted(_SHADES, (values - floor) / (1 - floor))
    shades[(candidate.spans[rows, 0] == NOWHERE) | (reference.spans[columns, 0] == NOWHERE)] = 0
    layers = []
    for shade in range(1, len(_SHADES) + 1):
        chosen = shades == shade
        partners = {index: reference.spans[columns[chosen]]}
        layers.append(
            Layer(MatchKind.SIMILAR, candidate.spans[rows[chosen]], partners, shade, values[chosen])
        )
    if len(candidate.unread):
        layers.append(Layer(MatchKind.UNREAD, candidate.unread))
    if len(reference.unread):
        layers.append(Layer(MatchKind.UNREAD, references={index: reference.unread}))
    return tuple(layers)
