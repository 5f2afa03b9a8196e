"""The built-in language model for perplexity, and the text it learns from."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from gramlight_core.messages import Message
from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.perplexity import Prediction
from gramlight_core.metrics.settings import Settings
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text, is_blank

ORDER = 3
_DISCOUNT = 0.75
_CHARACTER_LOGPROB = -math.log(0x110000 + 1)  # any code point, or the end of the word

# No word is empty or a space. The end is the word spelled with no characters, which makes the
# probabilities of all possible words and the end add up to 1.
_START = " "
_END = ""

_Ngram = tuple[str, ...]

# Keeps training to seconds and its memory to a few hundred megabytes.
MAX_TRAINING_CHARACTERS = 2_000_000
_MAX_TRAINING_SEGMENTS = 100_000
# With less, most words of a good text are unknown to the model. docs/evaluation.md has figures.
LEAST_TRAINING_CHARACTERS = 20_000


class _Overlay(dict[_Ngram, int]):
    """Changes on top of counts that stay as they are."""

    def __init__(self, base: dict[_Ngram, int]) -> None:
        self._base = base

    def __missing__(self, key: _Ngram) -> int:
        return self._base[key]


class KneserNey:
    """An interpolated Kneser-Ney model that can spell out words it has never seen.

    The lowest order falls back on `spelling`, a model of the same kind over characters.
    """

    def __init__(self, spelling: "KneserNey | None") -> None:
        self._spelling = spelling
        # Below the top order, an n-gram's count is the number of distinct words before it.
        self._counts: dict[_Ngram, int] = Counter()
        self._totals: dict[_Ngram, int] = Counter()
        self._followers: dict[_Ngram, int] = Counter()

    @classmethod
    def trained(cls, sentences: Iterable[Sequence[str]]) -> "KneserNey":
        model = cls(spelling=cls(spelling=None))
        for sentence in sentences:
            model._tally(sentence, +1)
        return model

    def without(self, sentences: Iterable[Sequence[str]]) -> "KneserNey":
        """The model as if these of its training sentences had been left out."""
        model = KneserNey(self._spelling and self._spelling.without([]))
        model._counts = _Overlay(self._counts)
        model._totals = _Overlay(self._totals)
        model._followers = _Overlay(self._followers)
        for sentence in sentences:
            model._tally(sentence, -1)
        return model

    def logprobs(self, sentence: Sequence[str]) -> list[float]:
        """One for each word, and one for the end."""
        return [self._logprob(ngram) for ngram in _ngrams(sentence)]

    def _tally(self, sentence: Sequence[str], change: int) -> None:
        for ngram in _ngrams(sentence):
            word = ngram[-1]
            while ngram:
                before = self._counts[ngram]
                self._counts[ngram] = before + change
                self._totals[ngram[:-1]] += change
                if before and before + change:
                    break
                self._followers[ngram[:-1]] += change
                ngram = ngram[1:]
            if not ngram and self._spelling:
                self._spelling._tally(word, change)

    def _logprob(self, ngram: _Ngram) -> float:
        spelling = self._spelling
        logprob = sum(spelling.logprobs(ngram[-1])) if spelling else _CHARACTER_LOGPROB
        for start in reversed(range(ORDER)):
            history = ngram[start:-1]
            if not (total := self._totals[history]):
                break
            logprob += math.log(_DISCOUNT * self._followers[history] / total)
            if count := self._counts[ngram[start:]]:
                logprob = math.log((count - _DISCOUNT) / total + math.exp(logprob))
        return logprob


def _ngrams(sentence: Sequence[str]) -> Iterator[_Ngram]:
    padded = [_START] * (ORDER - 1) + [*sentence, _END]
    return zip(*(padded[start:] for start in range(ORDER)), strict=False)


@dataclass(frozen=True, eq=False)
class TrainingText:
    """Texts by segment, from a file the user picked or, with no `file`, a job's references."""

    segments: Sequence[Sequence[str]]
    file: str | None
    shortened: bool
    _trained: dict[tuple[Words, bool], KneserNey] = field(default_factory=dict, repr=False)

    @cached_property
    def size(self) -> int:
        return sum(len(text) for texts in self.segments for text in texts)

    @classmethod
    def of(cls, segments: Iterable[Sequence[str]], file: str | None = None) -> "TrainingText":
        """Stops reading `segments` at the size limit."""
        kept: list[Sequence[str]] = []
        size = 0
        for texts in segments:
            if size >= MAX_TRAINING_CHARACTERS or len(kept) >= _MAX_TRAINING_SEGMENTS:
                return cls(kept, file, shortened=True)
            kept.append(texts)
            size += sum(map(len, texts))
        return cls(kept, file, shortened=False)

    @classmethod
    def of_references(cls, segments: Iterable[Sequence[str]]) -> "TrainingText | None":
        """None where leaving one segment out would leave nothing to learn from."""
        text = cls.of(segments)
        usable = (texts for texts in text.segments if not all(map(is_blank, texts)))
        return text if any(islice(usable, 1, None)) else None

    def model(self, words: Words, nfc: bool, scored_segment: int) -> KneserNey:
        def sentences(segments: Sequence[Sequence[str]]) -> list[Sequence[str]]:
            texts = (text for segment in segments for text in segment if not is_blank(text))
            return [words(Text(text, nfc)).words for text in texts]

        if (words, nfc) not in self._trained:
            self._trained.clear()
            self._trained[words, nfc] = KneserNey.trained(sentences(self.segments))
        left_out = [] if self.file else self.segments[scored_segment : scored_segment + 1]
        return self._trained[words, nfc].without(sentences(left_out))


def too_little_text(training: TrainingText | None) -> Message | None:
    if training and training.size >= LEAST_TRAINING_CHARACTERS:
        return None
    return Message(
        "Perplexity's built-in model has too little text to learn from, so nonsense can score "
        "better than a good translation. Give it a text of {least:,} characters or more in that "
        "language, or choose a neural model.",
        least=LEAST_TRAINING_CHARACTERS,
    )


class NgramModel:
    """Learns from `training`, or failing that from the references of the segment it scores."""

    def __init__(self, settings: Settings, training: TrainingText | None) -> None:
        self._words = Words(settings.tokenize)
        self._nfc = settings.nfc
        self._training = training

    @property
    def label(self) -> Message:
        training = self._training
        if training is None:
            return Message("{n}-grams of this reference", n=ORDER)
        source = training.file or Message("the other references")
        if training.shortened:
            source = Message(
                "{source} (first {count:,} lines)", source=source, count=len(training.segments)
            )
        return Message("{n}-grams of {source}", n=ORDER, source=source)

    def fields(self) -> dict[str, str]:
        training = self._training
        source = "own-refs" if training is None else training.file or "other-refs"
        if training and training.shortened:
            source += f"[:{len(training.segments)}]"
        model = f"kneser-ney-{ORDER}"
        return {"case": "mixed", "tok": self._words.signature(), "lm": model, "train": source}

    def predict(self, segment: Segment) -> Prediction:
        if self._training is None:
            texts = segment.present_references.values()
            model = KneserNey.trained(text.tokens(self._words).words for text in texts)
        else:
            model = self._training.model(self._words, self._nfc, segment.number)
        tokens = segment.candidate.tokens(self._words)
        logprobs = model.logprobs(tokens.words)
        return Prediction(logprobs, tokens.spans, logprobs[:-1])
