"""A search, with its hypotheses scored against the references."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from gramlight_core.messages import InputError, Message
from gramlight_core.metrics.chrf import Chrf
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import ModelChoices
from gramlight_core.models.neural.loading import load
from gramlight_core.models.neural.prompts import translation_prompt
from gramlight_core.models.neural.steps import NeuralSteps
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.corpus import Row, count_rows
from gramlight_core.search.beam import SearchSettings, Strategy, search, search_steps, trace_of
from gramlight_core.search.forcing import ForcedText, force
from gramlight_core.search.model import StepModel
from gramlight_core.search.trace import Node, Trace
from gramlight_core.text.tokenizing.tokenizers import Words
from gramlight_core.text.tokenizing.tokens import is_blank

SWEPT_WIDTHS = range(1, 11)
_NO_LIMIT = 1_000_000


class Mix(NamedTuple):
    """The recombiner over a segment's outputs."""

    outputs: tuple[str, ...]
    references: tuple[str, ...]
    settings: Settings

    @property
    def judges_quality(self) -> bool:
        """With one output the reference goes into the mix, and a score would mean nothing."""
        return len(self._usable(self.outputs)) > 1

    @property
    def about(self) -> Message:
        if not self.judges_quality:
            return Message(
                "One output, mixed with the reference: this only illustrates the search."
            )
        template = (
            "Probabilities are the weighted agreement of {count} outputs, not a system's "
            "confidence."
        )
        return Message(template, count=len(self._usable(self.outputs)))

    def model(self, max_length: int | None = None) -> StepModel:
        mixed = self._usable(self.outputs)
        if len(mixed) == 1:
            mixed += self._usable(self.references)
        if len(mixed) < 2:
            raise InputError(
                "Type a reference and a candidate, or open the outputs of several systems, "
                "to see a search choose among their words."
            )
        return Recombiner(mixed, Words(self.settings.tokenize), self.settings.nfc)

    @staticmethod
    def _usable(texts: Sequence[str]) -> list[str]:
        return [text for text in texts if not is_blank(text)]


@dataclass(frozen=True)
class ModelSearch:
    """A neural model on a source."""

    source: str
    name: str
    source_language: str = ""
    target_language: str = ""
    eight_bit: bool = False
    judges_quality = True

    @classmethod
    def of(cls, source: str, choices: ModelChoices) -> "ModelSearch":
        return cls(
            source,
            choices.translation,
            choices.source_language,
            choices.target_language,
            choices.eight_bit,
        )

    @property
    def about(self) -> Message:
        if self.eight_bit:
            return Message(
                "In 8 bits, so only close to the model itself. Click a token for its alternatives."
            )
        return Message("Click a token for its alternatives.")

    def model(self, max_length: int | None = None) -> StepModel:
        if is_blank(self.source):
            raise InputError("Type a source above for the model to translate.")
        loaded = load(self.name, "generator", self.eight_bit)
        prompt = translation_prompt(loaded, self.source, self.source_language, self.target_language)
        return NeuralSteps(loaded, prompt, max_length)


Searchable = Mix | ModelSearch


@dataclass(frozen=True)
class Exploration:
    trace: Trace  # has no hypotheses while the search is still running
    about: Message
    greedy: Trace | None = None
    # chrF of each hypothesis, and of the text on screen.
    qualities: list[float] | None = None
    candidate_quality: float | None = None
    forced: ForcedText | None = None
    candidate: str = ""  # the text on screen

    @property
    def best_available(self) -> int | None:
        return self.qualities.index(max(self.qualities)) if self.qualities else None

    def judged(
        self, candidate: str, references: Sequence[str], settings: Settings
    ) -> "Exploration":
        if all(map(is_blank, references)):
            return self
        texts = [hypothesis.text for hypothesis in self.trace.hypotheses]
        *qualities, of_candidate = _chrf_of([*texts, candidate], references, settings)
        return replace(self, qualities=qualities, candidate_quality=of_candidate)


def explore(subject: Searchable, settings: SearchSettings) -> Iterator[Exploration]:
    """Yields the search after each step, and last the whole of it with the greedy path."""
    model, nodes = subject.model(settings.max_length), list[Node]()
    about = subject.about
    for step in search_steps(model, settings):
        nodes += step
        yield Exploration(Trace(tuple(nodes), ()), about)
    trace = trace_of(nodes, model, settings)
    greedy = (
        trace if settings.kept == 1 else search(model, replace(settings, strategy=Strategy.GREEDY))
    )
    yield Exploration(trace, about, greedy)


def with_forced(
    found: Exploration, subject: ModelSearch, text: str, settings: SearchSettings
) -> Exploration:
    # The text decides its own length: the search's limit must not force an end on it.
    return replace(found, forced=force(subject.model(_NO_LIMIT), text, found.trace, settings))


class SweepPoint(NamedTuple):
    width: int
    score: float
    quality: float | None
    seconds: float
    text: str


def sweep(
    subject: Searchable,
    search_settings: SearchSettings,
    references: Sequence[str],
    settings: Settings,
) -> Iterator[SweepPoint]:
    at_width = partial(replace, search_settings, strategy=Strategy.BEAM)
    judged = subject.judges_quality and not all(map(is_blank, references))
    for width in SWEPT_WIDTHS:
        model = subject.model(search_settings.max_length)
        start = time.perf_counter()
        best = search(model, at_width(width=width)).hypotheses[0]
        seconds = time.perf_counter() - start
        quality = _chrf_of([best.text], references, settings)[0] if judged else None
        yield SweepPoint(width, best.score, quality, seconds, best.text)


def translate_all(
    sources: Sequence[str], choices: ModelChoices, settings: SearchSettings
) -> Iterator[str | Message]:
    """For each source its best hypothesis, or why it has none."""
    # A wrong model or language fails here, once, and not for each source.
    translation_prompt(
        load(choices.translation, "generator", choices.eight_bit),
        "",
        choices.source_language,
        choices.target_language,
    )
    for source in sources:
        try:
            yield (
                ""
                if is_blank(source)
                else search(ModelSearch.of(source, choices).model(), settings).hypotheses[0].text
            )
        except InputError as error:
            yield error.message


def _chrf_of(texts: list[str], references: Sequence[str], settings: Settings) -> list[float]:
    chrf = Chrf(settings)
    rows = [Row(n, references, {"mix": text}) for n, text in enumerate(texts)]
    counts = count_rows(rows, [chrf], settings.nfc)["mix"].counts
    return list(map(float, chrf.scores(counts, corpus=False)))
