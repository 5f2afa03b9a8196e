"""The built-in language model for perplexity, and the text it learns from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from gramlight_core.messages import Message
from gramlight_core.metrics.batch import Segment
from gramlight_core.metrics.perplexity import Prediction
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.kneser_ney import ORDER, KneserNey
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import Text, is_blank

# Keeps training to seconds and its memory to a few hundred megabytes.
MAX_TRAINING_CHARACTERS, _MAX_TRAINING_SEGMENTS = 2_000_000, 100_000
# With less, most words of a good text are unknown to the model. docs/evaluation.md has figures.
LEAST_TRAINING_CHARACTERS = 20_000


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
        own = [] if self.file else self.segments[scored_segment : scored_segment + 1]
        return self._trained[words, nfc].without(sentences(own))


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
