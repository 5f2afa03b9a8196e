"""METEOR, with words paired as NLTK pairs them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from gramlight_core.arrays import Floats
from gramlight_core.messages import Message
from gramlight_core.metrics.base import Explanation, Metric
from gramlight_core.metrics.batch import Batch
from gramlight_core.metrics.evidence import Evidence, Layer, MatchKind
from gramlight_core.metrics.ngram_evidence import missing_layer
from gramlight_core.metrics.scale import as_mean
from gramlight_core.metrics.settings import Settings
from gramlight_core.metrics.working import Step, Working, fraction, share
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Tokens
from gramlight_core.text.words.stemming import stemmer
from gramlight_core.text.words.wordnet import synonyms_from

_RECALL_WEIGHT = 0.9
_MAX_PENALTY = 0.5

_Unmatched = dict[int, str]  # position to word


@dataclass(frozen=True)
class _Alignment:
    stages: dict[MatchKind, dict[int, int]]  # candidate position to reference position
    length: int
    reference_length: int

    @cached_property
    def pairs(self) -> set[tuple[int, int]]:
        return {pair for stage in self.stages.values() for pair in stage.items()}

    @property
    def chunks(self) -> int:
        return sum((word - 1, place - 1) not in self.pairs for word, place in self.pairs)

    @property
    def mean(self) -> float:
        weighted = _RECALL_WEIGHT * self.reference_length + (1 - _RECALL_WEIGHT) * self.length
        return share(len(self.pairs), weighted)

    @property
    def penalty(self) -> float:
        return _MAX_PENALTY * (self.chunks / len(self.pairs)) ** 3 if self.pairs else 0.0

    @property
    def score(self) -> float:
        return self.mean * (1 - self.penalty)


def _take_pairs(
    candidate: _Unmatched,
    reference: _Unmatched,
    alternatives: Callable[[str], Iterable[str]] | None = None,
) -> dict[int, int]:
    """As NLTK does: from the end, each word takes the last free one that fits. Both are removed."""
    places = defaultdict(list)
    for place, word in reference.items():
        places[word].append(place)
    pairs = {}
    for position, word in reversed(list(candidate.items())):
        if alternatives:
            fitting = [places[other] for other in alternatives(word) if places.get(other)]
            free = max(fitting, key=lambda free: free[-1], default=None)
        else:
            free = places.get(word)
        if free:
            pairs[position] = free.pop()
            del candidate[position], reference[pairs[position]]
    return dict(reversed(pairs.items()))


class Meteor(Metric):
    key = "meteor"
    evidence_label = Message("METEOR's alignment")
    name = Message("METEOR")
    about = Message("Words matched exactly, by stem or by synonym, less a penalty for scatter.")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.words = Words(settings.tokenize)

    def _align(self, candidate: Tokens, reference: Tokens) -> _Alignment:
        ours = dict(enumerate(map(str.lower, candidate.words)))
        theirs = dict(enumerate(map(str.lower, reference.words)))
        stages = {MatchKind.EXACT: _take_pairs(ours, theirs)}
        stem = stemmer(self.settings.meteor_language)
        ours = {position: stem(word) for position, word in ours.items()}
        theirs = {position: stem(word) for position, word in theirs.items()}
        stages[MatchKind.STEM] = _take_pairs(ours, theirs)
        if self.settings.wordnet is not None:
            # NLTK looks up the stems, not the words.
            synonyms = synonyms_from(self.settings.wordnet)
            stages[MatchKind.SYNONYM] = _take_pairs(ours, theirs, synonyms)
        return _Alignment(stages, len(candidate), len(reference))

    def count(self, batch: Batch) -> Floats:
        segments = batch.pairwise(self.words, self._align)
        return as_mean([max(found.score for found in each.values()) for each in segments])

    def explain(self, batch: Batch) -> Explanation:
        each = next(batch.pairwise(self.words, self._align))
        best = max(each, key=lambda index: each[index].score)
        alignment = each[best]
        candidate, reference = batch.pair(self.words, best)
        layers = [
            Layer(kind, candidate.cover([*pairs]), {best: reference.cover([*pairs.values()])})
            for kind, pairs in alignment.stages.items()
        ]
        layers.append(missing_layer(best, reference, [place for _, place in alignment.pairs]))
        evidence = Evidence(tuple(layers), best)
        return Explanation([alignment.score, 1], evidence, self._working(alignment))

    def _working(self, found: _Alignment) -> Working:
        matches = len(found.pairs)
        if not matches:
            return Working(oddities=[Message("METEOR is 0 because no word matches.")])
        precision = fraction(matches, found.length)
        recall = fraction(matches, found.reference_length)
        even_when_equal = Message(
            "Even equal texts stay below 100: they still form one chunk, which has a small penalty."
        )
        stages = [Message("Exact"), Message("Stem"), Message("Synonym")][: len(found.stages)]
        no_synonyms = Message("Synonyms are off: they need a WordNet folder.")
        return Working(
            headings=[*stages, Message("Chunks")],
            rows=[[*(str(len(stage)) for stage in found.stages.values()), str(found.chunks)]],
            steps=[
                Step(Message("Precision and recall"), f"P = {precision}, R = {recall}"),
                Step(
                    Message("Harmonic mean, favouring recall"),
                    f"P × R / (0.9 P + 0.1 R) = {found.mean:.1f}",
                ),
                Step(
                    Message("Penalty for chunks (unbroken stretches)"),
                    f"0.5 × ({found.chunks}/{matches})³ = {found.penalty:.4f}",
                ),
                Step(
                    self.name, f"{found.mean:.1f} × (1 − {found.penalty:.4f}) = {found.score:.1f}"
                ),
            ],
            oddities=(
                [even_when_equal]
                if found.chunks == 1 and matches == found.length == found.reference_length
                else []
            ),
            asides=[] if self.settings.wordnet else [no_synonyms],
        )

    def fields(self, corpus: bool) -> dict[str, str]:
        language = self.settings.meteor_language
        return {
            **self.word_fields(),
            "case": "lc",
            "stem": f"snowball-{language}" if language else "porter",
            "syn": "wordnet" if self.settings.wordnet else "no",
        }
